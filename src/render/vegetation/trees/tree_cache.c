#include "render/vegetation/trees/tree_cache.h"

#include "base/hash.h"
#include "world/layer_assets.h"

#define FINEST_LEVEL 1u /* as a set of levels */
#define IDLE_FRAMES 600 /* after which a finest level is unloaded */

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

static AssetKey key_of_impostor(const Layer *layer, int variant) {
    const AssetKey tree = layer_variant_key(layer, variant);
    const TreeMaterial *skin = &layer->skin;
    const Vec3 tints[] = {skin->bark_tint, skin->leaf_tint, skin->trellis_color};
    return digest_bytes(digest_bytes(key_of_textures(layer), &tree, sizeof tree), tints,
                        sizeof tints);
}

static bool load_variant(TreeCache *cache, int number, const Quality *quality,
                         const TreeCache *earlier, weald_error *error) {
    CachedTree *variant = &cache->variants[number];
    variant->fine = tree_model_plan(variant->tree, FINEST_LEVEL,
                                    FINEST_LEVEL | 1u << quality->near_shadow_level);
    const CachedTree *old = find_variant(earlier, variant->key);
    const CachedTree *twin = old ? old : find_variant(cache, variant->key);
    if (twin == variant) {
        variant->coarse = tree_model_plan(variant->tree, ~FINEST_LEVEL, ~FINEST_LEVEL);
        return tree_model_load(&variant->coarse, variant->tree, error);
    }
    variant->coarse = twin->coarse;
    return true;
}

static bool upload_skin(TreeTextures *textures, const Layer *layer, const Quality *quality,
                        weald_error *error) {
    TreeMaterial full;
    if (!layer_borrow_skin(layer, &full, error)) {
        return false;
    }
    const bool uploaded = tree_textures_create(textures, &full, quality, error);
    layer_return_skin(layer);
    return uploaded;
}

static bool load_layer(TreeCache *cache, const Layer *layer, CachedSkin *skin,
                       const Quality *quality, const TreeCache *earlier, weald_error *error) {
    TreeTextures *textures = &skin->textures;
    skin->key = key_of_textures(layer);
    const TreeTextures *kept = find_textures(earlier, skin->key);
    const TreeTextures *old = kept ? kept : find_textures(cache, skin->key);
    if (old) {
        *textures = *old;
    }
    textures->skin = &layer->skin;
    bool loaded = old || upload_skin(textures, layer, quality, error);
    for (int i = 0; loaded && i < layer->variant_count; i++) {
        const int number = layer->first_variant + i;
        cache->variant_count = number + 1;
        cache->variants[number].tree = &layer->trees[i];
        cache->variants[number].key = layer_variant_key(layer, i);
        cache->variants[number].textures = textures;
        if (!tree_lies_low(&layer->trees[i])) {
            cache->subjects[number] =
                (ImpostorSubject){key_of_impostor(layer, i), &layer->trees[i], &layer->skin};
        }
        loaded = load_variant(cache, number, quality, earlier, error);
    }
    return loaded;
}

bool tree_cache_create(TreeCache *cache, const ImpostorPass *impostors, const Quality *quality,
                       const TreeCache *earlier, weald_error *error) {
    const World *world = impostors->tiles->world;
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
    /* Once a world has been edited, the next edit is likely to upload some of them again. */
    for (size_t i = 0; !earlier && i < world->layer_count; i++) {
        if (cache->skins[i].textures.skin) {
            layer_drop_skin(&world->layers[i]);
        }
    }
    return true;
}

void tree_cache_inherit(TreeCache *cache, TreeCache *earlier) {
    for (int i = 0; i < MIN(cache->variant_count, earlier->variant_count); i++) {
        CachedTree *variant = &cache->variants[i];
        CachedTree *old = &earlier->variants[i];
        if (variant->tree && old->key == variant->key) {
            variant->fine = old->fine;
            variant->fine_use = old->fine_use;
            old->fine = (TreeModel){0};
        }
    }
}

bool tree_cache_use_fine(CachedTree *variant, uint32_t frame, weald_error *error) {
    variant->fine_use = frame;
    return variant->fine.geometry.array || tree_model_load(&variant->fine, variant->tree, error);
}

void tree_cache_trim(TreeCache *cache, uint32_t frame) {
    for (int i = 0; i < cache->variant_count; i++) {
        CachedTree *variant = &cache->variants[i];
        if (variant->fine.geometry.array && frame - variant->fine_use > IDLE_FRAMES) {
            tree_model_unload(&variant->fine);
        }
    }
}

/* Each entry is emptied first, so that the last of those that share something deletes it. */
void tree_cache_release(TreeCache *cache, const TreeCache *survivor) {
    for (int i = 0; i < cache->variant_count; i++) {
        CachedTree held = cache->variants[i];
        cache->variants[i] = (CachedTree){0};
        tree_model_unload(&held.fine);
        if (!find_variant(survivor, held.key) && !find_variant(cache, held.key)) {
            tree_model_unload(&held.coarse);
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
