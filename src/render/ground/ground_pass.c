#include "render/ground/ground_pass.h"

#include "base/region.h"
#include "gpu/software_drivers.h"
#include "render/ground/ground_materials.h"
#include "render/ground/ground_tiles.h"
#include "render/pipelines/vertex_layouts.h"
#include "world/placement/canopy.h"

#define INDEX_COUNT (6 * QUARTER_CELLS * QUARTER_CELLS)
#define SKIRT_EDGES (4 * QUARTER_CELLS)
#define SKIRT_INDEX_COUNT (12 * SKIRT_EDGES) /* it has two faces */
#define BLOCK_INDEX_COUNT (6 * BLOCK_CELLS * BLOCK_CELLS)

/* Cells that seem thinner than so many pixels have about a vertex for each row of pixels. */
#define GRAZED_PIXELS 2.5
#define GRAZED_WOOD_PIXELS 0.8 /* crowns stand up, so they show on thinner cells */
#define UNDER_TREETOPS 10.0    /* m above the ground */
#define OVER_TREETOPS 30.0

/* Beyond so many times sky.visibility, haze leaves only a third of the ground's light, and what
 * lies between vertices does not show. */
#define LOST_IN_HAZE 1.5

/* As in ground.vert: where it starts to paint woods on. */
#define BACKDROP_INSET 10.0 /* m inside the ground's edge */
#define FAR_WOODS_FROM 0.6  /* share of the trees' reach */

#define CROWNS_FROM 50.0 /* m: no nearer quarter reaches to where far_woods.glsl shows crowns */

#define STEEP_SLOPE 0.9 /* rise over run, just short of where projections_at() takes a side */

#define DEEP_WATER 7.0 /* m, through which under 2% of the bed's light comes back */

/* The ground's shaders, in the order of their programs. */
typedef enum GroundShader {
    SHADER_PLAIN,
    SHADER_SMOOTH, /* without crags, paths or steep faces */
    SHADER_FULL,
    SHADER_FAR,
    SHADER_CRAGS,
    SHADER_SMOOTH_WOODS,
    SHADER_WOODS,
    SHADER_PER_VERTEX,
    SHADER_DEEP,
    SHADER_COUNT,
} GroundShader;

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
    Geometry grid, block, ribbon, skirt;
    GroundMaterials materials;
    bool has_materials; /* they are up to date */
    bool is_reshaped;   /* tiles that are outdated may not meet the others */
    GroundTiles tiles;
    ARRAY_OF(TileInstance) lists[LIST_COUNT];
    Batch batches[LIST_COUNT];
} GroundPass;

/* A square of so many cells a side, up to a quarter's. */
static Geometry make_grid(int cells) {
    const int side = cells + 1;
    GridVertex vertices[(QUARTER_CELLS + 1) * (QUARTER_CELLS + 1)];
    uint32_t indices[INDEX_COUNT];
    size_t count = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            vertices[row * side + column] =
                (GridVertex){(float)column, (float)row, (float)(row * TILE_VERTICES + column)};
        }
    }
    for (int row = 0; row < cells; row++) {
        for (int column = 0; column < cells; column++) {
            const uint32_t here = row * side + column;
            const uint32_t below = here + side;
            const uint32_t cell[] = {here, below, below + 1, here, below + 1, here + 1};
            for (size_t i = 0; i < COUNT_OF(cell); i++) {
                indices[count++] = cell[i];
            }
        }
    }
    triangles_reorder(indices, count);
    return geometry_create(&grid_layout, vertices, (size_t)side * side, indices, count);
}

/* A wall that hangs from a quarter's edges, and hides the gap to a neighbour of another height.
 * ground_position() lowers a vertex whose number is not whole. */
static Geometry make_skirt(void) {
    static const uint32_t wall[] = {0, 1, 2, 2, 1, 3, 0, 2, 1, 2, 3, 1};
    GridVertex vertices[SKIRT_EDGES][2];
    uint32_t indices[SKIRT_EDGES][COUNT_OF(wall)];
    for (int edge = 0; edge < SKIRT_EDGES; edge++) {
        const int along = edge % QUARTER_CELLS;
        const int way_round[] = {0, along, QUARTER_CELLS, QUARTER_CELLS - along};
        const int column = way_round[(edge / QUARTER_CELLS + 1) % 4];
        const int row = way_round[edge / QUARTER_CELLS];
        const float number = (float)(row * TILE_VERTICES + column);
        vertices[edge][0] = (GridVertex){(float)column, (float)row, number};
        vertices[edge][1] = (GridVertex){(float)column, (float)row, number + 0.5f};
        for (size_t i = 0; i < COUNT_OF(wall); i++) {
            indices[edge][i] = (2 * (uint32_t)edge + wall[i]) % (2 * SKIRT_EDGES);
        }
    }
    return geometry_create(&grid_layout, vertices, 2 * SKIRT_EDGES, &indices[0][0],
                           SKIRT_INDEX_COUNT);
}

/* See river.vert. */
static Geometry make_ribbon(void) {
    GridVertex vertices[RIBBON_PIECES][4];
    uint32_t indices[RIBBON_PIECES][6];
    for (uint32_t piece = 0; piece < RIBBON_PIECES; piece++) {
        const uint32_t corners[] = {0, 1, 2, 2, 1, 3};
        for (int i = 0; i < 4; i++) {
            vertices[piece][i] =
                (GridVertex){i < 2 ? 0.0f : 1.0f, i % 2 ? 1.0f : -1.0f, (float)piece};
        }
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            indices[piece][i] = 4 * piece + corners[i];
        }
    }
    return geometry_create(&grid_layout, vertices, 4 * RIBBON_PIECES, &indices[0][0],
                           6 * RIBBON_PIECES);
}

static void destroy(void *state, const void *survivor) {
    (void)survivor;
    GroundPass *pass = state;
    geometry_release(&pass->grid);
    geometry_release(&pass->block);
    geometry_release(&pass->ribbon);
    geometry_release(&pass->skirt);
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
    pass->grid = make_grid(QUARTER_CELLS);
    pass->block = make_grid(BLOCK_CELLS);
    pass->ribbon = make_ribbon();
    pass->skirt = make_skirt();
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

/* Whether ground.vert could paint woods on any of a region. */
static bool may_show_far_woods(const Frame *frame, weald_region region,
                               const GroundQuarter *quarter) {
    const SceneDef *def = &frame->world->def;
    const weald_region inside = region_widen(ground_bounds(&frame->world->ground), -BACKDROP_INSET);
    const bool past_edge =
        !region_holds(inside, region.x0, region.z0) || !region_holds(inside, region.x1, region.z1);
    const DVec3 eye = frame->eye;
    const double farthest = sqrt(square(MAX(eye.x - region.x0, region.x1 - eye.x)) +
                                 square(MAX(eye.y - quarter->low, quarter->high - eye.y)) +
                                 square(MAX(eye.z - region.z0, region.z1 - eye.z)));
    return (past_edge && def->terrain.backdrop_woods > 0.0) ||
           (quarter->has_shade && farthest > FAR_WOODS_FROM * frame_tree_reach(frame));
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

static bool vertices_show_all(const Frame *frame, const GroundQuarter *quarter, weald_region region,
                              double grazed_pixels) {
    const double distance = frame_distance_to(frame, region);
    const double drop = fabs(frame->eye.y - 0.5 * (quarter->low + quarter->high));
    const double seen_height =
        quarter->high - quarter->low + (region.x1 - region.x0) * drop / distance; /* m */
    const int cells = QUARTER_CELLS;
    return seen_height / cells < grazed_pixels * distance * frame->pixel_angle ||
           distance > LOST_IN_HAZE * frame->world->def.sky.visibility;
}

bool ground_pass_has_deep_water(const SceneDef *def) {
    return is_set(def->terrain.lakes) || (def->stream.enabled && def->stream.depth > DEEP_WATER);
}

/* Whether a picture that is projected from above would be stretched anywhere on it. */
static bool is_steep(const GroundQuarter *quarter) {
    return MAX(-quarter->along_x.least, quarter->along_x.most) > STEEP_SLOPE ||
           MAX(-quarter->along_z.least, quarter->along_z.most) > STEEP_SLOPE;
}

/* The simplest that can show all that is there. */
static GroundShader shader_for(const GroundPass *pass, const Frame *frame, weald_region region,
                               const GroundQuarter *quarter) {
    const World *world = frame->world;
    const double water = world->ground.still_level;
    if (quarter->high < water - DEEP_WATER && frame->eye.y > water &&
        ground_pass_has_deep_water(&world->def)) {
        return SHADER_DEEP;
    }
    const bool has_paths = ground_paths_touch(world, region);
    const double distance = frame_distance_to(frame, region);
    const bool is_far = distance * frame->pixel_angle > pass->materials.far_pixel;
    const bool has_woods = may_show_far_woods(frame, region, quarter);
    /* From under the treetops, real trees hide most of the painted ones. */
    const double over_trees = smoothstep(UNDER_TREETOPS, OVER_TREETOPS, frame->eye_height);
    const double grazed_pixels =
        lerp(GRAZED_PIXELS, GRAZED_WOOD_PIXELS, has_woods ? over_trees : 0.0);
    if (is_far && !has_paths && vertices_show_all(frame, quarter, region, grazed_pixels)) {
        return SHADER_PER_VERTEX;
    }
    const bool is_smooth = !has_paths && !(quarter->slots & pass->materials.craggy_slots);
    if (has_woods && (is_far || ground_distance(frame, region) > CROWNS_FROM)) {
        return is_smooth ? SHADER_SMOOTH_WOODS : SHADER_WOODS;
    }
    if (is_far) {
        return is_smooth ? SHADER_FAR : SHADER_CRAGS;
    }
    if (quarter->turf_blocks == ALL_BLOCKS && !has_paths && !has_woods) {
        return SHADER_PLAIN;
    }
    return is_smooth && !is_steep(quarter) ? SHADER_SMOOTH : SHADER_FULL;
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
    const GroundShader shader = shader_for(pass, frame, region, quarter);
    if (shader == SHADER_SMOOTH && quarter->turf_blocks != 0 &&
        !may_show_far_woods(frame, region, quarter)) {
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

/* Of painted trees, m. Their lattice, and each coarser one, must repeat where noise_origin wraps.
 */
static float crown_spacing(const World *world) {
    const double coarsest =
        4096.0 / 16; /* m: that period, over the most that the shader doubles it */
    const double least = 4.0, most = 32.0;               /* m */
    const double round_radii = 2.4, pointed_radii = 4.0; /* only the tallest spires stand out */
    const CrownLook look = canopy_usual_look(world);
    const double wanted =
        clamp(lerp(round_radii, pointed_radii, look.pointed) * look.radius, least, most);
    return (float)(coarsest / round(coarsest / wanted));
}

static void draw_tiles(const GroundPass *pass, Frame *frame, ProgramId program, int list) {
    const Batch batch = pass->batches[list];
    if (batch.count == 0) {
        return; /* its program may not have been compiled */
    }
    const Program *used = frame_use_program(frame, program);
    ground_materials_bind(&pass->materials, frame, used);
    program_set_float(used, UNIFORM_CROWN_SPACING, crown_spacing(frame->world));
    texture_bind(UNIT_DATA, pass->tiles.store.texture);
    if (list == TURF_BLOCK_LIST || list == BARE_BLOCK_LIST) {
        frame_draw(frame, &pass->block, (IndexRange){0, BLOCK_INDEX_COUNT}, batch);
    } else if (list == SKIRT_LIST) {
        frame_draw(frame, &pass->skirt, (IndexRange){0, SKIRT_INDEX_COUNT}, batch);
    } else {
        frame_draw(frame, &pass->grid, (IndexRange){0, INDEX_COUNT}, batch);
    }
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
        texture_bind(UNIT_DATA, pass->tiles.store.texture);
        frame_draw(frame, &pass->ribbon, (IndexRange){0, 6 * RIBBON_PIECES},
                   pass->batches[RIBBON_LIST]);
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
