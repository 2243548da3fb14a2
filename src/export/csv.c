#include "export/csv.h"

#include <string.h>

#include "base/region.h"
#include "export/csv_row.h"
#include "settings/text.h"
#include "world/sward.h"

#define GRASS "grass"
#define MAX_ROWS 50e6
#define MAX_TILES 4e6
#define TILE_ROWS 2048.0 /* about the most plants that are scattered at once */
#define BATCH_TILES 32   /* made side by side, and then written in order */

/* One layer, or one band of the grass, and the square tiles that it is written in. */
typedef struct Sweep {
    const Layer *layer; /* NULL for grass */
    int band;
    double tile_size; /* m */
    double first_column, first_row, columns, rows;
    double expected; /* rows of text, at most, on level ground */
} Sweep;

typedef struct TileText {
    Bytes text;
    size_t rows;
} TileText;

typedef struct Export {
    const World *world;
    weald_region region;
    ARRAY_OF(Sweep) sweeps;
    const Sweep *sweep; /* the one being written */
    size_t first_tile;  /* of the batch being made */
    TileText batch[BATCH_TILES];
} Export;

static bool check_only(const SceneDef *scene, const char *only, weald_error *error) {
    if (!only || strcmp(only, GRASS) == 0 || param_map_find(&layer_table, &scene->layers, only)) {
        return true;
    }
    char names[800] = GRASS;
    for (size_t i = 0; i < scene->layers.count; i++) {
        text_list_add(names, sizeof names, param_map_entry(&layer_table, &scene->layers, i));
    }
    return FAIL(error, "there is no layer \"%s\"; expected one of %s", text_excerpt(only).text,
                names);
}

bool csv_check(const SceneDef *scene, const weald_export_def *def, weald_error *error) {
    const weald_region *region = def->region;
    if (!region && terrain_is_endless(&scene->terrain)) {
        return FAIL(error, "the scene is endless, so name a part of it: --region X0,Z0,X1,Z1");
    }
    if (region && !(region->x0 < region->x1 && region->z0 < region->z1)) {
        return FAIL(error, "the region is empty; expected X0,Z0,X1,Z1 with X0 < X1 and Z0 < Z1");
    }
    return check_only(scene, def->only, error);
}

static double area_of(weald_region region) {
    return region_is_empty(region) ? 0 : (region.x1 - region.x0) * (region.z1 - region.z0);
}

/* The part of the region in which anything is scattered. */
static weald_region sown_part(const Export *job) {
    return region_overlap(job->region, ground_bounds(&job->world->ground));
}

/* Tiles lie on a grid through the origin. There is always at least one. */
static Sweep sweep_over(weald_region part, double tile_size) {
    Sweep sweep = {.tile_size = tile_size, .columns = 1, .rows = 1};
    if (!region_is_empty(part)) {
        sweep.first_column = floor(part.x0 / tile_size);
        sweep.first_row = floor(part.z0 / tile_size);
        sweep.columns = MAX(ceil(part.x1 / tile_size) - sweep.first_column, 1);
        sweep.rows = MAX(ceil(part.z1 / tile_size) - sweep.first_row, 1);
    }
    return sweep;
}

static double greatest_density(const LayerDef *def) {
    return is_set(def->spacing) ? MIN(def->density, 1 / square(def->spacing)) : def->density;
}

static Sweep sweep_layer(const Export *job, const Layer *layer) {
    const LayerDef *def = layer->def;
    /* The trees that a layer gives way to are scattered over each of its tiles too. */
    double crowd = greatest_density(def);
    for (size_t i = 0; def->density > 0 && i < job->world->layer_count; i++) {
        const Layer *other = &job->world->layers[i];
        if (other->kind == LAYER_TREE && (other < layer || layer->kind != LAYER_TREE)) {
            crowd += greatest_density(other->def);
        }
    }
    double tile_size = 1;
    while (tile_size < WORLD_REACH && square(2 * tile_size) * crowd <= TILE_ROWS) {
        tile_size *= 2;
    }
    const weald_region kept_to = rules_bounds(&layer->rules, &job->world->ground);
    Sweep sweep = sweep_over(sown_part(job), tile_size);
    sweep.layer = layer;
    sweep.expected = greatest_density(def) * area_of(region_overlap(sown_part(job), kept_to));
    return sweep;
}

static bool plan_grass(Export *job, weald_error *error) {
    const double density = job->world->def.grass.density;
    for (int band = 0; band < sward_band_count(job->world); band++) {
        Sweep sweep = sweep_over(sown_part(job), sward_patch_size(band));
        sweep.band = band;
        const double band_density = PATCH_BLADES / square(sweep.tile_size);
        sweep.expected =
            clamp(density - sward_first_rank(band), 0.0, band_density) * area_of(sown_part(job));
        if (!ARRAY_PUSH(&job->sweeps, sweep, error)) {
            return false;
        }
    }
    return true;
}

static bool plan(Export *job, const char *only, weald_error *error) {
    for (size_t i = 0; i < job->world->layer_count; i++) {
        const Layer *layer = &job->world->layers[i];
        const bool wanted = !only || strcmp(only, layer->def->name) == 0;
        if (wanted && !ARRAY_PUSH(&job->sweeps, sweep_layer(job, layer), error)) {
            return false;
        }
    }
    return !only || strcmp(only, GRASS) != 0 || plan_grass(job, error);
}

static bool check_size(const Export *job, weald_error *error) {
    double rows = 0;
    double tiles = 0;
    for (size_t i = 0; i < job->sweeps.count; i++) {
        rows += job->sweeps.items[i].expected;
        tiles += job->sweeps.items[i].columns * job->sweeps.items[i].rows;
    }
    if (rows > MAX_ROWS) {
        return FAIL(error,
                    "that is up to %.0f million rows, and the limit is %.0f million; export a "
                    "smaller --region at a time",
                    ceil(rows / 1e6), MAX_ROWS / 1e6);
    }
    const double square_kilometres = area_of(sown_part(job)) / 1e6;
    return tiles <= MAX_TILES ||
           FAIL(error,
                "the region covers %.0f km^2, and the limit at these densities is %.0f; export a "
                "smaller --region at a time",
                square_kilometres, floor(square_kilometres * MAX_TILES / tiles));
}

/* The outermost tiles reach to the region's edge, since a plant may be placed off the ground. */
static weald_region tile_region(const Export *job, double column, double row) {
    const Sweep *sweep = job->sweep;
    const double size = sweep->tile_size;
    const weald_region tile =
        region_square((sweep->first_column + column) * size, (sweep->first_row + row) * size, size);
    return (weald_region){
        .x0 = column > 0 ? tile.x0 : job->region.x0,
        .z0 = row > 0 ? tile.z0 : job->region.z0,
        .x1 = column + 1 < sweep->columns ? tile.x1 : job->region.x1,
        .z1 = row + 1 < sweep->rows ? tile.z1 : job->region.z1,
    };
}

static bool list_plants(const Export *job, weald_region tile, TileText *out, weald_error *error) {
    const Layer *layer = job->sweep->layer;
    PlantList plants = {0};
    bool listed = scatter_layer(job->world, layer, tile, &plants, error);
    for (size_t i = 0; listed && i < plants.count; i++) {
        const Plant *plant = &plants.items[i];
        char mesh[MESH_NAME_SIZE];
        layer_mesh_name(layer, plant->variant, mesh);
        const CsvRow row = {
            .kind = layer_kind_name(layer),
            .name = layer->def->name,
            .mesh = mesh,
            .position = plant->position,
            .yaw = plant->yaw,
            .pitch = plant->pitch,
            .roll = plant->roll,
            .scale = plant->scale,
        };
        listed = csv_append_row(&out->text, &row, job->region, error);
    }
    out->rows = plants.count;
    free(plants.items);
    return listed;
}

static bool list_blades(const Export *job, PatchKey key, TileText *out, weald_error *error) {
    Patch patch;
    bool listed = sward_grow_patch(job->world, key, &patch, error);
    for (int i = 0; listed && i < patch.count; i++) {
        const Blade *blade = &patch.blades[i];
        if (region_holds(job->region, blade->root.x, blade->root.z)) {
            const CsvRow row = {
                .kind = GRASS,
                .name = GRASS,
                .mesh = GRASS,
                .position = blade->root,
                .yaw = blade->yaw,
                .scale = blade->scale,
            };
            listed = csv_append_row(&out->text, &row, job->region, error);
            out->rows++;
        }
    }
    return listed;
}

static bool make_tile(void *context, size_t index, weald_error *error) {
    Export *job = context;
    const Sweep *sweep = job->sweep;
    const size_t column = (job->first_tile + index) % (size_t)sweep->columns;
    const size_t row = (job->first_tile + index) / (size_t)sweep->columns;
    TileText *out = &job->batch[index];
    out->text.count = 0;
    out->rows = 0;
    if (sweep->layer) {
        return list_plants(job, tile_region(job, (double)column, (double)row), out, error);
    }
    const PatchKey key = {sweep->band, (int32_t)sweep->first_column + (int32_t)column,
                          (int32_t)sweep->first_row + (int32_t)row};
    return list_blades(job, key, out, error);
}

static bool write_sweep(Export *job, const weald_sink *sink, weald_export_report *report,
                        weald_error *error) {
    const size_t tiles = (size_t)(job->sweep->columns * job->sweep->rows);
    for (job->first_tile = 0; job->first_tile < tiles; job->first_tile += BATCH_TILES) {
        const size_t count = MIN(tiles - job->first_tile, BATCH_TILES);
        if (!jobs_run(job->world->jobs, count, make_tile, job, error)) {
            return false;
        }
        for (size_t i = 0; i < count; i++) {
            const Bytes *text = &job->batch[i].text;
            if (text->count > 0 && !sink->write(sink->user, text->items, text->count, error)) {
                return false;
            }
            report->rows += job->batch[i].rows;
            report->bytes += text->count;
        }
    }
    return true;
}

bool csv_write(const World *world, const weald_export_def *def, const weald_sink *sink,
               weald_export_report *report, weald_error *error) {
    const weald_region everywhere = {-INFINITY, -INFINITY, INFINITY, INFINITY};
    Export job = {.world = world, .region = def->region ? *def->region : everywhere};
    *report = (weald_export_report){.bytes = strlen(CSV_HEADER)};
    bool written = plan(&job, def->only, error) && check_size(&job, error) &&
                   sink->write(sink->user, CSV_HEADER, strlen(CSV_HEADER), error);
    for (size_t i = 0; written && i < job.sweeps.count; i++) {
        job.sweep = &job.sweeps.items[i];
        written = write_sweep(&job, sink, report, error);
    }
    for (size_t i = 0; i < BATCH_TILES; i++) {
        free(job.batch[i].text.items);
    }
    free(job.sweeps.items);
    return written;
}
