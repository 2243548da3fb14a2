#include "api/inventory.h"

#include <stdio.h>
#include <string.h>

#include "api/loader.h"
#include "api/presets.h"
#include "api/species_names.h"
#include "base/text.h"
#include "world/inventory/line_up.h"
#include "world/layer.h"

#define MOST_VARIANTS 48 /* over all of an inventory's layers, unless there are more layers */
#define OTHER_TREES "trees"

/* The rows that stand for one tree. */
typedef struct Group {
    char name[NAME_SIZE];
    const TreeDef *tree; /* NULL for the built-in of that name */
    size_t count;
    int variants;
} Group;

typedef struct Planting {
    const InventoryDef *def;
    SpeciesNames names;
    Group groups[MAX_LAYERS];
    size_t group_count, room;
    uint8_t *group_of_row;
    char unknown[160]; /* codes that name no tree */
} Planting;

/* Each once. */
static void list_unknown(Planting *planting, const char *code) {
    const Excerpt name = text_excerpt(*code ? code : "(blank)");
    char item[sizeof name.text + 8];
    char items[sizeof planting->unknown + 8];
    snprintf(item, sizeof item, ", %s,", name.text);
    snprintf(items, sizeof items, ", %s,", planting->unknown);
    if (!strstr(items, item)) {
        text_list_add(planting->unknown, sizeof planting->unknown, name.text);
    }
}

static Group group_for(Planting *planting, const char *code) {
    const SpeciesDef *species = planting->def->species.items;
    Group group = {OTHER_TREES, .tree = planting->def->tree};
    for (size_t i = 0; i < planting->def->species.count; i++) {
        if (species[i].tree && text_matches(species[i].name, code)) {
            memcpy(group.name, species[i].name, NAME_SIZE);
            group.tree = species[i].tree;
            return group;
        }
    }
    const char *builtin = species_names_find(&planting->names, code);
    if (!builtin && !group.tree) {
        list_unknown(planting, code);
    }
    if (builtin || !group.tree) {
        group.tree = NULL;
        snprintf(group.name, NAME_SIZE, "%s",
                 builtin ? builtin : species_names_stand_in(&planting->names));
    }
    return group;
}

static bool sort_rows(Planting *planting, const TreeList *list, weald_error *error) {
    for (size_t row = 0; row < list->trees.count; row++) {
        const Group group = group_for(planting, list->trees.items[row].species);
        size_t i = 0;
        while (i < planting->group_count && (planting->groups[i].tree != group.tree ||
                                             strcmp(planting->groups[i].name, group.name) != 0)) {
            i++;
        }
        if (i == planting->room) {
            return FAIL(error,
                        "each of its species is a layer, and the scene would pass the limit of %d",
                        MAX_LAYERS);
        }
        if (i == planting->group_count) {
            planting->groups[planting->group_count++] = group;
        }
        planting->groups[i].count++;
        planting->group_of_row[row] = (uint8_t)i;
    }
    return true;
}

/* Each has one, and each further one goes to the group that has the most trees to a variant. */
static void share_variants(Planting *planting) {
    Group *groups = planting->groups;
    for (size_t i = 0; i < planting->group_count; i++) {
        groups[i].variants = 1;
    }
    for (size_t given = planting->group_count; given < MOST_VARIANTS; given++) {
        Group *neediest = NULL;
        double most = 0;
        for (Group *group = groups; group < groups + planting->group_count; group++) {
            const double need = sqrt((double)group->count) / group->variants;
            if (need > most && (size_t)group->variants < MIN(group->count, MAX_LAYER_VARIANTS)) {
                neediest = group;
                most = need;
            }
        }
        if (neediest) {
            neediest->variants++;
        }
    }
}

static bool give_tree(LayerDef *layer, const Group *group, weald_error *error) {
    layer->tree = allocate(1, sizeof *layer->tree, error);
    if (!layer->tree || group->tree) {
        return layer->tree && params_copy(&tree_table, layer->tree, group->tree, error);
    }
    Settings settings;
    if (!load_settings(group->name, &(weald_host){0}, &settings, NULL, error)) {
        return false;
    }
    *layer->tree = settings.def.tree;
    return true;
}

static void name_layer(char name[NAME_SIZE], const char *wanted, const ParamMap *layers) {
    const int kept = NAME_SIZE - 16; /* bytes, which leaves room for a number */
    snprintf(name, NAME_SIZE, "%s", wanted);
    for (int number = 2; param_map_find(&layer_table, layers, name); number++) {
        snprintf(name, NAME_SIZE, "%.*s-%d", kept, wanted, number);
    }
}

static bool add_layer(ParamMap *layers, const Planting *planting, size_t index,
                      const TreeList *list, weald_error *error) {
    const Group *group = &planting->groups[index];
    size_t capacity = 0;
    if (!array_grow(&layers->items, &capacity, layers->count + 1, sizeof(LayerDef), error)) {
        return false;
    }
    LayerDef *layer = param_map_entry(&layer_table, layers, layers->count);
    params_reset(&layer_table, layer);
    name_layer(layer->name, group->name, layers);
    layers->count++;
    layer->variants = group->variants;
    PointList *at = &layer->at;
    at->items = allocate(group->count, sizeof *at->items, error);
    at->details = at->items ? allocate(group->count, sizeof *at->details, error) : NULL;
    for (size_t row = 0; at->details && row < list->trees.count; row++) {
        const ListedTree *tree = &list->trees.items[row];
        if (planting->group_of_row[row] == index) {
            at->items[at->count] = (Point){tree->x, 0.0 - tree->y};
            at->details[at->count] = NO_DETAIL;
            at->details[at->count++].height =
                tree->height < LEAST_PLACED_HEIGHT ? LEAST_PLACED_HEIGHT : tree->height;
        }
    }
    return at->details && give_tree(layer, group, error);
}

static void note_unused_codes(const Planting *planting, const weald_host *host) {
    const SpeciesDef *species = planting->def->species.items;
    char unused[160] = "";
    for (size_t i = 0; i < planting->def->species.count; i++) {
        bool is_used = !species[i].tree;
        for (size_t group = 0; !is_used && group < planting->group_count; group++) {
            is_used = planting->groups[group].tree == species[i].tree;
        }
        if (!is_used) {
            text_list_add(unused, sizeof unused, species[i].name);
        }
    }
    if (*unused) {
        host_note(host, "inventory.species has codes that no planted row has: %s", unused);
    }
}

static bool add_layers(SceneDef *scene, const TreeList *list, const weald_host *host,
                       weald_error *error) {
    Planting planting = {.def = &scene->inventory,
                         .room = MAX_LAYERS - scene->layers.count,
                         .group_of_row = allocate(list->trees.count, 1, error)};
    bool ok = planting.group_of_row && species_names_load(&planting.names, error) &&
              sort_rows(&planting, list, error);
    share_variants(&planting);
    for (size_t i = 0; ok && i < planting.group_count; i++) {
        ok = add_layer(&scene->layers, &planting, i, list, error);
    }
    if (ok && list->has_species && *planting.unknown) {
        host_note(host,
                  "inventory.file has species that name no tree, and stand as %s: %s; give each an "
                  "inventory.species.CODE, or set inventory.tree",
                  species_names_stand_in(&planting.names), planting.unknown);
    }
    if (ok && list->has_species) {
        note_unused_codes(&planting, host);
    }
    species_names_release(&planting.names);
    free(planting.group_of_row);
    return ok;
}

static bool blame_file(const InventoryDef *def, weald_error *error) {
    error_prefix(error, "%s", def->file->name ? def->file->name : "inventory.file");
    return false;
}

bool inventory_plant(SceneDef *scene, const weald_host *host, weald_error *error) {
    InventoryDef *def = &scene->inventory;
    scene->frame = terrain_map_frame(&scene->terrain);
    if (!def->file) {
        return true;
    }
    TreeList list = {0};
    bool moved = false;
    const bool ok = (tree_list_read(&list, def, host, error) &&
                     line_up_reproject(&list, &scene->frame, host, &moved, error) &&
                     line_up(&list, scene, host, error) && add_layers(scene, &list, host, error)) ||
                    blame_file(def, error);
    free(list.trees.items);
    params_release(&inventory_table, def);
    return ok;
}

bool inventory_make_portable(SceneDef *scene, const weald_host *host, weald_error *error) {
    InventoryDef *def = &scene->inventory;
    const weald_map_frame ground = terrain_map_frame(&scene->terrain);
    if (!def->file) {
        return true;
    }
    TreeList list = {0};
    bool moved = false;
    const bool ok = tree_list_read(&list, def, host, error) &&
                    line_up_reproject(&list, &ground, host, &moved, error);
    /* Other columns may hold people's names or paths, so they stay only while one may be wanted. */
    const bool is_rewritten = moved || (list.has_species && list.has_heights);
    Table *table = ok && is_rewritten ? tree_list_table(&list, def->file->name, error) : NULL;
    free(list.trees.items);
    if (table) {
        table_release(def->file);
        *def = (InventoryDef){.file = table, .species = def->species, .tree = def->tree};
    }
    return table || (ok && !is_rewritten) || blame_file(def, error);
}
