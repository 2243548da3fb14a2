#include "render/tree_stock.h"

/* Worlds share a tree or a picture that has not changed, so its address tells it. */
static const StockTree *find_variant(const TreeStock *stock, const Tree *tree) {
    for (int i = 0; stock && tree && i < stock->variant_count; i++) {
        if (stock->variants[i].tree == tree) {
            return &stock->variants[i];
        }
    }
    return NULL;
}

static const SkinTextures *find_textures(const TreeStock *stock, const TreeSkin *skin) {
    for (size_t i = 0; stock && skin && i < stock->layer_count; i++) {
        const TreeSkin *held = stock->textures[i].skin;
        if (held && held->leaves.pixels == skin->leaves.pixels &&
            held->alpha_cutoff == skin->alpha_cutoff) {
            return &stock->textures[i];
        }
    }
    return NULL;
}

static bool same_color(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool look_alike(const SkinTextures *a, const SkinTextures *b) {
    return a->leaves == b->leaves && same_color(a->skin->bark_tint, b->skin->bark_tint) &&
           same_color(a->skin->leaf_tint, b->skin->leaf_tint) &&
           same_color(a->skin->trellis_color, b->skin->trellis_color);
}

static bool load_variant(TreeStock *stock, int number, const TreeStock *earlier,
                         weald_error *error) {
    StockTree *variant = &stock->variants[number];
    const StockTree *old = find_variant(earlier, variant->tree);
    if (!old) {
        return tree_model_create(&variant->model, variant->tree, error);
    }
    variant->model = old->model;
    const bool same_pictures = stock->atlas == earlier->atlas &&
                               old == &earlier->variants[number] &&
                               look_alike(old->textures, variant->textures);
    variant->unbaked = same_pictures ? old->unbaked : VIEWS_LEVEL;
    return true;
}

static bool load_layer(TreeStock *stock, const Layer *layer, SkinTextures *textures,
                       const Quality *quality, const TreeStock *earlier, weald_error *error) {
    const SkinTextures *kept = find_textures(earlier, &layer->skin);
    const SkinTextures *old = kept ? kept : find_textures(stock, &layer->skin);
    if (old) {
        *textures = *old;
        textures->skin = &layer->skin;
    }
    bool loaded = old || skin_textures_create(textures, &layer->skin, quality, error);
    for (int i = 0; loaded && i < layer->variant_count; i++) {
        const int number = layer->first_variant + i;
        stock->variant_count = number + 1;
        stock->variants[number].tree = &layer->trees[i];
        stock->variants[number].textures = textures;
        loaded = load_variant(stock, number, earlier, error);
    }
    return loaded;
}

bool tree_stock_create(TreeStock *stock, const ImpostorPass *impostors, const Quality *quality,
                       const TreeStock *earlier, weald_error *error) {
    const World *world = impostors->tiles->world;
    stock->atlas = impostors->atlas.color;
    stock->textures = allocate(world->layer_count, sizeof *stock->textures, error);
    if (!stock->textures) {
        return false;
    }
    stock->layer_count = world->layer_count;
    for (size_t i = 0; i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (plant_tiles_hold(impostors->tiles, layer) &&
            !load_layer(stock, layer, &stock->textures[i], quality, earlier, error)) {
            return false;
        }
    }
    return true;
}

void tree_stock_bake(TreeStock *stock, ImpostorPass *impostors, Frame *frame, ImpostorPart part) {
    const Tally tally = frame->tally;
    for (int i = 0; i < stock->variant_count; i++) {
        StockTree *variant = &stock->variants[i];
        if (variant->tree && variant->unbaked == part) {
            const ImpostorSitter sitter = {variant->tree, &variant->model, variant->textures,
                                           impostors->sizes[i]};
            impostor_atlas_bake(&impostors->atlas, frame, i, part, &sitter);
            variant->unbaked = part == VIEWS_LEVEL ? VIEWS_FROM_ABOVE : VIEWS_NONE;
        }
    }
    frame->tally = tally; /* it is no part of a frame */
}

void tree_stock_release(TreeStock *stock, const TreeStock *survivor) {
    for (int i = 0; i < stock->variant_count; i++) {
        if (!find_variant(survivor, stock->variants[i].tree)) {
            tree_model_release(&stock->variants[i].model);
        }
    }
    for (size_t i = 0; i < stock->layer_count; i++) {
        const TreeSkin *skin = stock->textures[i].skin;
        SkinTextures textures = stock->textures[i];
        stock->textures[i] = (SkinTextures){0}; /* so that the last to hold them deletes them */
        if (!find_textures(survivor, skin) && !find_textures(stock, skin)) {
            skin_textures_release(&textures);
        }
    }
    free(stock->textures);
}
