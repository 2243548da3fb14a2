#include "cli/level_files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

bool level_files_name(LevelFiles *files, const char *output, weald_error *error) {
    const char *ending = strrchr(output, '.');
    for (size_t level = 1; level < WEALD_MAX_GLB_FILES; level++) {
        if (snprintf(files->paths[level], PATH_MAX, "%.*s_LOD%zu%s", (int)(ending - output), output,
                     level, ending) >= PATH_MAX) {
            return FAIL(error, "the output's path is too long to add _LOD%zu to", level);
        }
    }
    snprintf(files->paths[0], PATH_MAX, "%s", output);
    return true;
}

/* A GLB's JSON, to free(), or NULL. */
static char *read_json(FILE *file, off_t file_size) {
    struct {
        char magic[4];
        uint32_t version, size, json_size, json_type;
    } header;
    if (fread(&header, sizeof header, 1, file) != 1 ||
        memcmp(header.magic, "glTF", sizeof header.magic) != 0 || header.json_size > file_size) {
        return NULL;
    }
    weald_error ignored;
    char *json = allocate((size_t)header.json_size + 1, 1, &ignored);
    if (json && fread(json, 1, header.json_size, file) != header.json_size) {
        free(json);
        return NULL;
    }
    return json;
}

/* One that a user had Weald write under this name on purpose has no mesh that ends in _LODn. */
static bool is_exported_level(const char *path, off_t size, size_t level) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    char *json = read_json(file, size);
    fclose(file);
    char suffix[sizeof "_LOD0\""];
    snprintf(suffix, sizeof suffix, "_LOD%c\"", (char)('0' + level));
    const bool is_level = json && strstr(json, "\"Weald ") && strstr(json, suffix);
    free(json);
    return is_level;
}

void level_files_remove_stale(const LevelFiles *files, size_t first, const Inputs *inputs) {
    for (size_t level = first; level < WEALD_MAX_GLB_FILES; level++) {
        const char *path = files->paths[level];
        struct stat old;
        if (stat(path, &old) != 0 || !S_ISREG(old.st_mode)) {
            continue;
        }
        const bool removed = !inputs_include(inputs, &old) && access(path, W_OK) == 0 &&
                             is_exported_level(path, old.st_size, level) && unlink(path) == 0;
        fprintf(stderr,
                removed ? "weald: note: removed %s, a level of an earlier export\n"
                        : "weald: note: %s is not a level of this export, and was left as it is\n",
                path);
    }
}
