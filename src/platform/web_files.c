#include "platform/web_files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool web_file_read(const char *name, Inputs *inputs, const weald_sink *sink, weald_error *error) {
    char folder[PATH_MAX];
    if (!realpath("/proc/self/exe", folder)) {
        return FAIL(error, "cannot find the program's own folder: %s", strerror(errno));
    }
    *strrchr(folder, '/') = '\0';
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/web/%s", folder, name);
    if (access(path, F_OK) != 0) {
        return FAIL(error,
                    "this needs the browser files, and there is no %s; run \"make web\" in Weald's "
                    "folder, and keep build/web beside the program",
                    path);
    }
    const weald_host host = inputs_host(inputs);
    return host.read(host.user, path, sink, error);
}
