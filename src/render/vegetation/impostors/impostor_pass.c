#include "render/vegetation/impostors/impostor_pass.h"

#include <string.h>

#include "gpu/software_drivers.h"
#include "render/pipelines/vertex_layouts.h"
#include "render/vegetation/trees/tree_sway.h"

#define RUN_TREES 32             /* in one instance */
#define MIRROR_REACH 0.5         /* share of the trees' own */
#define NEAREST_MIRROR_END 400.0 /* m */
#define OCTAGON_PIXELS 48.0      /* that the tallest trees must span to be worth eight corners */
#define MOST_RUNS 131072 /* their records fill a texture of the least size that devices have */
#define MOST_TREES 4e6   /* about what those runs hold */

static int corner_count(CardShape shape) {
    return shape == CARD_OCTAGON ? OCTAGON_CORNERS : BOX_CORNERS;
}

static size_t index_count(CardShape shape) {
    return (size_t)RUN_TREES * 3 * (corner_count(shape) - 2);
}

static Geometry make_cards(CardShape shape) {
    static const uint32_t box[] = {0, 1, 2, 2, 3, 0};
    const uint32_t *card = shape == CARD_OCTAGON ? octagon_triangles : box;
    const uint32_t corners = corner_count(shape);
    const uint32_t first_corner = shape == CARD_OCTAGON ? 0 : OCTAGON_CORNERS;
    const size_t per_card = index_count(shape) / RUN_TREES;

    CardVertex vertices[RUN_TREES * OCTAGON_CORNERS];
    uint32_t indices[RUN_TREES * COUNT_OF(octagon_triangles)];
    for (uint32_t tree = 0; tree < RUN_TREES; tree++) {
        for (uint32_t corner = 0; corner < corners; corner++) {
            vertices[tree * corners + corner] =
                (CardVertex){(float)(first_corner + corner), (float)tree};
        }
        for (size_t i = 0; i < per_card; i++) {
            indices[tree * per_card + i] = tree * corners + card[i];
        }
    }
    triangles_reorder(indices, index_count(shape));
    return geometry_create(&card_layout, vertices, (size_t)RUN_TREES * corners, indices,
                           index_count(shape));
}

/* How many trees could be within reach, if no rule thinned them. */
static double most_trees(const PlantTiles *tiles) {
    const World *world = tiles->world;
    double count = 0.0;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        if (plant_tiles_hold(tiles, layer)) {
            const weald_region bounds = scatter_bounds(world, layer);
            const double area = MIN((bounds.x1 - bounds.x0) * (bounds.z1 - bounds.z0),
                                    PI * square(tiles->reach + tiles->side));
            count += area * layer_most_density(layer->def) + (double)layer->def->at.count;
        }
    }
    return count;
}

static uint16_t to_centimetres(float metres) {
    return (uint16_t)clampf(100.0f * metres + 0.5f, 1.0f, UINT16_MAX);
}

/* A run's key has its tile's serial as the column, and its number in that tile as the level. */
static bool make_run(void *owner, TileKey key, int slot, void *records, weald_error *error) {
    (void)error;
    ImpostorPass *pass = owner;
    const PlantTiles *tiles = pass->tiles;
    const PlantList *plants = &tiles->tiles[pass->tile_of_run[slot]].plants;
    const TileKey tile = tiles->cache.slots[pass->tile_of_run[slot]].key;
    const size_t first = (size_t)key.level * RUN_TREES;
    memset(records, 0, RUN_TREES * sizeof(ImpostorRecord));
    for (size_t i = 0; i < RUN_TREES && first + i < plants->count; i++) {
        const Plant *plant = &plants->items[first + i];
        if (tree_lies_low(plant_tree(tiles->world, plant))) {
            continue;
        }
        const int layer = tiles->world->layers[plant->layer].first_variant + plant->variant;
        const Tree *tree = plant_tree(tiles->world, plant);
        const double sink =
            drawn_sink(&tiles->world->ground, &pass->heights, plant->position, tiles->reach);
        const int sink_steps = (int)ceil(SINK_STEPS * sqrt(sink / MOST_SINK));
        ((ImpostorRecord *)records)[i] = (ImpostorRecord){
            .x = to_word(plant->position.x / tiles->side - tile.column),
            .z = to_word(plant->position.z / tiles->side - tile.row),
            .y = (float)plant->position.y,
            .radius = to_centimetres(pass->sizes[layer].radius * plant->scale),
            .height = to_centimetres(pass->sizes[layer].height * plant->scale),
            .yaw = to_byte(plant->yaw / TAU),
            .hue_and_sways = (uint8_t)((to_byte(tree_hue(plant)) & ~1) | (tree->sway == 1.0f)),
            .layer = (uint8_t)layer,
            .sink_and_mirrored = (uint8_t)(2 * sink_steps + impostor_is_mirrored(tree)),
        };
    }
    return true;
}

bool impostor_pass_create(ImpostorPass *pass, const PlantTiles *tiles, const Quality *quality,
                          const ImpostorAtlas *earlier, weald_error *error) {
    const World *world = tiles->world;
    if (most_trees(tiles) > MOST_TREES) {
        return FAIL(
            error,
            "the layers' densities put up to %.0f trees within camera.distance; the limit is %.0f",
            most_trees(tiles), MOST_TREES);
    }
    pass->tiles = tiles;
    int tree_count = 0;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        for (int i = 0; layer->kind == LAYER_TREE && i < layer->variant_count; i++) {
            pass->sizes[tree_count++] = impostor_size(&layer->trees[i]);
        }
        pass->numbering = digest_bytes(pass->numbering, &tree_count, sizeof tree_count);
    }
    if (earlier && earlier->tree_count == tree_count) {
        pass->atlas = *earlier;
    } else if (!impostor_atlas_create(&pass->atlas, quality, tree_count, error)) {
        return false;
    }
    for (CardShape shape = 0; shape < CARD_SHAPE_COUNT; shape++) {
        pass->cards[shape] = make_cards(shape);
    }
    return true;
}

void impostor_pass_inherit(ImpostorPass *pass, ImpostorPass *earlier) {
    if (pass->numbering == earlier->numbering) {
        tile_store_move(&pass->store, &earlier->store, pass);
        pass->tile_of_run = earlier->tile_of_run;
        earlier->tile_of_run = NULL;
        pass->is_outdated = earlier->is_outdated;
    }
}

/* For the chosen tiles' runs. A store that they have outgrown starts anew, with room to spare. */
static bool make_room(ImpostorPass *pass, weald_error *error) {
    size_t runs = 1;
    for (size_t i = 0; i < pass->tiles->chosen.count; i++) {
        const PlantTile *tile = &pass->tiles->tiles[pass->tiles->chosen.items[i].slot];
        runs += (tile->plants.count + RUN_TREES - 1) / RUN_TREES;
    }
    runs = MIN(runs, MOST_RUNS);
    /* Nothing may fail between claiming runs and filling them. */
    if (!ARRAY_RESERVE(&pass->runs, runs, error) || !ARRAY_RESERVE(&pass->instances, runs, error)) {
        return false;
    }
    if (runs <= (size_t)pass->store.cache.capacity) {
        return true;
    }
    const int capacity = (int)MIN(2 * runs, MOST_RUNS);
    tile_store_release(&pass->store);
    free(pass->tile_of_run);
    pass->tile_of_run = allocate(capacity, sizeof *pass->tile_of_run, error);
    const TileMaker maker = {.make = make_run, .owner = pass}; /* too quick to share out */
    return pass->tile_of_run && tile_store_create(&pass->store, capacity, RUN_TREES, maker, error);
}

static void claim_runs(ImpostorPass *pass, const Frame *frame, ChosenTile tile) {
    const PlantTile *plants = &pass->tiles->tiles[tile.slot];
    const size_t count = plants->views ? plants->plants.count : 0;
    TileKey key = {.column = plants->serial};
    for (key.level = 0; (size_t)key.level * RUN_TREES < count; key.level++) {
        const TreeRun run = {tile.slot, tile_cache_claim(&pass->store.cache, key, frame->number),
                             tile.distance};
        if (run.record_slot == NO_SLOT) {
            return;
        }
        pass->tile_of_run[run.record_slot] = tile.slot;
        pass->runs.items[pass->runs.count++] = run;
    }
}

static CardShape shape_for(const ImpostorPass *pass, const Frame *frame, ViewId view, TreeRun run) {
    const double pixel =
        frame->views[view].pixel_size * (view_is_cascade(view) ? 1.0 : run.distance);
    return pass->tiles->plant_height > OCTAGON_PIXELS * pixel ? CARD_OCTAGON : CARD_BOX;
}

static bool batch_runs(ImpostorPass *pass, Frame *frame, ViewId view, CardShape shape,
                       weald_error *error) {
    const PlantTiles *tiles = pass->tiles;
    /* In the small, rippled mirror, far woods are as good as the dark ground under them. */
    const double reach =
        view == VIEW_MIRROR ? MAX(MIRROR_REACH * tiles->reach, NEAREST_MIRROR_END) : tiles->reach;
    size_t count = 0;
    for (size_t i = 0; i < pass->runs.count; i++) {
        const TreeRun run = pass->runs.items[i];
        if (run.distance <= reach && plant_tiles_seen(tiles, run.tile_slot, view) &&
            shape_for(pass, frame, view, run) == shape) {
            const TileKey key = tiles->cache.slots[run.tile_slot].key;
            RunInstance *instance = &pass->instances.items[count++];
            *instance = (RunInstance){.side = (float)tiles->side};
            instance->corner[0] = (float)(key.column * tiles->side - frame->eye.x);
            instance->corner[1] = (float)(key.row * tiles->side - frame->eye.z);
            tile_store_locate(&pass->store, run.record_slot, instance->texel);
        }
    }
    return frame_add_batch(frame, pass->instances.items, count, sizeof(RunInstance),
                           &pass->batches[view][shape], error);
}

bool impostor_pass_gather(ImpostorPass *pass, Frame *frame, weald_error *error) {
    pass->runs.count = 0;
    if (pass->is_outdated && !frame->keeps_outdated) {
        tile_cache_clear(&pass->store.cache);
        pass->is_outdated = false;
    }
    if (!make_room(pass, error)) {
        return false;
    }
    for (size_t i = 0; i < pass->tiles->chosen.count; i++) {
        claim_runs(pass, frame, pass->tiles->chosen.items[i]);
    }
    bool gathered = tile_cache_fill(&pass->store.cache, error);
    for (ViewId view = 0; gathered && view < VIEW_COUNT; view++) {
        gathered =
            !frame->views[view].used || (batch_runs(pass, frame, view, CARD_OCTAGON, error) &&
                                         batch_runs(pass, frame, view, CARD_BOX, error));
    }
    return gathered;
}

void impostor_pass_draw(const ImpostorPass *pass, Frame *frame, ViewId view, float near,
                        const ImpostorAtlas *bare) {
    if (pass->atlas.tree_count == 0) {
        return;
    }
    const ProgramId id = view_is_cascade(view) ? PROGRAM_IMPOSTOR_SHADOW : PROGRAM_IMPOSTOR;
    const Program *program = frame_use_program(frame, id);
    program_set_float(program, UNIFORM_MESH_REACH, near);
    program_set_float(program, UNIFORM_IS_BARE, bare != NULL);
    impostor_atlas_bind(bare ? bare : &pass->atlas);
    texture_bind(UNIT_DATA, pass->store.texture);
    for (CardShape shape = 0; shape < CARD_SHAPE_COUNT; shape++) {
        frame_draw(frame, &pass->cards[shape], (IndexRange){0, index_count(shape)},
                   pass->batches[view][shape]);
    }
}

void impostor_pass_release(ImpostorPass *pass) {
    impostor_atlas_release(&pass->atlas);
    for (CardShape shape = 0; shape < CARD_SHAPE_COUNT; shape++) {
        geometry_release(&pass->cards[shape]);
    }
    tile_store_release(&pass->store);
    free(pass->tile_of_run);
    free(pass->runs.items);
    free(pass->instances.items);
    *pass = (ImpostorPass){0};
}
