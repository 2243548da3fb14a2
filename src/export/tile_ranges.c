#include "export/tile_ranges.h"

#include "base/region.h"
#include "base/text.h"
#include "export/grass_meshes.h"
#include "world/placement/sown_trees.h"

#define MAX_ROWS 50e6
#define MAX_TILES 1e6
#define TILE_ROWS 8192.0      /* about the most plants that are scattered at once */
#define BATCH_TILES 32        /* made side by side, and then visited in order */
#define MAX_GROUND_CELLS 4096 /* along a square with the greatest area of ground */

typedef struct TileBatch {
    const TileRanges *job;
    const TileRange *range;
    SownTrees sown;
    size_t tiles[BATCH_TILES];
    PlantList plants[BATCH_TILES];
} TileBatch;

/* Ends a refusal, and takes region_name(). */
#define TAKE_LESS "; take a smaller %s at a time"

static const char *region_name(const weald_export_def *def) {
    return def->region_name ? def->region_name : "region";
}

static bool check_only(const SceneDef *scene, const char *only, weald_error *error) {
    if (export_wants(only, ONLY_GRASS) || export_wants(only, ONLY_GROUND) ||
        param_map_find(&layer_table, &scene->layers, only)) {
        return true;
    }
    char names[800] = ONLY_GROUND ", " ONLY_GRASS;
    for (size_t i = 0; i < scene->layers.count; i++) {
        text_list_add(names, sizeof names, param_map_entry(&layer_table, &scene->layers, i));
    }
    return FAIL(error, "there is no layer \"%s\"; expected one of %s", text_excerpt(only).text,
                names);
}

bool tile_ranges_check(const SceneDef *scene, const weald_export_def *def, weald_error *error) {
    const weald_region *region = def->region;
    if (!region && terrain_is_endless(&scene->terrain)) {
        return FAIL(error, "the scene is endless, so name a part of it: %s X0,Z0,X1,Z1",
                    region_name(def));
    }
    if (region && !(region->x0 < region->x1 && region->z0 < region->z1)) {
        return FAIL(error, "the region is empty; expected X0,Z0,X1,Z1 with X0 < X1 and Z0 < Z1");
    }
    if (!(def->tolerance >= 0.0 && def->tolerance <= WEALD_MAX_TOLERANCE)) {
        return FAIL(error, "the tolerance is %g; expected 0 to %d m", def->tolerance,
                    WEALD_MAX_TOLERANCE);
    }
    return check_only(scene, def->only, error);
}

/* Tiles lie on a grid through the origin. There is always at least one. */
static TileRange range_over(weald_region part, double tile_size) {
    TileRange range = {.tile_size = tile_size, .columns = 1, .rows = 1};
    if (!region_is_empty(part)) {
        range.first_column = floor(part.x0 / tile_size);
        range.first_row = floor(part.z0 / tile_size);
        range.columns = MAX(ceil(part.x1 / tile_size) - range.first_column, 1);
        range.rows = MAX(ceil(part.z1 / tile_size) - range.first_row, 1);
    }
    return range;
}

static double greatest_density(const LayerDef *def) {
    const double most = layer_most_density(def);
    return is_set(def->spacing) ? MIN(most, 1 / square(def->spacing) + def->saplings) : most;
}

/* Whether placing `layer` means scattering `other` too, as trees that it gives way to or that
 * decide its forms. */
static bool depends_on(const Layer *layer, const Layer *other) {
    if (other->kind != LAYER_TREE || other == layer) {
        return false;
    }
    return layer->kind != LAYER_TREE || other < layer || layer_minds_neighbours(layer);
}

static TileRange range_layer(const TileRanges *job, const Layer *layer) {
    const LayerDef *def = layer->def;
    double crowd = greatest_density(def);
    for (size_t i = 0; def->density > 0 && i < job->world->layer_count; i++) {
        const Layer *other = &job->world->layers[i];
        if (depends_on(layer, other)) {
            crowd += greatest_density(other->def);
        }
    }
    double tile_size = 1;
    while (tile_size < WORLD_REACH && square(2 * tile_size) * crowd <= TILE_ROWS) {
        tile_size *= 2;
    }
    const weald_region kept_to = rules_bounds(&layer->rules, &job->world->ground);
    TileRange range = range_over(job->ground, tile_size);
    range.layer = layer;
    range.expected = greatest_density(def) * region_area(region_overlap(job->ground, kept_to));
    return range;
}

/* Of blades or of tufts, per m^2. */
static double grass_density(const TileRanges *job) {
    return job->world->def.grass.density / (job->grass == GRASS_AS_TUFTS ? TUFT_BLADES : 1);
}

static bool plan_grass(TileRanges *job, weald_error *error) {
    const double density = grass_density(job);
    const double last_rank = density * ground_most_surface(&job->world->ground);
    for (int band = 0; band < GRASS_BAND_COUNT && grass_first_rank(band) < last_rank; band++) {
        TileRange range = range_over(job->ground, grass_patch_size(band));
        range.band = band;
        const double band_density = PATCH_BLADES / square(range.tile_size);
        range.expected =
            clamp(density - grass_first_rank(band), 0.0, band_density) * region_area(job->ground);
        if (!ARRAY_PUSH(&job->ranges, range, error)) {
            return false;
        }
    }
    return true;
}

static bool plan(TileRanges *job, const char *only, weald_error *error) {
    for (size_t i = 0; i < job->world->layer_count; i++) {
        const Layer *layer = &job->world->layers[i];
        if (export_wants(only, layer->def->name) &&
            !ARRAY_PUSH(&job->ranges, range_layer(job, layer), error)) {
            return false;
        }
    }
    return !only || strcmp(only, ONLY_GRASS) != 0 || plan_grass(job, error);
}

static double expected_plants(const TileRanges *job) {
    double plants = 0;
    for (size_t i = 0; i < job->ranges.count; i++) {
        plants += job->ranges.items[i].expected;
    }
    return plants;
}

static bool check_tiles(const TileRanges *job, weald_error *error) {
    double tiles = 0;
    for (size_t i = 0; i < job->ranges.count; i++) {
        tiles += job->ranges.items[i].columns * job->ranges.items[i].rows;
    }
    const double square_kilometres = region_area(job->ground) / 1e6;
    return tiles <= MAX_TILES ||
           FAIL(error,
                "the region covers %.0f km^2, and the limit at these densities is %.0f" TAKE_LESS,
                square_kilometres, floor(square_kilometres * MAX_TILES / tiles),
                region_name(job->def));
}

/* The outermost tiles reach to the region's edge, since a plant may be placed off the ground. */
static weald_region tile_region(const TileRanges *job, const TileRange *range, double column,
                                double row) {
    const double size = range->tile_size;
    const weald_region tile =
        region_square((range->first_column + column) * size, (range->first_row + row) * size, size);
    return (weald_region){
        .x0 = column > 0 ? tile.x0 : job->region.x0,
        .z0 = row > 0 ? tile.z0 : job->region.z0,
        .x1 = column + 1 < range->columns ? tile.x1 : job->region.x1,
        .z1 = row + 1 < range->rows ? tile.z1 : job->region.z1,
    };
}

bool tile_ranges_plan(TileRanges *job, const World *world, const weald_export_def *def,
                      GrassForm grass, weald_error *error) {
    const weald_region everywhere = {-INFINITY, -INFINITY, INFINITY, INFINITY};
    *job = (TileRanges){.world = world, .def = def, .grass = grass};
    job->region = def->region ? *def->region : everywhere;
    job->ground = region_overlap(job->region, ground_bounds(&world->ground));
    return plan(job, def->only, error);
}

bool tile_ranges_check_rows(const TileRanges *job, weald_error *error) {
    const double rows = expected_plants(job);
    if (rows > MAX_ROWS) {
        return FAIL(error,
                    "that is up to %.0f million plants, and the limit is %.0f million" TAKE_LESS,
                    ceil(rows / 1e6), MAX_ROWS / 1e6, region_name(job->def));
    }
    return check_tiles(job, error);
}

bool tile_ranges_check_ground(const TileRanges *job, weald_error *error) {
    /* The margin counts the vertices down the sides of a narrow strip. */
    const double cell = job->world->ground.cell;
    const double side = MAX_GROUND_CELLS * cell;
    return region_area(region_widen(job->ground, cell)) <= square(side + 2.0 * cell) ||
           FAIL(error,
                "the ground is %.0f by %.0f m, and the limit is as much as %.0f m square" TAKE_LESS,
                job->ground.x1 - job->ground.x0, job->ground.z1 - job->ground.z0, side,
                region_name(job->def));
}

static bool place_grass(const TileRanges *job, PatchKey key, PlantList *plants,
                        weald_error *error) {
    Patch patch;
    bool placed = grass_grow_patch(job->world, key, &patch, error);
    for (int i = 0; placed && i < patch.count; i++) {
        const Blade *blade = &patch.blades[i];
        if (!region_holds(job->region, blade->root.x, blade->root.z)) {
            continue;
        }
        if (job->grass == GRASS_AS_BLADES) {
            placed = ARRAY_PUSH(plants, grass_blade_plant(blade), error);
        } else if (blade->rank * blade->ground_normal.y < grass_density(job)) {
            placed = ARRAY_PUSH(plants, grass_tuft_plant(blade), error);
        }
    }
    return placed;
}

static bool place_tile(void *context, size_t index, weald_error *error) {
    TileBatch *batch = context;
    const TileRange *range = batch->range;
    const size_t column = batch->tiles[index] % (size_t)range->columns;
    const size_t row = batch->tiles[index] / (size_t)range->columns;
    PlantList *plants = &batch->plants[index];
    plants->count = 0;
    if (range->layer) {
        const weald_region tile = tile_region(batch->job, range, (double)column, (double)row);
        const SownTrees *sown = batch->sown.tiles ? &batch->sown : NULL;
        return scatter_layer_among(batch->job->world, range->layer, sown, tile, plants, error);
    }
    const PatchKey key = {range->band, (int32_t)range->first_column + (int32_t)column,
                          (int32_t)range->first_row + (int32_t)row};
    return place_grass(batch->job, key, plants, error);
}

static size_t tile_count(const TileRange *range) {
    return (size_t)(range->columns * range->rows);
}

static void release_batch(TileBatch *batch) {
    sown_trees_release(&batch->sown);
    for (size_t i = 0; i < BATCH_TILES; i++) {
        free(batch->plants[i].items);
    }
}

static bool visit_range(TileBatch *batch, PlantVisitor *visit, void *context, weald_error *error) {
    const TileRanges *job = batch->job;
    const size_t tiles = tile_count(batch->range);
    const double number = (double)(batch->range - job->ranges.items);
    for (size_t first = 0; first < tiles; first += BATCH_TILES) {
        const size_t count = MIN(tiles - first, BATCH_TILES);
        for (size_t i = 0; i < count; i++) {
            batch->tiles[i] = first + i;
        }
        if (!jobs_run(job->world->jobs, count, place_tile, batch, error)) {
            return false;
        }
        for (size_t i = 0; i < count; i++) {
            if (!visit(context, batch->range->layer, &batch->plants[i], error)) {
                return false;
            }
        }
        const double share = (double)(first + count) / (double)tiles;
        export_progress(job->def, "placing", (number + share) / (double)job->ranges.count);
    }
    return true;
}

/* Whether the layers cover the ground more than once over, and so would each sow the same trees. */
static bool is_worth_sowing_once(const TileRanges *job) {
    const double least_cover = 1.5; /* times over */
    double area = 0.0;
    for (size_t i = 0; i < job->ranges.count; i++) {
        const TileRange *range = &job->ranges.items[i];
        if (range->layer && range->expected > 0.0) {
            area += range->expected / greatest_density(range->layer->def);
        }
    }
    return area > least_cover * region_area(job->ground);
}

bool tile_ranges_visit(const TileRanges *job, PlantVisitor *visit, void *context,
                       weald_error *error) {
    TileBatch batch = {.job = job};
    bool done = !is_worth_sowing_once(job) ||
                sown_trees_create(&batch.sown, job->world, job->ground, error);
    for (size_t i = 0; done && i < job->ranges.count; i++) {
        batch.range = &job->ranges.items[i];
        done = visit_range(&batch, visit, context, error);
    }
    release_batch(&batch);
    return done;
}

/* Adds an estimate of a range's plants, from one batch of tiles spread over it. */
static bool sample_range(TileBatch *batch, double *plants, weald_error *error) {
    const double golden_step = 0.6180339887498949; /* keeps the samples out of one column */
    const size_t tiles = tile_count(batch->range);
    const size_t count = MIN(tiles, BATCH_TILES);
    const double stride = (double)tiles / (double)count;
    for (size_t i = 0; i < count; i++) {
        batch->tiles[i] = (size_t)(((double)i + wrap((double)i * golden_step, 1.0)) * stride);
    }
    if (!jobs_run(batch->job->world->jobs, count, place_tile, batch, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        *plants += stride * (double)batch->plants[i].count;
    }
    return true;
}

bool tile_ranges_check_count(const TileRanges *job, double limit, weald_error *error) {
    const double at_most = expected_plants(job);
    TileBatch batch = {.job = job};
    double plants = 0;
    bool sampled = check_tiles(job, error);
    for (size_t i = 0; at_most > limit && sampled && i < job->ranges.count; i++) {
        batch.range = &job->ranges.items[i];
        sampled = sample_range(&batch, &plants, error);
    }
    release_batch(&batch);
    if (sampled && plants > limit) {
        return FAIL(error,
                    "that is about %.1f million plants, and the limit is %.0f million" TAKE_LESS,
                    plants / 1e6, limit / 1e6, region_name(job->def));
    }
    return sampled;
}

void tile_ranges_release(TileRanges *job) {
    free(job->ranges.items);
}
