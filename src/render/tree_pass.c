#include "render/tree_pass.h"

#include "render/impostor_pass.h"
#include "render/tree_sway.h"

/* A level lasts out to this share of the distance at which the impostor takes over. */
static const float level_ends[TREE_LEVEL_COUNT] = {0.55f, 0.78f, 1.0f};
#define IMPOSTOR_FROM                                                                              \
    0.7f                /* share of the meshes' reach within which impostor.vert draws nothing     \
                         */
#define FADE_FROM 0.88f /* share of a level's end at which it starts to give way */

typedef struct Variant {
    const Tree *tree;     /* NULL for one that is not drawn */
    ImpostorPart unbaked; /* the first part of its impostor that is not baked */
    TreeModel model;
    const SkinTextures *textures;
    ARRAY_OF(TreeInstance) instances[TREE_LEVEL_COUNT]; /* for the lens being gathered */
    Batch batches[LENS_COUNT][TREE_LEVEL_COUNT];
} Variant;

/* A tree that is near enough to be a mesh. */
typedef struct NearTree {
    TreeInstance instance;
    Variant *variant;
    Vec3 middle;
    float radius;
    float range; /* its distance, as a share of the impostor's */
} NearTree;

struct TreePass {
    const Quality *quality;
    PlantTiles tiles;
    ImpostorPass impostors;
    SkinTextures *textures; /* by layer */
    size_t layer_count;
    Variant variants[MAX_TREE_VARIANTS];
    int variant_count;
    ARRAY_OF(NearTree) near;
    bool seen_from_above; /* an impostor has been, by the camera or the sun */
    float mesh_reach;     /* in heights of a tree */
};

/* Worlds share a tree or a picture that has not changed, so its address tells it. */
static const Variant *find_variant(const TreePass *pass, const Tree *tree) {
    for (int i = 0; pass && tree && i < pass->variant_count; i++) {
        if (pass->variants[i].tree == tree) {
            return &pass->variants[i];
        }
    }
    return NULL;
}

static const SkinTextures *find_textures(const TreePass *pass, const TreeSkin *skin) {
    for (size_t i = 0; pass && skin && i < pass->layer_count; i++) {
        const TreeSkin *held = pass->textures[i].skin;
        if (held && held->leaves.pixels == skin->leaves.pixels &&
            held->alpha_cutoff == skin->alpha_cutoff) {
            return &pass->textures[i];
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

static bool load_variant(TreePass *pass, int number, const TreePass *earlier, weald_error *error) {
    Variant *variant = &pass->variants[number];
    const Variant *old = find_variant(earlier, variant->tree);
    if (!old) {
        return tree_model_create(&variant->model, variant->tree, error);
    }
    variant->model = old->model;
    const bool same_pictures = pass->impostors.atlas.color == earlier->impostors.atlas.color &&
                               old == &earlier->variants[number] &&
                               look_alike(old->textures, variant->textures);
    variant->unbaked = same_pictures ? old->unbaked : VIEWS_LEVEL;
    return true;
}

static bool load_layer(TreePass *pass, const Layer *layer, const TreePass *earlier,
                       weald_error *error) {
    SkinTextures *textures = &pass->textures[layer - pass->tiles.world->layers];
    const SkinTextures *old = find_textures(earlier, &layer->skin);
    if (old) {
        *textures = *old;
        textures->skin = &layer->skin;
    }
    bool loaded = old || skin_textures_create(textures, &layer->skin, pass->quality, error);
    for (int i = 0; loaded && i < layer->variant_count; i++) {
        const int number = layer->first_variant + i;
        pass->variant_count = number + 1;
        pass->variants[number].tree = &layer->trees[i];
        pass->variants[number].textures = textures;
        loaded = load_variant(pass, number, earlier, error);
    }
    return loaded;
}

TreePass *tree_pass_create(const Frame *frame, const Layer *only, const TreePass *earlier,
                           weald_error *error) {
    const World *world = frame->world;
    TreePass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    pass->quality = frame->quality;
    pass->textures = allocate(world->layer_count, sizeof *pass->textures, error);
    pass->layer_count = pass->textures ? world->layer_count : 0;
    bool made = pass->textures &&
                plant_tiles_create(&pass->tiles, world, only, frame_tree_reach(frame), error) &&
                impostor_pass_create(&pass->impostors, &pass->tiles, frame->quality,
                                     earlier ? &earlier->impostors.atlas : NULL, error);
    for (size_t i = 0; made && i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (only ? layer == only : layer->kind == LAYER_TREE) {
            made = load_layer(pass, layer, earlier, error);
        }
    }
    if (!made) {
        tree_pass_destroy(pass, earlier);
        return NULL;
    }
    return pass;
}

static void bake_part(TreePass *pass, Frame *frame, ImpostorPart part) {
    const Tally tally = frame->tally;
    for (int i = 0; i < pass->variant_count; i++) {
        Variant *variant = &pass->variants[i];
        if (variant->tree && variant->unbaked == part) {
            const ImpostorSitter sitter = {variant->tree, &variant->model, variant->textures,
                                           pass->impostors.sizes[i]};
            impostor_atlas_bake(&pass->impostors.atlas, frame, i, part, &sitter);
            variant->unbaked++;
        }
    }
    frame->tally = tally; /* it is no part of a frame */
}

void tree_pass_bake(TreePass *pass, Frame *frame) {
    bake_part(pass, frame, VIEWS_LEVEL);
}

/* Fills all but the instance. */
static NearTree place_tree(const TreePass *pass, const Frame *frame, const Plant *plant) {
    const float with_sway = 1.1f;
    const int number = frame->world->layers[plant->layer].first_variant + plant->variant;
    const ImpostorSize size = pass->impostors.sizes[number];
    const float height = size.height * plant->scale;
    const Vec3 middle = vec3_add(frame_from_eye(frame, plant->position), vec3(0, 0.5f * height, 0));
    return (NearTree){
        .middle = middle,
        .radius = with_sway * vec3_length(vec3(size.radius * plant->scale, 0.5f * height, 0.0f)),
        .range = vec3_length(middle) / (height * pass->mesh_reach),
    };
}

static bool shows_impostor_from_above(const TreePass *pass, const Frame *frame, ChosenTile chosen) {
    const PlantTile *tile = &pass->tiles.tiles[chosen.slot];
    const bool may = plant_tiles_seen(&pass->tiles, chosen.slot, LENS_CAMERA) &&
                     frame->eye.y - tile->feet.low > ABOVE_FOR_CAMERA * chosen.distance;
    for (size_t i = 0; may && i < tile->plants.count; i++) {
        const NearTree tree = place_tree(pass, frame, &tile->plants.items[i]);
        if (tree.range > IMPOSTOR_FROM &&
            -tree.middle.y > ABOVE_FOR_CAMERA * vec3_length(tree.middle)) {
            return true;
        }
    }
    return false;
}

void tree_pass_finish_impostors(TreePass *pass, Frame *frame) {
    if (!pass->seen_from_above) {
        pass->seen_from_above = sun_direction(&frame->world->def.sun).y > ABOVE_FOR_SUN;
        for (size_t i = 0; !pass->seen_from_above && i < pass->tiles.chosen.count; i++) {
            pass->seen_from_above =
                shows_impostor_from_above(pass, frame, pass->tiles.chosen.items[i]);
        }
    }
    if (pass->seen_from_above) {
        bake_part(pass, frame, VIEWS_FROM_ABOVE);
    }
    impostor_atlas_finish(&pass->impostors.atlas);
}

static bool has_meshes(const Frame *frame, LensId lens) {
    return frame->lenses[lens].used && !frame->lenses[lens].still && lens != LENS_MIRROR;
}

static bool shows_as_mesh(const Frame *frame, const NearTree *tree) {
    for (LensId lens = 0; tree->range < 1.0f && lens < LENS_COUNT; lens++) {
        if (has_meshes(frame, lens) &&
            lens_sees_sphere(&frame->lenses[lens], tree->middle, tree->radius)) {
            return true;
        }
    }
    return false;
}

static bool find_near_trees(TreePass *pass, const Frame *frame, weald_error *error) {
    const double farthest = pass->mesh_reach * 1.1 * pass->tiles.plant_height;
    pass->near.count = 0;
    for (size_t i = 0; i < pass->tiles.chosen.count; i++) {
        const ChosenTile tile = pass->tiles.chosen.items[i];
        const PlantList *plants = &pass->tiles.tiles[tile.slot].plants;
        for (size_t k = 0; tile.distance < farthest && k < plants->count; k++) {
            const Plant *plant = &plants->items[k];
            NearTree tree = place_tree(pass, frame, plant);
            if (!shows_as_mesh(frame, &tree)) {
                continue;
            }
            tree.instance = tree_instance_of(frame, plant);
            tree.variant =
                &pass->variants[frame->world->layers[plant->layer].first_variant + plant->variant];
            if (!ARRAY_PUSH(&pass->near, tree, error)) {
                return false;
            }
        }
    }
    return true;
}

/* `cards` is the range of chances, out of 0 to 1, whose leaf cards are drawn. */
static bool add_instance(const NearTree *tree, int level, const float cards[2],
                         weald_error *error) {
    TreeInstance instance = tree->instance;
    instance.cards[0] = cards[0];
    instance.cards[1] = cards[1];
    return ARRAY_PUSH(&tree->variant->instances[level], instance, error);
}

static bool add_for_camera(const NearTree *tree, weald_inspection inspection, weald_error *error) {
    Variant *variant = tree->variant;
    if (inspection.wireframe && !variant->model.edges &&
        !tree_model_add_edges(&variant->model, variant->tree, error)) {
        return false;
    }
    if (inspection.level >= 0 && inspection.level < TREE_LEVEL_COUNT) {
        return add_instance(tree, inspection.level, (float[]){0.0f, 1.0f}, error);
    }
    int level = 0;
    while (level + 1 < (int)COUNT_OF(level_ends) && tree->range >= level_ends[level]) {
        level++;
    }
    const float gone =
        clampf((tree->range / level_ends[level] - FADE_FROM) / (1 - FADE_FROM), 0, 1);
    return add_instance(tree, level, (float[]){gone, 1.0f}, error) &&
           (gone == 0.0f || level + 1 == TREE_LEVEL_COUNT ||
            add_instance(tree, level + 1, (float[]){0.0f, gone}, error));
}

static bool gather_lens(TreePass *pass, Frame *frame, LensId lens, weald_error *error) {
    /* A shadow is blurred, so a coarser mesh casts it. */
    const int shadow_level = lens == LENS_FIRST_CASCADE ? frame->quality->near_shadow_level : 2;
    bool gathered = true;
    for (size_t i = 0; gathered && has_meshes(frame, lens) && i < pass->near.count; i++) {
        const NearTree *tree = &pass->near.items[i];
        if (lens_sees_sphere(&frame->lenses[lens], tree->middle, tree->radius)) {
            gathered = lens == LENS_CAMERA
                           ? add_for_camera(tree, frame->inspection, error)
                           : add_instance(tree, shadow_level, (float[]){0.0f, 1.0f}, error);
        }
    }
    for (int i = 0; i < pass->variant_count; i++) {
        Variant *variant = &pass->variants[i];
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
    /* The impostor takes over once its picture is about as fine as the screen. However small the
     * screen, a tree that fills it is drawn in full. */
    const float least_reach = 5.0f * frame->quality->detail;
    const float magnified = 1.1f / MIN(frame->quality->detail, 1.0f);
    const float pixels = magnified * 0.5f * (float)pass->impostors.atlas.height;
    pass->mesh_reach = MAX(1.0f / (pixels * frame->pixel_angle), least_reach);

    bool gathered = plant_tiles_choose(&pass->tiles, frame, ALL_LENSES, error) &&
                    impostor_pass_gather(&pass->impostors, frame, error) &&
                    find_near_trees(pass, frame, error);
    for (LensId lens = 0; gathered && lens < LENS_COUNT; lens++) {
        gathered = gather_lens(pass, frame, lens, error);
    }
    return gathered;
}

static void draw_part(const TreePass *pass, Frame *frame, LensId lens, ProgramId program,
                      weald_tree_part part) {
    const SkinTextures *in_use = NULL;
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int i = 0; i < pass->variant_count; i++) {
            const Variant *variant = &pass->variants[i];
            const IndexRange range = variant->model.ranges[level][part];
            if (variant->batches[lens][level].count == 0 || range.count == 0) {
                continue;
            }
            if (variant->textures != in_use) {
                in_use = variant->textures;
                skin_textures_use(in_use, frame, program, part);
            }
            frame_draw(frame, &variant->model.geometry, range, variant->batches[lens][level]);
        }
    }
}

/* As plain bark, so that the wires sway and take the light. */
static void draw_wires(const TreePass *pass, Frame *frame, weald_tree_part part) {
    const Vec3 tint = part == WEALD_PART_LEAVES ? vec3(0.2f, 0.6f, 0.1f) : vec3(1.5f, 0.5f, 0.1f);
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int i = 0; i < pass->variant_count; i++) {
            const Variant *variant = &pass->variants[i];
            const TreeModel *model = &variant->model;
            const Batch batch = variant->batches[LENS_CAMERA][level];
            if (batch.count > 0 && model->ranges[level][part].count > 0) {
                skin_textures_use(variant->textures, frame, PROGRAM_BARK, WEALD_PART_BARK);
                glUniform4f(frame->programs->all[PROGRAM_BARK].material, tint.x, tint.y, tint.z, 0);
                frame_draw_edges(frame, &model->geometry, model->edges, model->ranges[level][part],
                                 batch);
            }
        }
    }
}

void tree_pass_draw(const TreePass *pass, Frame *frame, LensId lens) {
    if (lens == LENS_CAMERA && frame->inspection.wireframe) {
        for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
            draw_wires(pass, frame, part);
        }
        return;
    }
    const bool shadow = lens_is_cascade(lens);
    if (!shadow) {
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }
    draw_part(pass, frame, lens, shadow ? PROGRAM_LEAVES_SHADOW : PROGRAM_LEAVES,
              WEALD_PART_LEAVES);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);

    const ProgramId wood = shadow ? PROGRAM_BARK_SHADOW : PROGRAM_BARK;
    glEnable(GL_CULL_FACE);
    draw_part(pass, frame, lens, wood, WEALD_PART_BARK);
    draw_part(pass, frame, lens, wood, WEALD_PART_TRELLIS);
    glDisable(GL_CULL_FACE);
}

void tree_pass_draw_impostors(const TreePass *pass, Frame *frame, LensId lens) {
    if (!lens_is_cascade(lens)) {
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }
    impostor_pass_draw(&pass->impostors, frame, lens,
                       has_meshes(frame, lens) ? pass->mesh_reach : 0);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

size_t tree_pass_count_seen(const TreePass *pass, const Frame *frame) {
    size_t count = 0;
    for (size_t i = 0; i < pass->tiles.chosen.count; i++) {
        const PlantList *plants = &pass->tiles.tiles[pass->tiles.chosen.items[i].slot].plants;
        for (size_t k = 0; k < plants->count; k++) {
            const NearTree tree = place_tree(pass, frame, &plants->items[k]);
            count += vec3_length(tree.middle) < pass->tiles.reach &&
                     lens_sees_sphere(&frame->lenses[LENS_CAMERA], tree.middle, tree.radius);
        }
    }
    return count;
}

void tree_pass_destroy(TreePass *pass, const TreePass *survivor) {
    if (!pass) {
        return;
    }
    for (int i = 0; i < pass->variant_count; i++) {
        if (!find_variant(survivor, pass->variants[i].tree)) {
            tree_model_release(&pass->variants[i].model);
        }
        for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
            free(pass->variants[i].instances[level].items);
        }
    }
    for (size_t i = 0; i < pass->layer_count; i++) {
        if (!find_textures(survivor, pass->textures[i].skin)) {
            skin_textures_release(&pass->textures[i]);
        }
    }
    if (survivor && survivor->impostors.atlas.color == pass->impostors.atlas.color) {
        pass->impostors.atlas = (ImpostorAtlas){0};
    }
    impostor_pass_release(&pass->impostors);
    plant_tiles_release(&pass->tiles);
    free(pass->textures);
    free(pass->near.items);
    free(pass);
}
