#include "render/vegetation/trees/tree_cache.h"

#include "base/hash.h"

static const CachedTree *find_variant(const TreeCache *cache, AssetKey key) {
    for (int i = 0; cache && i < cache->variant_count; i++) {
        if (cache->variants[i].tree && cache->variants[i].key == key) {
            return &cache->variants[i];
        }
    }
    return NULL;
}

/* The mips of a leaf's picture depend on where its alpha is cut off. */
static AssetKey key_of_textures(const Layer *layer) {
    const AssetKey pictures[] = {layer->assets[SLOT_BARK]->key, layer->assets[SLOT_LEAVES]->key};
    return digest_bytes(digest_bytes(DIGEST_START, pictures, sizeof pictures),
                        &layer->skin.alpha_cutoff, sizeof layer->skin.alpha_cutoff);
}

static const TreeTextures *find_textures(const TreeCache *cache, AssetKey key) {
    for (size_t i = 0; cache && i < cache->layer_count; i++) {
        if (cache->skins[i].textures.skin && cache->skins[i].key == key) {
            return &cache->skins[i].textures;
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
    const CachedTree *old = find_variant(earlier, variant->key);
    const CachedTree *twin = old ? old : find_variant(cache, variant->key);
    if (twin == variant) {
        return tree_model_create(&variant->model, variant->tree, error);
    }
    variant->model = twin->model;
    const CachedTree *before = old ? &earlier->variants[number] : NULL;
    const bool same_pictures = before && cache->atlas == earlier->atlas && before->tree &&
                               before->key == variant->key &&
                               look_alike(before->textures, variant->textures);
    variant->unbaked = same_pictures ? before->unbaked : VIEWS_LEVEL;
    return true;
}

static bool load_layer(TreeCache *cache, const Layer *layer, CachedSkin *skin,
                       const Quality *quality, const TreeCache *earlier, weald_error *error) {
    TreeTextures *textures = &skin->textures;
    skin->key = key_of_textures(layer);
    const TreeTextures *kept = find_textures(earlier, skin->key);
    const TreeTextures *old = kept ? kept : find_textures(cache, skin->key);
    if (old) {
        *textures = *old;
        textures->skin = &layer->skin;
    }
    bool loaded = old || tree_textures_create(textures, &layer->skin, quality, error);
    for (int i = 0; loaded && i < layer->variant_count; i++) {
        const int number = layer->first_variant + i;
        cache->variant_count = number + 1;
        cache->variants[number].tree = &layer->trees[i];
        cache->variants[number].key = layer_variant_key(layer, i);
        cache->variants[number].textures = textures;
        loaded = load_variant(cache, number, earlier, error);
    }
    return loaded;
}

bool tree_cache_create(TreeCache *cache, const ImpostorPass *impostors, const Quality *quality,
                       const TreeCache *earlier, weald_error *error) {
    const World *world = impostors->tiles->world;
    cache->atlas = impostors->atlas.color;
    cache->skins = allocate(world->layer_count, sizeof *cache->skins, error);
    if (!cache->skins) {
        return false;
    }
    cache->layer_count = world->layer_count;
    for (size_t i = 0; i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (plant_tiles_hold(impostors->tiles, layer) &&
            !load_layer(cache, layer, &cache->skins[i], quality, earlier, error)) {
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

/* Each entry is emptied first, so that the last of those that share something deletes it. */
void tree_cache_release(TreeCache *cache, const TreeCache *survivor) {
    for (int i = 0; i < cache->variant_count; i++) {
        CachedTree held = cache->variants[i];
        cache->variants[i] = (CachedTree){0};
        if (!find_variant(survivor, held.key) && !find_variant(cache, held.key)) {
            tree_model_release(&held.model);
        }
    }
    for (size_t i = 0; i < cache->layer_count; i++) {
        CachedSkin held = cache->skins[i];
        cache->skins[i] = (CachedSkin){0};
        if (!find_textures(survivor, held.key) && !find_textures(cache, held.key)) {
            tree_textures_release(&held.textures);
        }
    }
    free(cache->skins);
}
