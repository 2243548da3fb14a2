#include "export/gltf/wood/gltf_instances.h"

#include "base/region.h"
#include "world/placement/canopy.h"

#define LEAST_TILE_SIZE 64.0 /* m */
#define MOST_TILE_SIZE 512.0
#define MOST_BATCH_TILES 64 /* each costs a node and a draw call for every variant */

typedef struct Instance {
    Vec3 translation; /* from its tile's corner, so that floats hold it well */
    float rotation[4];
    Vec3 scale;
    uint16_t traits[2]; /* its random number and its shade */
} Instance;

typedef struct TiledPlant {
    Point tile;
    Plant plant;
} TiledPlant;

double instances_tile_size(weald_region region, bool are_batches) {
    double size = LEAST_TILE_SIZE;
    while (are_batches && region_area(region) > MOST_BATCH_TILES * square(size) &&
           size < MOST_TILE_SIZE) {
        size *= 2.0;
    }
    return size;
}

/* Its column and row. */
static Point tile_of(const Plant *plant, double size) {
    return (Point){floor(plant->position.x / size), floor(plant->position.z / size)};
}

static DVec3 tile_corner(const Plant *plant, double size) {
    const Point tile = tile_of(plant, size);
    return dvec3(tile.x * size, 0.0, tile.z * size);
}

/* Within a tile they go by z, as small steps compress well. */
static int compare_plants(const void *first, const void *second) {
    const TiledPlant *a = first;
    const TiledPlant *b = second;
    const DVec3 apart = dvec3_sub(a->plant.position, b->plant.position);
    const double gaps[] = {
        a->plant.variant - b->plant.variant,
        a->tile.z - b->tile.z,
        a->tile.x - b->tile.x,
        apart.z,
        apart.x,
        (double)a->plant.hash - b->plant.hash,
    };
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        if (gaps[i] != 0.0) {
            return gaps[i] > 0.0 ? 1 : -1;
        }
    }
    return 0;
}

bool instances_sort(PlantList *plants, double tile_size, weald_error *error) {
    TiledPlant *tiled = allocate(plants->count, sizeof *tiled, error);
    if (!tiled) {
        return false;
    }
    for (size_t i = 0; i < plants->count; i++) {
        tiled[i] = (TiledPlant){tile_of(&plants->items[i], tile_size), plants->items[i]};
    }
    qsort(tiled, plants->count, sizeof *tiled, compare_plants);
    for (size_t i = 0; i < plants->count; i++) {
        plants->items[i] = tiled[i].plant;
    }
    free(tiled);
    return true;
}

static double shade_of(const World *world, const Plant *plant, LayerKind kind) {
    if (kind != LAYER_TREE) {
        return (double)plant->shade / UINT8_MAX;
    }
    const Point place = {plant->position.x, plant->position.z};
    return canopy_shelter(world, place, ground_spot(&world->ground, place.x, place.z)).shade;
}

/* Eight bits are enough, and the other eight then compress to nothing. */
static uint16_t to_trait(double unit) {
    return (uint16_t)(to_byte(unit) << 8);
}

static Instance instance_of(const World *world, const Plant *plant, LayerKind kind,
                            double tile_size) {
    const Quat turn = placement_of_plant(plant).rotation;
    return (Instance){
        .translation = to_vec3(dvec3_sub(plant->position, tile_corner(plant, tile_size))),
        .rotation = {(float)turn.x, (float)turn.y, (float)turn.z, (float)turn.w},
        .scale = vec3(plant->scale, plant->scale, plant->scale),
        .traits = {to_trait(plant_random(plant, kind)), to_trait(shade_of(world, plant, kind))},
    };
}

void instances_add(Instances *instances, Gltf *gltf, const World *world, const Layer *layer) {
    const size_t count = instances->count;
    Instance *rows = gltf_allocate(gltf, count, sizeof *rows);
    if (!rows) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        rows[i] = instance_of(world, &instances->plants[i], layer ? layer->kind : LAYER_PROP,
                              instances->tile_size);
    }
    const size_t stride = sizeof *rows;
    if (instances->are_batched) {
        instances->translations =
            gltf_add_table(gltf, GLTF_FLOAT_3, &rows->translation, stride, count);
        instances->rotations = gltf_add_table(gltf, GLTF_ROTATIONS, rows->rotation, stride, count);
        instances->scales = gltf_add_table(gltf, GLTF_FLOAT_3, &rows->scale, stride, count);
    }
    instances->traits = gltf_add_table(gltf, GLTF_UNIT_SHORT_2, rows->traits, stride, count);
    free(rows);
}

size_t instances_in_tile(const Instances *instances, size_t first) {
    const Point tile = tile_of(&instances->plants[first], instances->tile_size);
    size_t end = first + 1;
    while (end < instances->count &&
           point_distance(tile_of(&instances->plants[end], instances->tile_size), tile) == 0.0) {
        end++;
    }
    return end - first;
}

Placement instances_add_batch(const Instances *instances, Gltf *gltf, size_t first) {
    const size_t count = instances_in_tile(instances, first);
    Placement batch = PLACEMENT_AT_ORIGIN;
    batch.translation = tile_corner(&instances->plants[first], instances->tile_size);
    batch.is_batch = true;
    batch.translations = gltf_add_rows(gltf, &instances->translations, first, count);
    batch.rotations = gltf_add_rows(gltf, &instances->rotations, first, count);
    batch.scales = gltf_add_rows(gltf, &instances->scales, first, count);
    return batch;
}

static void write_tiles(const Instances *instances, JsonWriter *json) {
    json_write_key(json, "tiles");
    for (size_t first = 0; first < instances->count;) {
        const size_t count = instances_in_tile(instances, first);
        const Point tile = tile_of(&instances->plants[first], instances->tile_size);
        const double numbers[] = {tile.x, tile.z, (double)first, (double)count};
        json_write_raw(json, first == 0 ? "[" : ",");
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            json_write_raw(json, i == 0 ? "[" : ",");
            json_write_number(json, numbers[i]);
        }
        json_write_raw(json, "]");
        first += count;
    }
    json_write_raw(json, "]");
}

void instances_write(const Instances *instances, Gltf *gltf) {
    gltf_object(gltf, "instances");
    gltf_number(gltf, "count", (double)instances->count);
    write_tiles(instances, &gltf->json);
    if (instances->are_batched) {
        gltf_number(gltf, "translation", instances->translations.accessor);
        gltf_number(gltf, "rotation", instances->rotations.accessor);
        gltf_number(gltf, "scale", instances->scales.accessor);
    }
    gltf_number(gltf, "traits", instances->traits.accessor);
    gltf_end(gltf);
}
