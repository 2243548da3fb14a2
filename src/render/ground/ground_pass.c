#include "render/ground/ground_pass.h"

#include "base/region.h"
#include "render/ground/ground_meshes.h"
#include "render/ground/ground_shaders.h"
#include "render/ground/ground_tiles.h"
#include "world/placement/canopy.h"

/* The camera has a list of instances for each shader of the ground and of the water, and one each
 * for far rivers and for skirts, and two for blocks. Other views have one each. */
#define TURF_BLOCK_LIST SHADER_COUNT
#define BARE_BLOCK_LIST (TURF_BLOCK_LIST + 1)
#define SKIRT_LIST (BARE_BLOCK_LIST + 1)
#define RIBBON_LIST (SKIRT_LIST + 1)
#define WATER_LIST (RIBBON_LIST + 1)
#define LAST_WATER_LIST (WATER_LIST + WATER_SHADER_COUNT - 1)
#define LIST_COUNT (LAST_WATER_LIST + VIEW_COUNT)

/* For any view but the camera, whose own number is that of the water's last list. */
static int list_of_view(ViewId view) {
    return LAST_WATER_LIST + (int)view;
}

typedef struct TileInstance {
    float corner[2]; /* x and z from the eye */
    float cell;      /* m */
    float level_end; /* see ground_level_end() */
    float texel[2];
    float first_vertex; /* of its quarter, in its tile */
    float first_ribbon; /* of its quarter, among its tile's records */
} TileInstance;

typedef struct GroundPass {
    const World *world;
    GroundMesh meshes[GROUND_MESH_COUNT];
    GroundMaterials materials;
    bool has_materials; /* they are up to date */
    bool is_reshaped;   /* tiles that are outdated may not meet the others */
    GroundTiles tiles;
    ARRAY_OF(TileInstance) lists[LIST_COUNT];
    Batch batches[LIST_COUNT];
} GroundPass;

static void destroy(void *state, const void *survivor) {
    (void)survivor;
    GroundPass *pass = state;
    for (GroundMeshId id = 0; id < GROUND_MESH_COUNT; id++) {
        geometry_release(&pass->meshes[id].geometry);
    }
    ground_materials_release(&pass->materials);
    tile_store_release(&pass->tiles.store);
    for (int list = 0; list < LIST_COUNT; list++) {
        free(pass->lists[list].items);
    }
    free(pass);
}

static bool update_materials(GroundPass *pass, const Frame *frame, weald_error *error) {
    pass->has_materials &= !pass->materials.has_old_litter || frame->keeps_outdated;
    pass->has_materials =
        pass->has_materials || ground_materials_update(&pass->materials, frame, error);
    return pass->has_materials;
}

static void *create(const Frame *frame, const void *earlier, weald_error *error) {
    (void)earlier;
    const World *world = frame->world;
    GroundPass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    pass->world = world;
    for (GroundMeshId id = 0; id < GROUND_MESH_COUNT; id++) {
        pass->meshes[id] = ground_mesh_create(id);
    }
    if (!update_materials(pass, frame, error) ||
        !ground_tiles_create(&pass->tiles, world, frame->quality, error)) {
        destroy(pass, NULL);
        return NULL;
    }
    return pass;
}

static void refresh(void *state, Frame *frame, unsigned stale) {
    GroundPass *pass = state;
    if (stale & STALE_GROUND) {
        ground_tiles_outdate(&pass->tiles, frame->edited->ground, stale & STALE_SHAPE);
        ground_masks_forget(&pass->materials.masks, frame->edited->masks);
        pass->has_materials = false;
        pass->is_reshaped |= (stale & STALE_SHAPE) != 0;
    }
}

static void list_caches(void *state, TileCaches *caches) {
    caches->items[caches->count++] = &((GroundPass *)state)->tiles.store.cache;
}

/* The most that the ground can rise over any run from `least` to `most` m. */
static double greatest_rise(SlopeRange slope, double least, double most) {
    return MAX(MAX(slope.least * least, slope.least * most),
               MAX(slope.most * least, slope.most * most));
}

/* The most that a point can be above the plane of any of the quarter's triangles, m. */
static double most_above_planes(const GroundQuarter *quarter, weald_region region, DVec3 point) {
    return greatest_rise(quarter->along_x, region.x0 - point.x, region.x1 - point.x) +
           greatest_rise(quarter->along_z, region.z0 - point.z, region.z1 - point.z) + point.y -
           quarter->low;
}

/* Whether ground_pass_draw() could keep any of the quarter's triangles. */
static bool faces_view(const Frame *frame, ViewId view, const GroundQuarter *quarter,
                       weald_region region) {
    if (view_is_cascade(view)) {
        const Vec3 sun = vec3_scale(frame->views[view].forward, -1.0f);
        return greatest_rise(quarter->along_x, sun.x, sun.x) +
                   greatest_rise(quarter->along_z, sun.z, sun.z) >
               sun.y;
    }
    if (view == VIEW_CAMERA && quarter->low < quarter->water.levels.high) {
        return true; /* refraction tilts what is under water */
    }
    if (view == VIEW_MIRROR && quarter->high < frame->mirror_level) {
        return false;
    }
    const DVec3 eye = dvec3_add(frame->eye, to_dvec3(frame->views[view].origin));
    return most_above_planes(quarter, region, eye) > 0.0;
}

static bool add_blocks(GroundPass *pass, const TileInstance *whole, unsigned turf_blocks,
                       weald_error *error) {
    bool added = true;
    for (int i = 0; added && i < QUARTER_BLOCKS * QUARTER_BLOCKS; i++) {
        const int column = i % QUARTER_BLOCKS * BLOCK_CELLS;
        const int row = i / QUARTER_BLOCKS * BLOCK_CELLS;
        TileInstance block = *whole;
        block.corner[0] += (float)column * block.cell;
        block.corner[1] += (float)row * block.cell;
        block.texel[0] += (float)(row * TILE_VERTICES + column);
        block.first_vertex += (float)(row * TILE_VERTICES + column);
        const int list = turf_blocks >> i & 1 ? TURF_BLOCK_LIST : BARE_BLOCK_LIST;
        added = ARRAY_PUSH(&pass->lists[list], block, error);
    }
    return added;
}

static bool add_for_camera(GroundPass *pass, const Frame *frame, weald_region region,
                           const GroundQuarter *quarter, const TileInstance *instance,
                           weald_error *error) {
    const GroundShader shader = ground_shader_for(&pass->materials, frame, region, quarter);
    if (shader == SHADER_SMOOTH && quarter->turf_blocks != 0 &&
        !ground_may_show_woods(frame, region, quarter)) {
        return add_blocks(pass, instance, quarter->turf_blocks, error);
    }
    return ARRAY_PUSH(&pass->lists[shader], *instance, error);
}

static bool add_quarter(GroundPass *pass, const Frame *frame, ChosenQuarter chosen, bool mirrored,
                        weald_error *error) {
    const GroundQuarter *quarter = &pass->tiles.tiles[chosen.slot].quarters[chosen.index];
    const weald_region region = chosen.region;
    const double cell = 2.0 * (region.x1 - region.x0) / TILE_CELLS;
    TileInstance instance = {
        .corner = {(float)(region.x0 - frame->eye.x), (float)(region.z0 - frame->eye.z)},
        .cell = (float)cell,
        .level_end = ground_level_end(frame, mirrored, cell),
        .first_ribbon = (float)ground_quarter_first_ribbon(chosen.index),
    };
    tile_store_locate(&pass->tiles.store, chosen.slot, instance.texel);
    instance.first_vertex = (float)ground_quarter_first_record(chosen.index);
    instance.texel[0] += instance.first_vertex;

    const HeightRange levels = quarter->water.levels;
    const double top = MAX(quarter->high, levels.high);
    const ViewSet views = frame_views_seeing(frame, chosen.views, region, quarter->low, top);
    bool added = true;
    for (ViewId view = 0; added && views >> view; view++) {
        if (view_is_in(views, view) && faces_view(frame, view, quarter, region)) {
            added = view == VIEW_CAMERA
                        ? add_for_camera(pass, frame, region, quarter, &instance, error)
                        : ARRAY_PUSH(&pass->lists[list_of_view(view)], instance, error);
        }
    }
    if (added && pass->is_reshaped && view_is_in(views, VIEW_CAMERA)) {
        added = ARRAY_PUSH(&pass->lists[SKIRT_LIST], instance, error);
    }
    if (added && quarter->water.has_ribbon && view_is_in(views, VIEW_CAMERA)) {
        added = ARRAY_PUSH(&pass->lists[RIBBON_LIST], instance, error);
    }
    if (added && levels.low <= levels.high &&
        frame_views_seeing(frame, views & view_set(VIEW_CAMERA), region, levels.low, levels.high)) {
        const double off_mirror =
            frame->views[VIEW_MIRROR].used
                ? MAX(levels.high - frame->mirror_level, frame->mirror_level - levels.low)
                : INFINITY;
        const WaterShader shader =
            water_shader_for(&quarter->water, &pass->world->ground, off_mirror);
        added = ARRAY_PUSH(&pass->lists[WATER_LIST + shader], instance, error);
    }
    return added;
}

static bool add_quarters(GroundPass *pass, const Frame *frame, bool mirrored, weald_error *error) {
    bool added = ground_tiles_choose(&pass->tiles, frame, mirrored, error);
    for (size_t i = 0; added && i < pass->tiles.chosen_count; i++) {
        added = add_quarter(pass, frame, pass->tiles.chosen[i], mirrored, error);
    }
    return added;
}

static bool sees_water(const GroundPass *pass) {
    size_t count = 0;
    for (int list = WATER_LIST; list <= LAST_WATER_LIST; list++) {
        count += pass->lists[list].count;
    }
    return count > 0;
}

static bool gather(void *state, Frame *frame, weald_error *error) {
    GroundPass *pass = state;
    if (!update_materials(pass, frame, error)) {
        return false;
    }
    pass->is_reshaped &= frame->keeps_outdated;
    bool gathered = add_quarters(pass, frame, false, error);
    RenderView *mirror = &frame->views[VIEW_MIRROR];
    mirror->used = mirror->used && sees_water(pass);
    gathered = gathered && (!mirror->used || add_quarters(pass, frame, true, error));
    for (int shader = 0; shader < SHADER_COUNT; shader++) {
        const ProgramUse use = pipeline_desc(PROGRAM_GROUND_PLAIN + shader)->use;
        frame->uses |= pass->lists[shader].count > 0 ? use : 0;
    }
    for (int list = 0; list < LIST_COUNT; list++) {
        gathered &= FRAME_TAKE_BATCH(frame, &pass->lists[list], &pass->batches[list], error);
    }
    if (gathered) {
        ground_tiles_prefetch(&pass->tiles, frame);
    }
    return gathered;
}

/* Of painted trees, m. Their lattice, and each coarser one, must repeat
 * where noise_origin wraps. */
static float crown_spacing(const World *world) {
    const double noise_period = 4096.0;        /* m */
    const double coarsest = noise_period / 16; /* far_woods.glsl doubles it up to four times */
    const double least = 4.0, most = 32.0;     /* m */
    const double round_radii = 2.4, pointed_radii = 4.0; /* only the tallest spires stand out */
    const CrownLook look = canopy_usual_look(world);
    const double wanted =
        clamp(lerp(round_radii, pointed_radii, look.pointed) * look.radius, least, most);
    return (float)(coarsest / round(coarsest / wanted));
}

static GroundMeshId mesh_of_list(int list) {
    switch (list) {
    case TURF_BLOCK_LIST:
    case BARE_BLOCK_LIST:
        return GROUND_MESH_BLOCK;
    case SKIRT_LIST:
        return GROUND_MESH_SKIRT;
    case RIBBON_LIST:
        return GROUND_MESH_RIBBON;
    default:
        return GROUND_MESH_QUARTER;
    }
}

static void draw_list(const GroundPass *pass, Frame *frame, int list) {
    const GroundMesh *mesh = &pass->meshes[mesh_of_list(list)];
    texture_bind(UNIT_DATA, pass->tiles.store.texture);
    frame_draw(frame, &mesh->geometry, mesh->range, pass->batches[list]);
}

static void draw_tiles(const GroundPass *pass, Frame *frame, ProgramId program, int list) {
    if (pass->batches[list].count == 0) {
        return; /* its program may not have been compiled */
    }
    const Program *used = frame_use_program(frame, program);
    if (used->uniforms[UNIFORM_GROUND_SLOTS] >= 0) { /* shadows and water have no materials */
        ground_materials_bind(&pass->materials, frame, used);
    }
    if (used->uniforms[UNIFORM_CROWN_SPACING] >= 0) {
        program_set_float(used, UNIFORM_CROWN_SPACING, crown_spacing(frame->world));
    }
    draw_list(pass, frame, list);
}

void ground_pass_draw(void *state, Frame *frame, ViewId view) {
    const GroundPass *pass = state;
    const bool shadow = view_is_cascade(view);
    if (view != VIEW_CAMERA) {
        draw_tiles(pass, frame, shadow ? PROGRAM_GROUND_SHADOW : PROGRAM_GROUND_PER_VERTEX,
                   list_of_view(view));
        return;
    }
    draw_tiles(pass, frame, PROGRAM_GROUND_PLAIN, TURF_BLOCK_LIST);
    draw_tiles(pass, frame, PROGRAM_GROUND_SMOOTH, BARE_BLOCK_LIST);
    for (int shader = 0; shader < SHADER_COUNT; shader++) {
        draw_tiles(pass, frame, PROGRAM_GROUND_PLAIN + shader, shader);
    }
    draw_tiles(pass, frame, PROGRAM_GROUND_PER_VERTEX, SKIRT_LIST);
}

void ground_pass_draw_water(void *state, Frame *frame, ViewId view) {
    (void)view;
    const GroundPass *pass = state;
    if (pass->batches[RIBBON_LIST].count > 0) {
        frame_use_program(frame, PROGRAM_FAR_RIVERS);
        draw_list(pass, frame, RIBBON_LIST);
    }
    texture_bind(UNIT_COLOR, frame->mirror_texture);
    /* Still water that has no mirror is seen from below, and so is not drawn. */
    const bool shows = frame->views[VIEW_MIRROR].used || ground_has_rivers(&pass->world->ground);
    for (int shader = 0; shows && shader < WATER_SHADER_COUNT; shader++) {
        draw_tiles(pass, frame, PROGRAM_WATER + shader, WATER_LIST + shader);
    }
}

const Pass ground_pass = {
    .made_anew = STALE_ONLY_AT_FIRST,
    .create = create,
    .refresh = refresh,
    .list_caches = list_caches,
    .gather = gather,
    .destroy = destroy,
};
