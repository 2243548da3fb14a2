/* The user's cache folder and browser, by the conventions of freedesktop.org. */
#pragma once

#include <limits.h>

#include "base/error.h"

/* The path of a file in Weald's folder of the cache, which is made if need be. */
bool desktop_cache_path(const char *name, char path[PATH_MAX], weald_error *error);

/* Starts $BROWSER, or else xdg-open, on an absolute path. It uses no shell, and does not wait. */
bool desktop_browse(const char *path, weald_error *error);
