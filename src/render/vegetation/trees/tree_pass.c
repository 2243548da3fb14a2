#include "render/vegetation/trees/tree_pass.h"

#include "render/vegetation/trees/tree_cache.h"
#include "render/vegetation/trees/tree_sway.h"

/* A level lasts out to this share of the meshes' reach, where the impostor takes over. */
static const float level_ends[TREE_LEVEL_COUNT] = {0.55f, 0.78f, 1.0f};

#define FADE_FROM 0.88f    /* share of a level's end at which it starts to give way */
#define IMPOSTOR_FROM 0.7f /* share of the meshes' reach within which no impostor shows */
#define SHADOW_LEVEL 2     /* of detail: a shadow is blurred, so a coarse mesh casts it */

/* What a frame draws of one variant. */
typedef struct VariantDraws {
    ARRAY_OF(TreeInstance) instances[TREE_LEVEL_COUNT]; /* for the view being gathered */
    Batch batches[VIEW_COUNT][TREE_LEVEL_COUNT];
} VariantDraws;

/* A tree that is near enough to be a mesh. */
typedef struct NearTree {
    TreeInstance instance;
    int variant; /* of the cache */
    Vec3 middle;
    float radius;
    float range; /* its distance, as a share of the impostor's */
} NearTree;

struct TreePass {
    PlantTiles tiles;
    ImpostorPass impostors;
    TreeCache cache;
    VariantDraws draws[MAX_TREE_VARIANTS];
    ARRAY_OF(NearTree) near;
    bool seen_from_above; /* an impostor has been, by the camera or the sun */
    float mesh_reach;     /* in heights of a tree */
};

TreePass *tree_pass_create(const Frame *frame, const Layer *only, const TreePass *earlier,
                           weald_error *error) {
    TreePass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    const bool made =
        plant_tiles_create(&pass->tiles, frame->world, only, frame_tree_reach(frame), error) &&
        impostor_pass_create(&pass->impostors, &pass->tiles, frame->quality,
                             earlier ? &earlier->impostors.atlas : NULL, error) &&
        tree_cache_create(&pass->cache, &pass->impostors, frame->quality,
                          earlier ? &earlier->cache : NULL, error);
    if (!made) {
        tree_pass_destroy(pass, earlier);
        return NULL;
    }
    return pass;
}

void tree_pass_bake(TreePass *pass, Frame *frame) {
    tree_cache_bake(&pass->cache, &pass->impostors, frame, VIEWS_LEVEL);
}

/* Fills all but the instance. */
static NearTree place_tree(const TreePass *pass, const Frame *frame, const Plant *plant) {
    const float with_sway = 1.1f;
    const int number = frame->world->layers[plant->layer].first_variant + plant->variant;
    const ImpostorSize size = pass->impostors.sizes[number];
    const float height = size.height * plant->scale;
    const Vec3 middle = vec3_add(frame_from_eye(frame, plant->position), vec3(0, 0.5f * height, 0));
    return (NearTree){
        .variant = number,
        .middle = middle,
        .radius = with_sway * vec3_length(vec3(size.radius * plant->scale, 0.5f * height, 0.0f)),
        .range = vec3_length(middle) / (height * pass->mesh_reach),
    };
}

static bool shows_impostor_from_above(const TreePass *pass, const Frame *frame, ChosenTile chosen) {
    const PlantTile *tile = &pass->tiles.tiles[chosen.slot];
    const bool may = plant_tiles_seen(&pass->tiles, chosen.slot, VIEW_CAMERA) &&
                     frame->eye.y - tile->feet.low > ABOVE_FOR_CAMERA * chosen.distance;
    for (size_t i = 0; may && i < tile->plants.count; i++) {
        const NearTree tree = place_tree(pass, frame, &tile->plants.items[i]);
        const float height =
            pass->impostors.sizes[tree.variant].height * tile->plants.items[i].scale;
        const Vec3 card = vec3_sub(tree.middle, vec3(0, FOOT_MARGIN * height, 0));
        if (tree.range > IMPOSTOR_FROM && -card.y > ABOVE_FOR_CAMERA * vec3_length(card)) {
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
        tree_cache_bake(&pass->cache, &pass->impostors, frame, VIEWS_FROM_ABOVE);
    }
    impostor_atlas_finish(&pass->impostors.atlas);
}

static bool has_meshes(const Frame *frame, ViewId view) {
    return frame->views[view].used && !frame->views[view].still && view != VIEW_MIRROR;
}

static bool shows_as_mesh(const Frame *frame, const NearTree *tree) {
    for (ViewId view = 0; tree->range < 1.0f && view < VIEW_COUNT; view++) {
        if (has_meshes(frame, view) &&
            view_sees_sphere(&frame->views[view], tree->middle, tree->radius)) {
            return true;
        }
    }
    return false;
}

static bool find_near_trees(TreePass *pass, const Frame *frame, weald_error *error) {
    const double with_margin = 1.1; /* an impostor is a little taller than its tree */
    const double farthest = pass->mesh_reach * with_margin * pass->tiles.plant_height;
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
            if (!ARRAY_PUSH(&pass->near, tree, error)) {
                return false;
            }
        }
    }
    return true;
}

/* Its leaf cards are drawn if their chance, 0 to 1, lies between `from` and `to`. */
static bool add_instance(TreePass *pass, const NearTree *tree, int level, float from, float to,
                         weald_error *error) {
    TreeInstance instance = tree->instance;
    instance.cards[0] = from;
    instance.cards[1] = to;
    return ARRAY_PUSH(&pass->draws[tree->variant].instances[level], instance, error);
}

static bool add_for_camera(TreePass *pass, const NearTree *tree, weald_inspection inspection,
                           weald_error *error) {
    CachedTree *variant = &pass->cache.variants[tree->variant];
    if (inspection.wireframe && !variant->model.edges &&
        !tree_model_add_edges(&variant->model, variant->tree, error)) {
        return false;
    }
    if (inspection.level >= 0 && inspection.level < TREE_LEVEL_COUNT) {
        return add_instance(pass, tree, inspection.level, 0.0f, 1.0f, error);
    }
    int level = 0;
    while (level + 1 < TREE_LEVEL_COUNT && tree->range >= level_ends[level]) {
        level++;
    }
    const float gone =
        clampf((tree->range / level_ends[level] - FADE_FROM) / (1 - FADE_FROM), 0, 1);
    return add_instance(pass, tree, level, gone, 1.0f, error) &&
           (gone == 0.0f || level + 1 == TREE_LEVEL_COUNT ||
            add_instance(pass, tree, level + 1, 0.0f, gone, error));
}

static bool gather_view(TreePass *pass, Frame *frame, ViewId view, weald_error *error) {
    const int shadow_level =
        view == VIEW_FIRST_CASCADE ? frame->quality->near_shadow_level : SHADOW_LEVEL;
    bool gathered = true;
    for (size_t i = 0; gathered && has_meshes(frame, view) && i < pass->near.count; i++) {
        const NearTree *tree = &pass->near.items[i];
        if (view_sees_sphere(&frame->views[view], tree->middle, tree->radius)) {
            gathered = view == VIEW_CAMERA
                           ? add_for_camera(pass, tree, frame->inspection, error)
                           : add_instance(pass, tree, shadow_level, 0.0f, 1.0f, error);
        }
    }
    for (VariantDraws *draws = pass->draws; draws < pass->draws + pass->cache.variant_count;
         draws++) {
        for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
            gathered &= FRAME_TAKE_BATCH(frame, &draws->instances[level],
                                         &draws->batches[view][level], error);
        }
    }
    return gathered;
}

/* The impostor takes over once its picture is about as fine as the screen. However small the
 * screen, a tree that fills it is drawn in full. */
static float find_mesh_reach(const TreePass *pass, const Frame *frame) {
    const float least_reach = 5.0f * frame->quality->detail;
    const float magnified = 1.1f / MIN(frame->quality->detail, 1.0f); /* pixels to a texel */
    const float pixels = magnified * 0.5f * (float)pass->impostors.atlas.height;
    return MAX(1.0f / (pixels * frame->pixel_angle), least_reach);
}

bool tree_pass_gather(TreePass *pass, Frame *frame, weald_error *error) {
    pass->mesh_reach = find_mesh_reach(pass, frame);
    bool gathered = plant_tiles_choose(&pass->tiles, frame, ALL_VIEWS, error) &&
                    impostor_pass_gather(&pass->impostors, frame, error) &&
                    find_near_trees(pass, frame, error);
    for (ViewId view = 0; gathered && view < VIEW_COUNT; view++) {
        gathered = gather_view(pass, frame, view, error);
    }
    return gathered;
}

static void draw_part(const TreePass *pass, Frame *frame, ViewId view, ProgramId program,
                      weald_tree_part part) {
    const TreeTextures *in_use = NULL;
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int i = 0; i < pass->cache.variant_count; i++) {
            const CachedTree *variant = &pass->cache.variants[i];
            const IndexRange range = variant->model.ranges[level][part];
            const Batch batch = pass->draws[i].batches[view][level];
            if (batch.count == 0 || range.count == 0) {
                continue;
            }
            if (variant->textures != in_use) {
                in_use = variant->textures;
                tree_textures_use(in_use, frame, program, part);
            }
            frame_draw(frame, &variant->model.geometry, range, batch);
        }
    }
}

/* As plain bark, so that the wires sway and take the light. */
static void draw_wires(const TreePass *pass, Frame *frame, weald_tree_part part) {
    const Vec3 tint = part == WEALD_PART_LEAVES ? vec3(0.2f, 0.6f, 0.1f) : vec3(1.5f, 0.5f, 0.1f);
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int i = 0; i < pass->cache.variant_count; i++) {
            const CachedTree *variant = &pass->cache.variants[i];
            const TreeModel *model = &variant->model;
            const Batch batch = pass->draws[i].batches[VIEW_CAMERA][level];
            if (batch.count > 0 && model->ranges[level][part].count > 0) {
                tree_textures_use(variant->textures, frame, PROGRAM_BARK, WEALD_PART_BARK);
                glUniform4f(frame->programs->all[PROGRAM_BARK].material, tint.x, tint.y, tint.z, 0);
                frame_draw_edges(frame, &model->geometry, model->edges, model->ranges[level][part],
                                 batch);
            }
        }
    }
}

void tree_pass_draw(const TreePass *pass, Frame *frame, ViewId view) {
    if (view == VIEW_CAMERA && frame->inspection.wireframe) {
        for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
            draw_wires(pass, frame, part);
        }
        return;
    }
    const bool shadow = view_is_cascade(view);
    draw_part(pass, frame, view, shadow ? PROGRAM_LEAVES_SHADOW : PROGRAM_LEAVES,
              WEALD_PART_LEAVES);

    const ProgramId wood = shadow ? PROGRAM_BARK_SHADOW : PROGRAM_BARK;
    draw_part(pass, frame, view, wood, WEALD_PART_BARK);
    draw_part(pass, frame, view, wood, WEALD_PART_TRELLIS);
}

void tree_pass_draw_impostors(const TreePass *pass, Frame *frame, ViewId view) {
    impostor_pass_draw(&pass->impostors, frame, view,
                       has_meshes(frame, view) ? pass->mesh_reach : 0);
}

size_t tree_pass_count_seen(const TreePass *pass, const Frame *frame) {
    size_t count = 0;
    for (size_t i = 0; i < pass->tiles.chosen.count; i++) {
        const PlantList *plants = &pass->tiles.tiles[pass->tiles.chosen.items[i].slot].plants;
        for (size_t k = 0; k < plants->count; k++) {
            const NearTree tree = place_tree(pass, frame, &plants->items[k]);
            count += vec3_length(tree.middle) < pass->tiles.reach &&
                     view_sees_sphere(&frame->views[VIEW_CAMERA], tree.middle, tree.radius);
        }
    }
    return count;
}

void tree_pass_destroy(TreePass *pass, const TreePass *survivor) {
    if (!pass) {
        return;
    }
    for (int i = 0; i < pass->cache.variant_count; i++) {
        for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
            free(pass->draws[i].instances[level].items);
        }
    }
    tree_cache_release(&pass->cache, survivor ? &survivor->cache : NULL);
    if (survivor && survivor->impostors.atlas.color == pass->impostors.atlas.color) {
        pass->impostors.atlas = (ImpostorAtlas){0};
    }
    impostor_pass_release(&pass->impostors);
    plant_tiles_release(&pass->tiles);
    free(pass->near.items);
    free(pass);
}
