#include "render/vegetation/trees/tree_pass.h"

#include "render/vegetation/trees/tree_cache.h"
#include "render/vegetation/trees/tree_seasons.h"
#include "render/vegetation/trees/tree_sway.h"
#include "world/placement/canopy.h"

/* A level lasts out to this share of the meshes' reach, where the impostor takes over. */
static const float level_ends[TREE_LEVEL_COUNT] = {0.55f, 0.78f, 1.0f};

/* In a close wood trees hide each other, so the finer levels end this much sooner. */
#define CLOSE_WOOD_ENDS 0.5f
#define CLOSE_WOOD_SKY 0.55f /* the share of the sky that such a wood leaves */
#define OPEN_WOOD_SKY 0.8f

#define FADE_FROM 0.88f    /* share of a level's end at which it starts to give way */
#define IMPOSTOR_FROM 0.7f /* share of the meshes' reach within which no impostor shows */
#define SHADOW_LEVEL 2     /* of detail: a shadow is blurred, so a coarse mesh casts it */

/* After the levels of detail comes the mesh that casts in the first cascade. Its wood is the very
 * wood that is seen, as any other would streak a trunk with its shadow. */
#define NEAR_CASTER TREE_LEVEL_COUNT

/* In the order in which they are drawn: leaves hide most. */
static const weald_tree_part part_order[] = {WEALD_PART_LEAVES, WEALD_PART_BARK,
                                             WEALD_PART_BARE_WOOD, WEALD_PART_TRELLIS};

/* A tree that is near enough to be a mesh. */
typedef struct NearTree {
    MeshInstance instance;
    int variant; /* of the cache */
    Vec3 middle;
    float radius;
    float range;   /* its distance, as a share of the impostor's */
    ViewSet views; /* that see it */
} NearTree;

typedef struct TreePass {
    PlantTiles tiles;
    ImpostorPass impostors;
    TreeCache cache;
    TreeSeasons seasons;
    MeshSet meshes; /* see mesh_of() */
    ARRAY_OF(NearTree) near;
    int impostor_rows; /* of views, that the camera or the sun has needed */
    float mesh_reach;  /* in heights of a tree */
} TreePass;

/* The finest levels come first, so that what is near is drawn first. */
static InstancedMesh *mesh_of(const TreePass *pass, int level, int variant) {
    return &pass->meshes.meshes[level * pass->cache.variant_count + variant];
}

static TreeModel *model_of(CachedTree *variant, int wood_level) {
    return wood_level == 0 ? &variant->fine : &variant->coarse;
}

static bool describe_mesh(InstancedMesh *mesh, CachedTree *variant, int wood_level, int leaf_level,
                          weald_error *error) {
    const TreeModel *model = model_of(variant, wood_level);
    mesh->geometry = &model->geometry;
    mesh->height = variant->tree->high.y;
    bool described = true;
    for (size_t i = 0; described && i < COUNT_OF(part_order); i++) {
        const int level = part_order[i] == WEALD_PART_LEAVES ? leaf_level : wood_level;
        const MeshPart part = {model->ranges[level][part_order[i]],
                               tree_part_material(variant->textures, part_order[i])};
        described = ARRAY_PUSH(&mesh->parts, part, error);
    }
    return described;
}

static bool describe_meshes(TreePass *pass, const Quality *quality, weald_error *error) {
    const int count = pass->cache.variant_count;
    bool described = mesh_set_create(&pass->meshes, (size_t)count * (NEAR_CASTER + 1), error);
    for (int i = 0; described && i < count; i++) {
        CachedTree *variant = &pass->cache.variants[i];
        for (int level = 0; described && variant->tree && level <= NEAR_CASTER; level++) {
            const bool casts = level == NEAR_CASTER;
            described = describe_mesh(mesh_of(pass, level, i), variant, casts ? 0 : level,
                                      casts ? quality->near_shadow_level : level, error);
        }
    }
    return described;
}

/* Leaves are the first part of each mesh. */
static void dress_for_seasons(TreePass *pass, const World *world) {
    for (size_t i = 0; i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        for (int k = 0; pass->cache.skins[i].textures.skin && k < layer->variant_count; k++) {
            for (int level = 0; level <= NEAR_CASTER; level++) {
                MeshPart *leaves = mesh_of(pass, level, layer->first_variant + k)->parts.items;
                tree_seasons_dress(&pass->seasons, i, &leaves->material);
            }
        }
    }
}

static bool start_seasons(TreePass *pass, const Frame *frame, const TreeSeasons *earlier,
                          weald_error *error) {
    if (!tree_seasons_create(&pass->seasons, &pass->cache, frame, earlier, error)) {
        tree_seasons_release(&pass->seasons, earlier);
        return false;
    }
    dress_for_seasons(pass, frame->world);
    return true;
}

static void destroy(void *state, const void *surviving) {
    TreePass *pass = state;
    const TreePass *survivor = surviving;
    mesh_set_release(&pass->meshes);
    tree_seasons_release(&pass->seasons, survivor ? &survivor->seasons : NULL);
    tree_cache_release(&pass->cache, survivor ? &survivor->cache : NULL);
    if (survivor && survivor->impostors.atlas.color == pass->impostors.atlas.color) {
        pass->impostors.atlas = (ImpostorAtlas){0};
    }
    impostor_pass_release(&pass->impostors);
    plant_tiles_release(&pass->tiles);
    free(pass->near.items);
    free(pass);
}

static void *create(const Frame *frame, const void *earlier_state, weald_error *error) {
    const TreePass *earlier = earlier_state;
    TreePass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    const bool had_seasons = earlier && earlier->seasons.skins;
    const bool made = tree_tiles_create(&pass->tiles, frame->world, frame->subject,
                                        frame_tree_reach(frame), error) &&
                      impostor_pass_create(&pass->impostors, &pass->tiles, frame->quality,
                                           earlier ? &earlier->impostors.atlas : NULL, error) &&
                      tree_cache_create(&pass->cache, &pass->impostors, frame->quality,
                                        earlier ? &earlier->cache : NULL, error) &&
                      describe_meshes(pass, frame->quality, error) &&
                      (!had_seasons || start_seasons(pass, frame, &earlier->seasons, error));
    if (!made) {
        destroy(pass, earlier);
        return NULL;
    }
    return pass;
}

static void inherit(void *state, void *earlier_state) {
    TreePass *pass = state;
    TreePass *earlier = earlier_state;
    plant_tiles_inherit(&pass->tiles, &earlier->tiles);
    impostor_pass_inherit(&pass->impostors, &earlier->impostors);
    tree_cache_inherit(&pass->cache, &earlier->cache);
}

static void refresh(void *state, Frame *frame, unsigned stale) {
    TreePass *pass = state;
    if (stale & STALE_PLANTS) {
        plant_tiles_outdate(&pass->tiles, frame->edited->trees, stale & STALE_SHAPE);
        /* An edit also moves coarse ground that is far from it, and so the trees on that. */
        pass->impostors.is_outdated |= (stale & STALE_SHAPE) != 0;
    }
}

static void list_caches(void *state, TileCaches *caches) {
    caches->items[caches->count++] = &((TreePass *)state)->tiles.cache;
}

/* Fills all but the instance. */
static NearTree place_tree(const TreePass *pass, const Frame *frame, const Plant *plant) {
    const float with_sway = 1.1f;
    const int number = frame->world->layers[plant->layer].first_variant + plant->variant;
    const ImpostorSize size = pass->impostors.sizes[number];
    const float height = size.height * plant->scale;
    const Vec3 middle = vec3_add(frame_from_eye(frame, plant->position), vec3(0, 0.5f * height, 0));
    const Tree *tree = plant_tree(frame->world, plant);
    const float span = tree_lies_low(tree) ? tree_low_size(tree) * plant->scale : height;
    return (NearTree){
        .variant = number,
        .middle = middle,
        .radius = with_sway * vec3_length(vec3(size.radius * plant->scale, 0.5f * height, 0.0f)),
        .range = vec3_length(middle) / (span * pass->mesh_reach),
    };
}

/* The sine of the steepest angle at which the camera looks down on one of a tile's impostors, or
 * `steepest` if that is more. */
static float steepest_view_in(const TreePass *pass, const Frame *frame, ChosenTile chosen,
                              float steepest) {
    const PlantTile *tile = &pass->tiles.tiles[chosen.slot];
    const bool may = plant_tiles_seen(&pass->tiles, chosen.slot, VIEW_CAMERA) &&
                     frame->eye.y - tile->feet.low > steepest * chosen.distance;
    for (size_t i = 0; may && i < tile->plants.count; i++) {
        const NearTree tree = place_tree(pass, frame, &tile->plants.items[i]);
        const float height =
            pass->impostors.sizes[tree.variant].height * tile->plants.items[i].scale;
        const Vec3 card = vec3_sub(tree.middle, vec3(0, IMPOSTOR_FOOT_MARGIN * height, 0));
        if (tree.range > IMPOSTOR_FROM && pass->cache.subjects[tree.variant].tree) {
            steepest = MAX(steepest, -card.y / vec3_length(card));
        }
    }
    return steepest;
}

/* Bakes the rows of views that this frame shows. Many scenes never show their trees from above, so
 * a further row is begun, a little each frame, only once the camera has nearly risen to it. */
static bool bake_impostors(TreePass *pass, const Frame *frame, weald_error *error) {
    const float nearly = 0.7f;
    /* A sun that runs would call for each row in the middle of its morning, with a hitch. */
    const SunDef *sun = &frame->world->def.sun;
    const int for_sun = impostor_rows_for_sun(sun_runs(sun) ? 1.0f : frame->shadow_direction.y);
    pass->impostor_rows = MAX(pass->impostor_rows, for_sun);
    bool is_near_next = false;
    if (pass->impostor_rows < IMPOSTOR_ROWS) {
        const float near_next = nearly * impostor_row_start(pass->impostor_rows);
        float steepest = near_next;
        for (size_t i = 0; i < pass->tiles.chosen.count; i++) {
            steepest = steepest_view_in(pass, frame, pass->tiles.chosen.items[i], steepest);
        }
        pass->impostor_rows = MAX(pass->impostor_rows, impostor_rows_for_camera(steepest));
        is_near_next = steepest > near_next;
    }
    const ImpostorOrder order = {pass->cache.subjects, pass->impostor_rows,
                                 .begins_next = is_near_next && frame->prefetching,
                                 .keeps_old = frame->keeps_outdated};
    return impostor_atlas_bake(&pass->impostors.atlas, &order, frame->world->jobs, error);
}

static bool follow_season(TreePass *pass, const Frame *frame, weald_error *error) {
    if (!feature_is_in(frame->programs->options.features, FEATURE_SEASONS)) {
        return true;
    }
    return (pass->seasons.skins || start_seasons(pass, frame, NULL, error)) &&
           tree_seasons_update(&pass->seasons, &pass->cache, frame, pass->impostor_rows, error);
}

static ViewSet views_with_meshes(const Frame *frame) {
    return frame_moving_views(frame) & ~view_set(VIEW_MIRROR);
}

/* The share of the sky that the wood around a tree leaves. It is kept in the tree's tile. */
static float sky_around(const Frame *frame, Plant *plant) {
    if (plant->shade == 0 && !frame->subject) {
        const Point place = {plant->position.x, plant->position.z};
        const GroundSpot spot = ground_spot(&frame->world->ground, place.x, place.z);
        plant->shade = MAX(to_byte(canopy_shelter(frame->world, place, spot).shade), 1);
    }
    return 1.0f - (float)plant->shade / UINT8_MAX;
}

static bool find_near_trees(TreePass *pass, const Frame *frame, weald_error *error) {
    const double with_margin = 1.1; /* an impostor is a little taller than its tree */
    const double farthest = pass->mesh_reach * with_margin * pass->tiles.plant_height;
    const ViewSet among = views_with_meshes(frame);
    pass->near.count = 0;
    for (size_t i = 0; i < pass->tiles.chosen.count; i++) {
        const ChosenTile tile = pass->tiles.chosen.items[i];
        const PlantList *plants = &pass->tiles.tiles[tile.slot].plants;
        for (size_t k = 0; tile.distance < farthest && k < plants->count; k++) {
            Plant *plant = &plants->items[k];
            NearTree tree = place_tree(pass, frame, plant);
            tree.views = tree.range < 1.0f
                             ? frame_views_seeing_sphere(frame, among, tree.middle, tree.radius)
                             : 0;
            if (!tree.views) {
                continue;
            }
            tree.instance = tree_instance_of(frame, plant);
            tree.instance.first_record = (float)tree.variant;
            tree.instance.sky = sky_around(frame, plant);
            if (!ARRAY_PUSH(&pass->near, tree, error)) {
                return false;
            }
        }
    }
    return true;
}

/* `lod` is as in tree.vert. */
static bool add_instance(TreePass *pass, const NearTree *tree, int level, float lod,
                         weald_error *error) {
    MeshInstance instance = tree->instance;
    instance.lod = lod;
    return instanced_mesh_queue(mesh_of(pass, level, tree->variant), view_set(VIEW_CAMERA),
                                &instance, error);
}

static float level_end(const NearTree *tree, int level) {
    const float closeness = smoothstepf(OPEN_WOOD_SKY, CLOSE_WOOD_SKY, tree->instance.sky);
    return level_ends[level] *
           (level + 1 < TREE_LEVEL_COUNT ? lerpf(1.0f, CLOSE_WOOD_ENDS, closeness) : 1.0f);
}

static bool add_for_camera(TreePass *pass, const NearTree *tree, weald_inspection inspection,
                           weald_error *error) {
    if (inspection.level >= 0 && inspection.level < TREE_LEVEL_COUNT) {
        return add_instance(pass, tree, inspection.level, 0.0f, error);
    }
    int level = 0;
    while (level + 1 < TREE_LEVEL_COUNT && tree->range >= level_end(tree, level)) {
        level++;
    }
    const float gone =
        clampf((tree->range / level_end(tree, level) - FADE_FROM) / (1 - FADE_FROM), 0, 1);
    return add_instance(pass, tree, level, gone, error) &&
           (gone == 0.0f || level + 1 == TREE_LEVEL_COUNT ||
            add_instance(pass, tree, level + 1, -gone, error));
}

static bool add_for_views(TreePass *pass, const Frame *frame, const NearTree *tree,
                          weald_error *error) {
    const bool is_close =
        vec3_length(tree->middle) < tree->radius + frame->quality->cascade_ends[0];
    const ViewSet cascades = tree->views & ~view_set(VIEW_CAMERA);
    const ViewSet fine = is_close ? cascades & view_set(VIEW_FIRST_CASCADE) : 0;
    return instanced_mesh_queue(mesh_of(pass, NEAR_CASTER, tree->variant), fine, &tree->instance,
                                error) &&
           instanced_mesh_queue(mesh_of(pass, SHADOW_LEVEL, tree->variant), cascades & ~fine,
                                &tree->instance, error) &&
           (!view_is_in(tree->views, VIEW_CAMERA) ||
            add_for_camera(pass, tree, frame->inspection, error));
}

/* Loads what the queued instances of a variant need. */
static bool load_models(TreePass *pass, const Frame *frame, int number, weald_error *error) {
    CachedTree *variant = &pass->cache.variants[number];
    const bool is_close = mesh_of(pass, 0, number)->queued[VIEW_CAMERA].count > 0 ||
                          mesh_of(pass, NEAR_CASTER, number)->queued[VIEW_FIRST_CASCADE].count > 0;
    bool loaded = !is_close || tree_cache_use_fine(variant, frame->number, error);
    for (int level = 0; loaded && frame->inspection.wireframe && level < TREE_LEVEL_COUNT;
         level++) {
        TreeModel *model = model_of(variant, level);
        loaded = model->edges || mesh_of(pass, level, number)->queued[VIEW_CAMERA].count == 0 ||
                 tree_model_add_edges(model, variant->tree, error);
    }
    return loaded;
}

/* The impostor takes over once its picture is about as fine as the screen. However small the
 * screen, a tree that fills it is drawn in full. */
static float find_mesh_reach(const TreePass *pass, const Frame *frame) {
    const float least_reach = 5.0f * frame->quality->detail;
    const float magnified = 1.1f / MIN(frame->quality->detail, 1.0f); /* pixels to a texel */
    const float pixels = magnified * (float)pass->impostors.atlas.view_height;
    return MAX(1.0f / (pixels * frame->pixel_angle), least_reach);
}

static bool gather(void *state, Frame *frame, weald_error *error) {
    TreePass *pass = state;
    pass->mesh_reach = find_mesh_reach(pass, frame);
    bool gathered = plant_tiles_choose(&pass->tiles, frame, ALL_VIEWS, error) &&
                    impostor_pass_gather(&pass->impostors, frame, error) &&
                    bake_impostors(pass, frame, error) && follow_season(pass, frame, error) &&
                    find_near_trees(pass, frame, error);
    for (size_t i = 0; gathered && i < pass->near.count; i++) {
        gathered = add_for_views(pass, frame, &pass->near.items[i], error);
    }
    tree_cache_trim(&pass->cache, frame->number);
    for (int i = 0; gathered && i < pass->cache.variant_count; i++) {
        gathered = load_models(pass, frame, i, error);
    }
    return mesh_set_flush(&pass->meshes, frame, error) && gathered;
}

/* As plain bark, so that the wires sway and take the light. */
static void draw_wires(const InstancedMesh *mesh, const CachedTree *variant, GLuint edges,
                       Frame *frame) {
    const Vec3 leaf_color = {0.2f, 0.6f, 0.1f};
    const Vec3 wood_color = {1.5f, 0.5f, 0.1f};
    const Batch batch = mesh->batches[VIEW_CAMERA];
    for (size_t i = 0; batch.count > 0 && i < COUNT_OF(part_order); i++) {
        MeshMaterial wire = tree_part_material(variant->textures, WEALD_PART_TRELLIS);
        wire.tint = part_order[i] == WEALD_PART_LEAVES ? leaf_color : wood_color;
        program_set_float(mesh_material_use(&wire, frame, wire.lit), UNIFORM_MESH_HEIGHT,
                          mesh->height);
        frame_draw_edges(frame, mesh->geometry, edges, mesh->parts.items[i].range, batch);
    }
}

void tree_pass_draw(void *state, Frame *frame, ViewId view) {
    TreePass *pass = state;
    if (view != VIEW_CAMERA || !frame->inspection.wireframe) {
        mesh_set_draw(&pass->meshes, frame, view);
        return;
    }
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int i = 0; i < pass->cache.variant_count; i++) {
            CachedTree *variant = &pass->cache.variants[i];
            draw_wires(mesh_of(pass, level, i), variant, model_of(variant, level)->edges, frame);
        }
    }
}

void tree_pass_draw_impostors(void *state, Frame *frame, ViewId view) {
    const TreePass *pass = state;
    const bool has_meshes = view_is_in(views_with_meshes(frame), view);
    const float near = has_meshes ? pass->mesh_reach : 0;
    impostor_pass_draw(&pass->impostors, frame, view, near, NULL);
    if (pass->seasons.has_bare) {
        impostor_pass_draw(&pass->impostors, frame, view, near, &pass->seasons.bare_atlas);
    }
}

size_t tree_pass_count_seen(const void *state, const Frame *frame) {
    const TreePass *pass = state;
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

const Pass tree_pass = {
    .made_anew = STALE_PLANTS,
    .in_cutouts = true,
    .create = create,
    .inherit = inherit,
    .refresh = refresh,
    .list_caches = list_caches,
    .gather = gather,
    .destroy = destroy,
};
