#include "platform/desktop.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

extern char **environ;

/* Makes the folder that `path` names, and then adds `name` to the path. */
static bool descend(char path[PATH_MAX], const char *name, weald_error *error) {
    if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST) {
        return FAIL(error, "cannot make the folder %s: %s", path, strerror(errno));
    }
    const size_t used = strlen(path);
    return (size_t)snprintf(path + used, PATH_MAX - used, "/%s", name) < PATH_MAX - used ||
           FAIL(error, "the path of the cache is too long");
}

bool desktop_cache_path(const char *name, char path[PATH_MAX], weald_error *error) {
    const char *cache = getenv("XDG_CACHE_HOME");
    const bool is_named = cache && cache[0] == '/';
    const char *top = is_named ? cache : getenv("HOME");
    if (!top || top[0] != '/') {
        return FAIL(error, "neither $XDG_CACHE_HOME nor $HOME names a folder; give -o a file");
    }
    snprintf(path, PATH_MAX, "%s", top);
    return (is_named || descend(path, ".cache", error)) && descend(path, "weald", error) &&
           descend(path, name, error);
}

bool desktop_browse(const char *path, weald_error *error) {
    const char *named = getenv("BROWSER");
    const char *program = named && *named ? named : "xdg-open";
    char *const arguments[] = {(char *)program, (char *)path, NULL};
    /* A browser outlives this program, and must not hold its streams open. */
    posix_spawn_file_actions_t streams;
    int failure = posix_spawn_file_actions_init(&streams);
    if (failure) {
        return FAIL(error, "out of memory");
    }
    for (int stream = STDIN_FILENO; !failure && stream <= STDERR_FILENO; stream++) {
        failure = posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }
    failure = failure ? failure : posix_spawnp(NULL, program, &streams, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&streams);
    return !failure || FAIL(error, "cannot start %s: %s; open %s in a browser yourself", program,
                            strerror(failure), path);
}
