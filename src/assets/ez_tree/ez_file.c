/* A preset is read by cutting it down to what EZ-Tree itself would use, and then reading that as
 * a Weald tree, whose keys have the same names. */
#include "assets/ez_tree/ez_file.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define LAST_LEVEL 3

typedef enum KeyKind {
    KEY_VALUE,
    KEY_GROUP,
    KEY_TEXTURE,      /* a serialised texture, of no use here */
    KEY_LEVELS,       /* a number for each level */
    KEY_CHILD_LEVELS, /* for each but the trunk's */
    KEY_PARENT_LEVELS /* for each but the last */
} KeyKind;

typedef struct Key {
    const char *path;
    KeyKind kind;
} Key;

/* Weald's own keys are not here, since a fork may use the same word for something else. */
static const Key keys[] = {
    {"seed", KEY_VALUE},
    {"type", KEY_VALUE},
    {"bark", KEY_GROUP},
    {"bark.type", KEY_VALUE},
    {"bark.tint", KEY_VALUE},
    {"bark.flatShading", KEY_VALUE},
    {"bark.textured", KEY_VALUE},
    {"bark.textureScale", KEY_GROUP},
    {"bark.textureScale.x", KEY_VALUE},
    {"bark.textureScale.y", KEY_VALUE},
    {"bark.maps", KEY_TEXTURE},
    {"branch", KEY_GROUP},
    {"branch.levels", KEY_VALUE},
    {"branch.angle", KEY_CHILD_LEVELS},
    {"branch.start", KEY_CHILD_LEVELS},
    {"branch.children", KEY_PARENT_LEVELS},
    {"branch.length", KEY_LEVELS},
    {"branch.radius", KEY_LEVELS},
    {"branch.taper", KEY_LEVELS},
    {"branch.gnarliness", KEY_LEVELS},
    {"branch.twist", KEY_LEVELS},
    {"branch.sections", KEY_LEVELS},
    {"branch.segments", KEY_LEVELS},
    {"branch.force", KEY_GROUP},
    {"branch.force.direction", KEY_GROUP},
    {"branch.force.direction.x", KEY_VALUE},
    {"branch.force.direction.y", KEY_VALUE},
    {"branch.force.direction.z", KEY_VALUE},
    {"branch.force.strength", KEY_VALUE},
    {"leaves", KEY_GROUP},
    {"leaves.type", KEY_VALUE},
    {"leaves.billboard", KEY_VALUE},
    {"leaves.angle", KEY_VALUE},
    {"leaves.count", KEY_VALUE},
    {"leaves.start", KEY_VALUE},
    {"leaves.size", KEY_VALUE},
    {"leaves.sizeVariance", KEY_VALUE},
    {"leaves.tint", KEY_VALUE},
    {"leaves.alphaTest", KEY_VALUE},
    {"leaves.roundedNormals", KEY_VALUE},
    {"leaves.map", KEY_TEXTURE},
    {"trellis", KEY_GROUP},
    {"trellis.enabled", KEY_VALUE},
    {"trellis.visible", KEY_VALUE},
    {"trellis.position", KEY_GROUP},
    {"trellis.position.x", KEY_VALUE},
    {"trellis.position.y", KEY_VALUE},
    {"trellis.position.z", KEY_VALUE},
    {"trellis.width", KEY_VALUE},
    {"trellis.height", KEY_VALUE},
    {"trellis.spacing", KEY_VALUE},
    {"trellis.cylinderRadius", KEY_VALUE},
    {"trellis.color", KEY_VALUE},
    {"trellis.force", KEY_GROUP},
    {"trellis.force.strength", KEY_VALUE},
    {"trellis.force.maxDistance", KEY_VALUE},
    {"trellis.force.falloff", KEY_VALUE},
};

typedef struct Pruner {
    Reader *reader;
    double levels;     /* the file's branch.levels */
    char ignored[600]; /* a list of keys, for the note */
} Pruner;

static const Key *find_key(const char *path) {
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (strcmp(keys[i].path, path) == 0) {
            return &keys[i];
        }
    }
    return NULL;
}

static void ignore(Pruner *pruner) {
    text_list_add(pruner->ignored, sizeof pruner->ignored, pruner->reader->path);
}

/* A level that this tree never grows may hold anything. Its value is kept if it is a sound one,
 * for whoever raises branch.levels. A level that does grow may not be null, which a Weald file
 * would take as "unchanged" and EZ-Tree as 0. */
static bool check_level(const Pruner *pruner, KeyKind kind, const Param *param, int level,
                        Json *value) {
    const bool used = level >= (kind == KEY_CHILD_LEVELS ? 1 : 0) &&
                      level <= pruner->levels - (kind == KEY_PARENT_LEVELS ? 1 : 0);
    const bool sound = value->type == JSON_NUMBER && value->number >= param->min &&
                       value->number <= param->max &&
                       (param->type != PARAM_INT || value->number == floor(value->number));
    if (!used && !sound) {
        value->type = JSON_NULL;
    }
    return !used || value->type != JSON_NULL ||
           READER_FAIL(pruner->reader, value, "%s.%d is null; expected a number",
                       pruner->reader->path, level);
}

static bool prune_levels(Pruner *pruner, KeyKind kind, Json *levels) {
    const Param *param = params_find(params_find(&tree_table, "branch")->table, levels->key);
    int index = 0;
    for (Json **link = &levels->first; *link; index++) {
        Json *value = *link;
        int level = index;
        if (value->key) {
            level = strlen(value->key) == 1 ? value->key[0] - '0' : -1;
        }
        if (level >= 0 && level < param->count && !(value->key && json_is_repeated(value))) {
            if (!check_level(pruner, kind, param, level, value)) {
                return false;
            }
            link = &value->next;
            continue;
        }
        if (value->key && (level < 0 || level > LAST_LEVEL)) {
            const size_t mark = reader_enter(pruner->reader, value->key);
            ignore(pruner);
            reader_leave(pruner->reader, mark);
        }
        *link = value->next;
    }
    return true;
}

/* Of a key that is given twice the last counts, as it does in EZ-Tree. */
static bool prune(Pruner *pruner, Json *object) {
    for (Json **link = &object->first; *link;) {
        Json *member = *link;
        const size_t mark = reader_enter(pruner->reader, member->key);
        const bool is_word = *member->key && !strchr(member->key, '.');
        const Key *key = is_word ? find_key(pruner->reader->path) : NULL;
        const bool kept = key && key->kind != KEY_TEXTURE && !json_is_repeated(member);
        bool sound = true;
        if (!key) {
            ignore(pruner);
        } else if (kept && key->kind == KEY_GROUP && member->type == JSON_OBJECT) {
            sound = prune(pruner, member);
        } else if (kept && key->kind >= KEY_LEVELS) {
            sound = prune_levels(pruner, key->kind, member);
        }
        if (!sound) {
            return false;
        }
        reader_leave(pruner->reader, mark);
        if (kept) {
            link = &member->next;
        } else {
            *link = member->next;
        }
    }
    return true;
}

/* Whether it is like Bark001. */
static bool is_numbered_bark(const Json *type) {
    char word[sizeof "bark"];
    if (!type || type->type != JSON_STRING) {
        return false;
    }
    snprintf(word, sizeof word, "%s", type->text);
    const char *number = type->text + strlen(word);
    return text_matches(word, "bark") && *number && number[strspn(number, "0123456789")] == '\0';
}

static Growth detect_growth(const Json *root) {
    const Json *bark = json_find(root, "bark");
    const Json *leaves = json_find(root, "leaves");
    const bool later = is_numbered_bark(json_find(bark, "type")) || json_find(bark, "maps") ||
                       json_find(leaves, "map") || json_find(leaves, "roundedNormals");
    return later ? GROWTH_EZ_TREE_2 : GROWTH_EZ_TREE_1;
}

/* Gives the bark or the leaves the name of a species that Weald can paint. */
static void map_species(const Reader *reader, const weald_host *host, SpeciesTest *is_species,
                        const Json *part) {
    Json *type = json_find(part, "type");
    if (!type || type->type != JSON_STRING || is_species(type->text)) {
        return;
    }
    const char *species = "oak";
    if (text_matches(type->text, "Bark002")) {
        species = "birch";
    } else if (text_matches(type->text, "Bark003")) {
        species = "pine";
    }
    host_note(host, "%s:%d: %s.type \"%s\" is painted as %s", reader->file, type->line, part->key,
              text_excerpt(type->text).text, species);
    type->text = species;
}

bool ez_tree_recognise(const Json *root) {
    return json_find(root, "branch") || json_find(root, "leaves");
}

static bool find_own_key(const ParamTable *table, const Json *object, char *path, size_t size) {
    const size_t mark = strlen(path);
    for (const Json *member = object->first; member; member = member->next) {
        const Param *param = params_find(table, member->key);
        snprintf(path + mark, size - mark, "%s%s", mark > 0 ? "." : "", param ? param->key : "");
        if (param &&
            (!find_key(path) || (param->type == PARAM_GROUP && member->type == JSON_OBJECT &&
                                 find_own_key(param->table, member, path, size)))) {
            return true;
        }
    }
    path[mark] = '\0';
    return false;
}

static bool are_all_wealds(const ParamTable *table, const Json *object) {
    bool known = true;
    for (const Json *member = object->first; known && member; member = member->next) {
        const Param *param = params_find(table, member->key);
        known = param && (param->type != PARAM_GROUP || member->type != JSON_OBJECT ||
                          are_all_wealds(param->table, member));
    }
    return known;
}

/* EZ-Tree saves every setting, and a fork's file may have more, under names that Weald uses too. */
static bool is_whole_preset(const Json *root) {
    return json_find(root, "seed") && json_find(json_find(root, "branch"), "length") &&
           json_find(root, "leaves");
}

bool ez_tree_find_weald_key(const Json *root, char *path, size_t size) {
    *path = '\0';
    return root->type == JSON_OBJECT && !is_whole_preset(root) &&
           are_all_wealds(&tree_table, root) && find_own_key(&tree_table, root, path, size);
}

bool ez_tree_read(Reader *reader, Json *root, const weald_host *host, SpeciesTest *is_species,
                  TreeDef *tree) {
    tree->growth = (int)detect_growth(root);
    const Json *levels = json_find(json_find(root, "branch"), "levels");
    Pruner pruner = {.reader = reader, .levels = LAST_LEVEL};
    if (levels && levels->type == JSON_NUMBER) {
        pruner.levels = levels->number;
    }
    if (!prune(&pruner, root)) {
        return false;
    }
    if (*pruner.ignored) {
        host_note(host, "%s: ignored keys that EZ-Tree does not know: %s", reader->file,
                  pruner.ignored);
    }
    map_species(reader, host, is_species, json_find(root, "bark"));
    map_species(reader, host, is_species, json_find(root, "leaves"));
    return params_read(reader, &tree_table, NULL, root, tree);
}
