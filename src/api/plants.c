/* The public list of a world's layers, and of where their plants stand. */
#include "export/names.h"
#include "export/tile_ranges.h"

typedef struct Visit {
    weald_plant_visitor *visitor;
    void *user;
} Visit;

weald_layer weald_world_layer(const weald_world *world, size_t index) {
    if (index >= world->layer_count) {
        return (weald_layer){0};
    }
    const Layer *layer = &world->layers[index];
    return (weald_layer){layer->def->name, layer_kind_name(layer), layer->variant_count};
}

static weald_plant public_plant(const Layer *layer, const Plant *plant, const Name *mesh) {
    return (weald_plant){
        .layer = layer ? layer->def->name : ONLY_GRASS,
        .kind = layer ? layer_kind_name(layer) : ONLY_GRASS,
        .mesh = mesh->text,
        .variant = plant->variant,
        .position = {plant->position.x, plant->position.y, plant->position.z},
        .yaw = degrees(plant->yaw),
        .pitch = degrees(plant->pitch),
        .roll = degrees(plant->roll),
        .scale = plant->scale,
        .form = form_names[layer ? layer_variant_form(layer, plant->variant) : FORM_OWN],
    };
}

static bool visit_tile(void *context, const Layer *layer, const PlantList *plants,
                       weald_error *error) {
    const Visit *visit = context;
    MeshNames meshes;
    bool going = mesh_names_start(&meshes, layer, error);
    for (size_t i = 0; going && i < plants->count; i++) {
        const Plant *plant = &plants->items[i];
        const weald_plant shown =
            public_plant(layer, plant, mesh_names_get(&meshes, plant->variant));
        going = visit->visitor(visit->user, &shown, error);
    }
    mesh_names_release(&meshes);
    return going;
}

bool weald_world_plants(const weald_world *world, const weald_region *region, const char *only,
                        weald_plant_visitor *visit, void *user, weald_error *error) {
    const weald_export_def part = {.region = region, .only = only};
    if (!tile_ranges_check(&world->def, &part, error)) {
        return false;
    }
    TileRanges job;
    const bool visited = tile_ranges_plan(&job, world, &part, GRASS_AS_BLADES, error) &&
                         tile_ranges_check_rows(&job, error) &&
                         tile_ranges_visit(&job, visit_tile, &(Visit){visit, user}, error);
    tile_ranges_release(&job);
    return visited;
}
