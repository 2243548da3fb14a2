#include "platform/web_files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* From the program's own folder: where `make web` and `make install` put the files. */
static const char *const web_folders[] = {"web", INSTALLED_WEB_FOLDER};

bool web_file_read(const char *name, Inputs *inputs, const weald_sink *sink, weald_error *error) {
    char folder[PATH_MAX];
    if (!realpath("/proc/self/exe", folder)) {
        return FAIL(error, "cannot find the program's own folder: %s", strerror(errno));
    }
    *strrchr(folder, '/') = '\0';
    for (size_t i = 0; i < COUNT_OF(web_folders); i++) {
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%s/%s/%s", folder, web_folders[i], name);
        if (access(path, F_OK) == 0) {
            const weald_host host = inputs_host(inputs);
            return host.read(host.user, path, sink, error);
        }
    }
    return FAIL(error,
                "this needs the browser files, and there is no %s in %s/web or "
                "%s/" INSTALLED_WEB_FOLDER
                "; run \"make web\" or \"make install\" in Weald's folder",
                name, folder, folder);
}
