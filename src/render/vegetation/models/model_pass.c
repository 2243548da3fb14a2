#include "render/vegetation/models/model_pass.h"

#include "base/hash.h"
#include "base/region.h"
#include "render/tiles/plant_tiles.h"
#include "render/vegetation/models/model_mesh.h"
#include "render/vegetation/plant_rotation.h"

#define GONE_AT 300.0 /* times its size away, where a model is some three pixels across */

/* Of a layer all around the eye, of which a view has about a fifth. */
#define MOST_TRIANGLES 1.2e7

#define MOST_IN_REACH 2e5  /* of a layer, however few triangles each has */
#define LEAST_REACH 4.0    /* times its size, however many triangles that takes */
#define FIRST_TO_GO 0.7f   /* share of the reach; they go one by one, so no edge shows */
#define SHRINK_FROM 0.9f   /* share of its own reach at which a model starts to go */
#define SHADOW_TEXELS 3.0f /* the least size, in a cascade, that is worth a shadow */

/* A model whose foot is within so many of its own heights of the water's level is by the shore. */
#define MIRRORED_WITHIN 2.0
#define SWAY_ROOM 1.2f /* times its radius at rest, which holds it however it bends */

typedef struct ModelLayer {
    const Layer *layer;
    PlantTiles tiles;
    ModelMesh mesh;
    Batch batches[VIEW_COUNT];
} ModelLayer;

struct ModelPass {
    ModelLayer *layers;
    size_t layer_count;
    ModelMesh player;
    Batch player_batches[VIEW_COUNT];
    ARRAY_OF(ModelInstance) instances[VIEW_COUNT]; /* for the layer being gathered */
};

static double area_of(weald_region region) {
    return region_is_empty(region) ? 0.0 : (region.x1 - region.x0) * (region.z1 - region.z0);
}

/* How far from the eye there are `most` of the layer's models. */
static double reach_of_number(const World *world, const Layer *layer, double most) {
    const LayerDef *def = layer->def;
    const double area = MAX(area_of(scatter_bounds(world, layer)), 1.0);
    const double spacing = MAX(is_set(def->spacing) ? def->spacing : 0.0, 1e-3);
    const double density = MIN(def->density, 1.0 / square(spacing)) + (double)def->at.count / area;
    return density * area <= most ? INFINITY : sqrt(most / (PI * density));
}

static bool load_layer(ModelLayer *models, const World *world, const Layer *layer,
                       const Quality *quality, weald_error *error) {
    models->layer = layer;
    Model *model = layer->def->model;
    const double size = MAX(layer->height, 2.0 * layer->reach);
    const double triangles = (double)model->index_count / 3;
    const double most = MIN(MOST_TRIANGLES * square(quality->detail) / triangles, MOST_IN_REACH);
    const double by_number = MAX(reach_of_number(world, layer, most), LEAST_REACH * size);
    const double by_size = MAX(GONE_AT * size * quality->detail, 1.0);
    const double reach = MIN(MIN(by_size, by_number), world->def.camera.distance);
    return plant_tiles_create(&models->tiles, world, layer, reach, error) &&
           model_mesh_create(&models->mesh, model, &layer->fit, error);
}

ModelPass *model_pass_create(const World *world, const Quality *quality, weald_error *error) {
    ModelPass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    pass->layers = allocate(world->layer_count, sizeof *pass->layers, error);
    bool made = pass->layers != NULL;
    for (size_t i = 0; made && i < world->layer_count; i++) {
        if (world->layers[i].kind == LAYER_MODEL) {
            ModelLayer *models = &pass->layers[pass->layer_count++];
            made = load_layer(models, world, &world->layers[i], quality, error);
        }
    }
    Model *player = world->def.player.model;
    if (made && player) {
        const ModelFit fit = {.foot = model_base(player), .scale = 1};
        made = model_mesh_create(&pass->player, player, &fit, error);
    }
    if (!made) {
        model_pass_destroy(pass);
        return NULL;
    }
    return pass;
}

/* Whether a model of that radius is worth its triangles in a shadow or a reflection. */
static bool matters_to(const Frame *frame, ViewId view, const Plant *plant, float radius) {
    if (view == VIEW_MIRROR) {
        const double above_water = plant->position.y - ground_water_level(&frame->world->ground);
        return above_water < MIRRORED_WITHIN * radius;
    }
    return view == VIEW_CAMERA || radius > SHADOW_TEXELS * frame->views[view].pixel_size;
}

static bool gather_model(ModelPass *pass, const ModelLayer *models, const Frame *frame,
                         const Plant *plant, ViewSet views, weald_error *error) {
    const ModelFit *fit = &models->layer->fit;
    const Vec3 foot = frame_from_eye(frame, plant->position);
    const float random = (float)hash_unit(hash_mix(plant->hash, 1));
    const float reach = (float)models->tiles.reach * lerpf(FIRST_TO_GO, 1.0f, random);
    const float scale = plant->scale * smoothstepf(reach, SHRINK_FROM * reach, vec3_length(foot));
    if (scale <= 0.0f) {
        return true;
    }
    ModelInstance instance = {
        .foot = foot,
        .scale = scale,
        .height = fit->height * scale,
        .random = random,
        .sky = 1.0f - (float)plant->shade / UINT8_MAX,
    };
    plant_rotation(plant, instance.turn);
    const float radius = SWAY_ROOM * scale * vec3_length(vec3(fit->reach, fit->height, 0));
    const float lift = frame_most_lift(frame, plant->position.y);
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        instance.bend = frame->views[view].still ? 0.0f : (float)models->layer->def->bend;
        if (view_is_in(views, view) && matters_to(frame, view, plant, radius) &&
            view_sees_sphere(&frame->views[view], foot, radius + lift) &&
            !ARRAY_PUSH(&pass->instances[view], instance, error)) {
            return false;
        }
    }
    return true;
}

static bool gather_layer(ModelPass *pass, ModelLayer *models, Frame *frame, weald_error *error) {
    bool gathered = plant_tiles_choose(&models->tiles, frame, ALL_VIEWS, error);
    for (size_t i = 0; gathered && i < models->tiles.chosen.count; i++) {
        const PlantTile *tile = &models->tiles.tiles[models->tiles.chosen.items[i].slot];
        for (size_t k = 0; gathered && tile->views && k < tile->plants.count; k++) {
            gathered =
                gather_model(pass, models, frame, &tile->plants.items[k], tile->views, error);
        }
    }
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        gathered &= FRAME_TAKE_BATCH(frame, &pass->instances[view], &models->batches[view], error);
    }
    return gathered;
}

static bool gather_player(ModelPass *pass, Frame *frame, weald_error *error) {
    const Plant *stance = &frame->life->user_model;
    ModelInstance instance = {
        .foot = frame_from_eye(frame, stance->position), .scale = stance->scale, .sky = 1.0f};
    plant_rotation(stance, instance.turn);
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        const size_t count = pass->player.model && stance->scale > 0.0f &&
                             frame->views[view].used && !frame->views[view].still;
        if (!frame_add_batch(frame, &instance, count, sizeof instance, &pass->player_batches[view],
                             error)) {
            return false;
        }
    }
    return true;
}

bool model_pass_gather(ModelPass *pass, Frame *frame, weald_error *error) {
    for (size_t i = 0; i < pass->layer_count; i++) {
        if (!gather_layer(pass, &pass->layers[i], frame, error)) {
            return false;
        }
    }
    return gather_player(pass, frame, error);
}

void model_pass_draw(const ModelPass *pass, Frame *frame, ViewId view) {
    model_mesh_draw(&pass->player, frame, view, pass->player_batches[view]);
    for (size_t i = 0; i < pass->layer_count; i++) {
        model_mesh_draw(&pass->layers[i].mesh, frame, view, pass->layers[i].batches[view]);
    }
}

void model_pass_destroy(ModelPass *pass) {
    if (!pass) {
        return;
    }
    for (size_t i = 0; i < pass->layer_count; i++) {
        plant_tiles_release(&pass->layers[i].tiles);
        model_mesh_release(&pass->layers[i].mesh);
    }
    model_mesh_release(&pass->player);
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        free(pass->instances[view].items);
    }
    free(pass->layers);
    free(pass);
}
