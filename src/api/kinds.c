#include "api/kinds.h"

#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "base/text.h"

#define SUBJECT "subject" /* the layer that takes what is shown alone */

/* Each is named "FOLDER/NAME". A build that needs no built-ins has an empty list. */
extern const EmbeddedFile content_files[];

static bool stage_tree(SceneDef *scene, const void *tree, weald_error *error) {
    LayerDef *layer = param_map_find(&layer_table, &scene->layers, SUBJECT);
    if (!layer) {
        return FAIL(error, "layers." SUBJECT " was removed, but it is where the tree stands");
    }
    param_release(params_find(&layer_table, "tree"), (void *)&layer->tree);
    layer->tree = allocate(1, sizeof *layer->tree, error);
    return layer->tree && params_copy(&tree_table, layer->tree, tree, error);
}

const Kind source_kinds[] = {
    [WEALD_KIND_TREE] = {"tree", "trees", &tree_table, stage_tree},
    [WEALD_KIND_SCENE] = {"scene", "scenes", &scene_table, NULL},
};

const int kind_count = COUNT_OF(source_kinds);

int kind_by_name(const char *name) {
    for (int kind = 0; kind < kind_count; kind++) {
        if (text_matches(source_kinds[kind].name, name)) {
            return kind;
        }
    }
    return ANY_KIND;
}

int kind_by_table(const ParamTable *table) {
    for (int kind = 0; kind < kind_count; kind++) {
        if (source_kinds[kind].table == table) {
            return kind;
        }
    }
    return ANY_KIND;
}

static const char *text_in_folder(const char *folder, const char *name) {
    char path[2 * NAME_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return embedded_text(content_files, path);
}

const char *builtin_text(int preferred, const char *name) {
    const char *text =
        preferred == ANY_KIND ? NULL : text_in_folder(source_kinds[preferred].folder, name);
    for (int kind = 0; !text && kind < kind_count; kind++) {
        text = text_in_folder(source_kinds[kind].folder, name);
    }
    return text;
}

const char *builtin_defaults(weald_kind kind) {
    return text_in_folder("defaults", source_kinds[kind].name);
}

const char *builtin_at(size_t index, weald_kind *kind) {
    for (int each = 0; each < kind_count; each++) {
        const size_t length = strlen(source_kinds[each].folder);
        for (const EmbeddedFile *file = content_files; file->name; file++) {
            if (strncmp(file->name, source_kinds[each].folder, length) == 0 && index-- == 0) {
                *kind = (weald_kind)each;
                return file->name + length + 1;
            }
        }
    }
    return NULL;
}

const char *weald_builtin_name(size_t index) {
    weald_kind kind;
    return builtin_at(index, &kind);
}

weald_kind weald_builtin_kind(size_t index) {
    weald_kind kind = WEALD_KIND_SCENE;
    builtin_at(index, &kind);
    return kind;
}

const char *weald_kind_name(weald_kind kind) {
    return (int)kind >= 0 && (int)kind < kind_count ? source_kinds[kind].name : NULL;
}
