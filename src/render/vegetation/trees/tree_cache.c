#include "render/vegetation/trees/tree_cache.h"

/* Worlds share a tree or a picture that has not changed, so its address tells it. */
static const CachedTree *find_variant(const TreeCache *cache, const Tree *tree) {
    for (int i = 0; cache && tree && i < cache->variant_count; i++) {
        if (cache->variants[i].tree == tree) {
            return &cache->variants[i];
        }
    }
    return NULL;
}

static const TreeTextures *find_textures(const TreeCache *cache, const TreeMaterial *skin) {
    for (size_t i = 0; cache && skin && i < cache->layer_count; i++) {
        const TreeMaterial *held = cache->textures[i].skin;
        if (held && held->leaves.pixels == skin->leaves.pixels &&
            held->alpha_cutoff == skin->alpha_cutoff) {
            return &cache->textures[i];
        }
    }
    return NULL;
}

static bool same_color(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool look_alike(const TreeTextures *a, const TreeTextures *b) {
    return a->leaves == b->leaves && same_color(a->skin->bark_tint, b->skin->bark_tint) &&
           same_color(a->skin->leaf_tint, b->skin->leaf_tint) &&
           same_color(a->skin->trellis_color, b->skin->trellis_color);
}

static bool load_variant(TreeCache *cache, int number, const TreeCache *earlier,
                         weald_error *error) {
    CachedTree *variant = &cache->variants[number];
    const CachedTree *old = find_variant(earlier, variant->tree);
    if (!old) {
        return tree_model_create(&variant->model, variant->tree, error);
    }
    variant->model = old->model;
    const bool same_pictures = cache->atlas == earlier->atlas &&
                               old == &earlier->variants[number] &&
                               look_alike(old->textures, variant->textures);
    variant->unbaked = same_pictures ? old->unbaked : VIEWS_LEVEL;
    return true;
}

static bool load_layer(TreeCache *cache, const Layer *layer, TreeTextures *textures,
                       const Quality *quality, const TreeCache *earlier, weald_error *error) {
    const TreeTextures *kept = find_textures(earlier, &layer->skin);
    const TreeTextures *old = kept ? kept : find_textures(cache, &layer->skin);
    if (old) {
        *textures = *old;
        textures->skin = &layer->skin;
    }
    bool loaded = old || tree_textures_create(textures, &layer->skin, quality, error);
    for (int i = 0; loaded && i < layer->variant_count; i++) {
        const int number = layer->first_variant + i;
        cache->variant_count = number + 1;
        cache->variants[number].tree = &layer->trees[i];
        cache->variants[number].textures = textures;
        loaded = load_variant(cache, number, earlier, error);
    }
    return loaded;
}

bool tree_cache_create(TreeCache *cache, const ImpostorPass *impostors, const Quality *quality,
                       const TreeCache *earlier, weald_error *error) {
    const World *world = impostors->tiles->world;
    cache->atlas = impostors->atlas.color;
    cache->textures = allocate(world->layer_count, sizeof *cache->textures, error);
    if (!cache->textures) {
        return false;
    }
    cache->layer_count = world->layer_count;
    for (size_t i = 0; i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (plant_tiles_hold(impostors->tiles, layer) &&
            !load_layer(cache, layer, &cache->textures[i], quality, earlier, error)) {
            return false;
        }
    }
    return true;
}

void tree_cache_bake(TreeCache *cache, ImpostorPass *impostors, Frame *frame, ImpostorPart part) {
    const DrawStats stats = frame->stats;
    for (int i = 0; i < cache->variant_count; i++) {
        CachedTree *variant = &cache->variants[i];
        if (variant->tree && variant->unbaked == part) {
            const ImpostorBakeInput input = {variant->tree, &variant->model, variant->textures,
                                             impostors->sizes[i]};
            impostor_atlas_bake(&impostors->atlas, frame, i, part, &input);
            variant->unbaked = part == VIEWS_LEVEL ? VIEWS_FROM_ABOVE : VIEWS_NONE;
        }
    }
    frame->stats = stats; /* it is no part of a frame */
}

void tree_cache_release(TreeCache *cache, const TreeCache *survivor) {
    for (int i = 0; i < cache->variant_count; i++) {
        if (!find_variant(survivor, cache->variants[i].tree)) {
            tree_model_release(&cache->variants[i].model);
        }
    }
    for (size_t i = 0; i < cache->layer_count; i++) {
        const TreeMaterial *skin = cache->textures[i].skin;
        TreeTextures textures = cache->textures[i];
        cache->textures[i] = (TreeTextures){0}; /* so that the last to hold them deletes them */
        if (!find_textures(survivor, skin) && !find_textures(cache, skin)) {
            tree_textures_release(&textures);
        }
    }
    free(cache->textures);
}
