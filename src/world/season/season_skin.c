#include "world/season/season_skin.h"

#include "assets/tree/tree_season.h"

TreeDef layer_tree_in_season(const World *world, const Layer *layer) {
    TreeDef def = *layer->def->tree;
    def.season = season_or(def.season, world->def.season);
    return def;
}

bool layer_skin_to_season(const World *world, const Layer *layer, TreeMaterial *skin,
                          weald_error *error) {
    const TreeDef def = layer_tree_in_season(world, layer);
    if (!tree_is_changed_in(&def, SUMMER)) {
        return true;
    }
    Image *kept = (Image *)&world->season_leaves[layer - world->layers];
    TreeMaterial painted = {0};
    pthread_mutex_t *lock = &layer->assets[SLOT_LEAVES]->pictures.lock;
    pthread_mutex_lock(lock);
    if (!kept->pixels &&
        tree_material_paint_leaves(&painted, &def, TREE_TEXTURE_SIZE_AUTO, error)) {
        *kept = painted.leaves;
        painted.leaves = (Image){0};
    }
    const Image leaves = *kept;
    pthread_mutex_unlock(lock);
    tree_material_release(&painted);
    if (leaves.pixels) {
        skin->leaves = leaves;
        skin->bareness = tree_bareness(&def, SUMMER);
    }
    return leaves.pixels != NULL;
}
