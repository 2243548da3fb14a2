#include "export/names.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "base/text.h"
#include "export/grass_meshes.h"
#include "world/ground/ground_weights.h"

#define DIGITS "0123456789"
#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" DIGITS

/* Godot acts on these last words of a name, even with a number after them. */
static const char *const last_words[] = {
    "col",     "colonly", "convcol", "convcolonly", "noimp", "occ",  "occonly",
    "navmesh", "rigid",   "vehicle", "wheel",       "alpha", "vcol",
};

/* Unreal acts on these first words. */
static const char *const first_words[] = {"UCX", "UBX", "UCP", "USP", "MCDCX", "SOCKET"};

/* An export has parts of its own by these names. */
static const char *const own_names[] = {"grass", "grass_tuft", "ground", "water"};

/* Windows has devices by these names, and by the last two with a digit after them. */
static const char *const device_names[] = {"con", "prn", "aux", "nul", "com", "lpt"};

Name name_format(const char *format, ...) {
    Name name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

Name name_numbered(const char *name, size_t number) {
    return number == 0 ? name_format("%s", name) : name_format("%s_%zu", name, number);
}

static bool is_among(const char *word, size_t length, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool ends_in_a_command(const char *name) {
    size_t end = strlen(name);
    while (end > 0 && strchr(DIGITS "_ ", name[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && !strchr("_- ", name[start - 1])) {
        start--;
    }
    return is_among(name + start, end - start, last_words, COUNT_OF(last_words));
}

static bool names_a_device(const char *name) {
    return is_among(name, strcspn(name, DIGITS " "), device_names, COUNT_OF(device_names));
}

/* Letters beyond ASCII count too. */
static bool is_letter_or_digit(char byte) {
    return (unsigned char)byte > INT8_MAX || strchr(LETTERS_AND_DIGITS, byte);
}

static bool is_harmless(const char *name) {
    for (const char *at = name; *at; at++) {
        if (!is_letter_or_digit(*at) && (at == name || !strchr("_- ", *at))) {
            return false;
        }
    }
    return !ends_in_a_command(name) && !names_a_device(name) &&
           !is_among(name, strcspn(name, "_ "), first_words, COUNT_OF(first_words)) &&
           !is_among(name, strlen(name), own_names, COUNT_OF(own_names));
}

/* Its letters and digits, or else `fallback`, and a hash. */
static Name made_harmless(const char *name, const char *fallback) {
    char letters[NAME_SIZE] = "";
    size_t length = 0;
    for (const char *at = name; *at; at++) {
        if (is_letter_or_digit(*at)) {
            letters[length++] = *at;
        }
    }
    /* The hash keeps apart names that differ only in what was dropped. */
    return name_format("%s-%06x", length > 0 ? letters : fallback, hash_text(0, name) >> 8);
}

Name name_of_layer(const Layer *layer) {
    const char *name = layer ? layer->def->name : "grass";
    const bool is_fit = !layer || (is_harmless(name) && !layer->has_namesake);
    return is_fit ? name_format("%s", name) : made_harmless(name, "layer");
}

static Name name_of_subject(const char *name, const char *kind) {
    return is_harmless(name) ? name_format("%s", name) : made_harmless(name, kind);
}

Name name_of_tree(const TreeDef *tree) {
    return name_of_subject(tree_def_name(tree), "tree");
}

Name name_of_prop(const PropDef *prop) {
    return name_of_subject(*prop->name ? prop->name : "prop", "prop");
}

Name name_of_view(const char *name) {
    return ends_in_a_command(name) || strchr(name, '$') ? made_harmless(name, "view")
                                                        : name_format("%s", name);
}

Name name_of_ground_slot(const World *world, int slot) {
    const char *name = ground_slot_name(world, slot);
    const size_t prefix = ground_slot_path(world, slot) ? strlen(PATH_SLOT_PREFIX) : 0;
    if (slot >= MAX_GROUND_ENTRIES) {
        return name_format("%s", name);
    }
    bool is_fit = is_harmless(name + prefix);
    for (int earlier = 0; is_fit && earlier < slot; earlier++) {
        is_fit = !text_may_differ_only_in_case(ground_slot_name(world, earlier), name);
    }
    return is_fit ? name_format("%s", name) : made_harmless(name + prefix, "material");
}

int variant_count(const Layer *layer) {
    return layer ? layer->variant_count : GRASS_MESH_COUNT;
}

Name name_of_mesh(const Layer *layer, int variant) {
    if (layer) {
        return name_format("%s_%d", name_of_layer(layer).text, variant);
    }
    if (variant >= GRASS_FIRST_TUFT) {
        return name_format("grass_tuft_%d", variant - GRASS_FIRST_TUFT);
    }
    return name_format("grass_%s", variant == GRASS_STALK ? "stalk" : "blade");
}

bool mesh_names_start(MeshNames *meshes, const Layer *layer, weald_error *error) {
    *meshes = (MeshNames){layer, allocate(variant_count(layer), sizeof(Name), error)};
    return meshes->names != NULL;
}

const Name *mesh_names_get(MeshNames *meshes, int variant) {
    Name *name = &meshes->names[variant];
    if (!*name->text) {
        *name = name_of_mesh(meshes->layer, variant);
    }
    return name;
}

void mesh_names_release(MeshNames *meshes) {
    free(meshes->names);
}
