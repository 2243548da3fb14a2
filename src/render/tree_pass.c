#include "render/tree_pass.h"

#include "render/plant_tiles.h"
#include "render/tree_sway.h"

/* A tree at least so many pixels tall gets each level, at medium quality. */
static const float level_pixels[TREE_LEVEL_COUNT] = {300.0f, 130.0f, 4.0f};

typedef struct Variant {
    TreeModel model;
    ARRAY_OF(TreeInstance) instances[TREE_LEVEL_COUNT]; /* for the lens being gathered */
    Batch batches[LENS_COUNT][TREE_LEVEL_COUNT];
} Variant;

typedef struct TreeLayer {
    PlantTiles tiles;
    SkinTextures textures;
    Variant *variants;
    int variant_count;
} TreeLayer;

struct TreePass {
    TreeLayer *layers;
    size_t layer_count;
};

static bool create_layer(TreeLayer *drawn, const World *world, const Layer *layer,
                         weald_error *error) {
    drawn->variants = allocate(layer->variant_count, sizeof *drawn->variants, error);
    if (!drawn->variants) {
        return false;
    }
    drawn->variant_count = layer->variant_count;
    for (int i = 0; i < layer->variant_count; i++) {
        if (!tree_model_create(&drawn->variants[i].model, &layer->trees[i], error)) {
            return false;
        }
    }
    return skin_textures_create(&drawn->textures, &layer->skin, error) &&
           plant_tiles_create(&drawn->tiles, world, layer, world->def.camera.distance, error);
}

TreePass *tree_pass_create(const World *world, const Layer *only, weald_error *error) {
    TreePass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    pass->layers = allocate(world->layer_count, sizeof *pass->layers, error);
    bool made = pass->layers != NULL;
    for (size_t i = 0; made && i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (layer->kind == LAYER_TREE && (!only || layer == only)) {
            made = create_layer(&pass->layers[pass->layer_count++], world, layer, error);
        }
    }
    if (!made) {
        tree_pass_destroy(pass);
        return NULL;
    }
    return pass;
}

/* TREE_LEVEL_COUNT where it is too small to draw. */
static int choose_level(const Frame *frame, LensId lens, float size, float distance) {
    const float pixels = frame->quality->detail * size / (MAX(distance, 0.1f) * frame->pixel_angle);
    int level = 0;
    while (level < TREE_LEVEL_COUNT && pixels < level_pixels[level]) {
        level++;
    }
    /* A shadow is blurred, so a coarser mesh casts it; the farther the cascade, the coarser. */
    const int least = lens_is_cascade(lens) ? (int)lens - LENS_FIRST_CASCADE + 1 : 0;
    return MAX(level, MIN(least, TREE_LEVEL_COUNT - 1));
}

static bool add_plant(TreeLayer *layer, Frame *frame, LensId lens, const Plant *plant,
                      weald_error *error) {
    const Tree *tree = plant_tree(frame->world, plant);
    const float height = tree->high.y * plant->scale;
    const Vec3 corner = vec3_max(tree->high, vec3_scale(tree->low, -1.0f));
    const float reach = MAX(corner.x, corner.z) * plant->scale;
    const float radius = 1.15f * vec3_length(vec3(reach, 0.5f * height, 0.0f)); /* with its sway */
    const Vec3 middle = vec3_add(frame_from_eye(frame, plant->position), vec3(0, 0.5f * height, 0));
    const float distance = vec3_length(middle);
    const int level = choose_level(frame, lens, MAX(height, reach), distance);
    if (level == TREE_LEVEL_COUNT || distance > layer->tiles.reach ||
        !lens_sees_sphere(&frame->lenses[lens], middle, radius)) {
        return true;
    }
    frame->tally.trees += lens == LENS_CAMERA;
    return ARRAY_PUSH(&layer->variants[plant->variant].instances[level],
                      tree_instance_of(frame, plant), error);
}

static bool gather_lens(TreeLayer *layer, Frame *frame, LensId lens, weald_error *error) {
    bool gathered = true;
    for (size_t i = 0; i < layer->tiles.chosen.count; i++) {
        const int slot = layer->tiles.chosen.items[i];
        const PlantList *plants = &layer->tiles.tiles[slot].plants;
        const bool seen = plant_tiles_seen(&layer->tiles, slot, frame, lens);
        for (size_t k = 0; gathered && seen && k < plants->count; k++) {
            gathered = add_plant(layer, frame, lens, &plants->items[k], error);
        }
    }
    for (int i = 0; i < layer->variant_count; i++) {
        Variant *variant = &layer->variants[i];
        for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
            gathered =
                gathered && frame_add_batch(frame, variant->instances[level].items,
                                            variant->instances[level].count, sizeof(TreeInstance),
                                            &variant->batches[lens][level], error);
            variant->instances[level].count = 0;
        }
    }
    return gathered;
}

bool tree_pass_gather(TreePass *pass, Frame *frame, weald_error *error) {
    bool gathered = true;
    for (size_t i = 0; gathered && i < pass->layer_count; i++) {
        gathered = plant_tiles_choose(&pass->layers[i].tiles, frame, error);
        for (LensId lens = 0; gathered && lens < LENS_COUNT; lens++) {
            gathered = gather_lens(&pass->layers[i], frame, lens, error);
        }
    }
    return gathered;
}

static void draw_part(const TreePass *pass, Frame *frame, LensId lens, ProgramId program,
                      weald_tree_part part) {
    for (size_t i = 0; i < pass->layer_count; i++) {
        const TreeLayer *layer = &pass->layers[i];
        skin_textures_use(&layer->textures, frame, program, part);
        for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
            for (int k = 0; k < layer->variant_count; k++) {
                const Variant *variant = &layer->variants[k];
                frame_draw(frame, &variant->model.geometry, variant->model.ranges[level][part],
                           variant->batches[lens][level]);
            }
        }
    }
}

void tree_pass_draw(const TreePass *pass, Frame *frame, LensId lens) {
    const bool shadow = lens_is_cascade(lens);
    const ProgramId wood = shadow ? PROGRAM_BARK_SHADOW : PROGRAM_BARK;
    glEnable(GL_CULL_FACE);
    draw_part(pass, frame, lens, wood, WEALD_PART_BARK);
    draw_part(pass, frame, lens, wood, WEALD_PART_TRELLIS);
    glDisable(GL_CULL_FACE);

    if (!shadow) {
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }
    draw_part(pass, frame, lens, shadow ? PROGRAM_LEAVES_SHADOW : PROGRAM_LEAVES,
              WEALD_PART_LEAVES);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

static void release_layer(TreeLayer *layer) {
    for (int i = 0; i < layer->variant_count; i++) {
        tree_model_release(&layer->variants[i].model);
        for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
            free(layer->variants[i].instances[level].items);
        }
    }
    free(layer->variants);
    skin_textures_release(&layer->textures);
    plant_tiles_release(&layer->tiles);
}

void tree_pass_destroy(TreePass *pass) {
    if (!pass) {
        return;
    }
    for (size_t i = 0; i < pass->layer_count; i++) {
        release_layer(&pass->layers[i]);
    }
    free(pass->layers);
    free(pass);
}
