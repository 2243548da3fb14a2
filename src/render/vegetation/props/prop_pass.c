#include "render/vegetation/props/prop_pass.h"

#include <string.h>

#include "render/tiles/plant_tiles.h"
#include "render/vegetation/props/prop_model.h"

#define SHRINK_FROM 0.8f   /* share of its own reach at which a prop starts to go */
#define LEVEL_STAGGER 0.3f /* share by which a level's end differs from one prop to the next */
#define FLOWER_SWELL 1.0f  /* see `material` in prop.vert */
#define PLANT_SWELL 0.25f
#define MOST_IN_REACH 2e5   /* of a layer; a denser one is not drawn so far */
#define WOOD_GRAIN 0.22f    /* how fine a log's grain is along it, against across it */
#define MIRRORED_WITHIN 0.8 /* of its own height above the water, a prop's foot is by the shore */

/* As prop.vert reads it. */
typedef struct GpuProp {
    Vec3 foot; /* from the eye */
    float scale;
    float turn[4]; /* a quaternion */
    float first_vertex;
    float random;
    float sky;     /* share that the trees leave */
    float distant; /* its range, in reaches of the finest level */
} GpuProp;

typedef struct PropLayer {
    const Layer *layer;
    const PropTraits *traits;
    PlantTiles tiles;
    PropModel model;
    Batch batches[VIEW_COUNT][PROP_LEVEL_COUNT];
} PropLayer;

struct PropPass {
    PropLayer *layers;
    size_t layer_count;
    /* For the layer being gathered. */
    ARRAY_OF(GpuProp) instances[VIEW_COUNT][PROP_LEVEL_COUNT];
};

static bool load_layer(PropLayer *props, const World *world, const Layer *layer,
                       const Quality *quality, weald_error *error) {
    props->layer = layer;
    props->traits = layer_prop_traits(layer->def);
    const double by_size = props->traits->gone_at * layer->height * quality->detail;
    const double by_number = sqrt(MOST_IN_REACH / (PI * MAX(layer->def->density, 1e-9)));
    const double reach = MIN(MIN(by_size, by_number), world->def.camera.distance);
    return plant_tiles_create(&props->tiles, world, layer, reach, error) &&
           prop_model_create(&props->model, layer, error);
}

PropPass *prop_pass_create(const World *world, const Quality *quality, weald_error *error) {
    PropPass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    pass->layers = allocate(world->layer_count, sizeof *pass->layers, error);
    bool made = pass->layers != NULL;
    for (size_t i = 0; made && i < world->layer_count; i++) {
        if (world->layers[i].kind == LAYER_PROP) {
            PropLayer *props = &pass->layers[pass->layer_count++];
            made = load_layer(props, world, &world->layers[i], quality, error);
        }
    }
    if (!made) {
        prop_pass_destroy(pass);
        return NULL;
    }
    return pass;
}

static int level_at(const PropTraits *traits, const GpuProp *instance, float range) {
    const float stagger = 1.0f + LEVEL_STAGGER * (instance->random - 0.5f);
    int level = 0;
    while (level + 1 < PROP_LEVEL_COUNT && range > stagger * traits->level_ends[level]) {
        level++;
    }
    return level;
}

/* Shadows and reflections are blurred, so each has one coarse level. */
static int level_in_view(ViewId view) {
    return view == VIEW_FIRST_CASCADE ? 1 : 2;
}

/* 1, falling to 0 as `share` of the way to where it is gone rises to 1. */
static float size_left(float share) {
    return smoothstepf(1.0f, SHRINK_FROM, share);
}

/* `foot` is from the eye, and `among` is the views that may see it. */
static bool gather_prop(PropPass *pass, const PropLayer *props, const Frame *frame,
                        const PropInstance *placed, Vec3 foot, ViewSet among, weald_error *error) {
    const float unit = placed->height * frame->quality->detail;
    const float gone = MIN(placed->gone_at * unit, (float)props->tiles.reach);
    const float squared = vec3_dot(foot, foot);
    const float radius = placed->radius + frame_most_lift(frame, placed->foot.y);
    const ViewSet views =
        squared < gone * gone ? frame_views_seeing_sphere(frame, among, foot, radius) : 0;
    if (!views) {
        return true;
    }
    const float distance = sqrtf(squared);
    const float range = distance / unit;
    GpuProp instance = {
        .foot = foot,
        .scale = placed->scale * size_left(distance / gone),
        .first_vertex = placed->variant * (float)props->model.vertex_count,
        .random = placed->random,
        .sky = placed->sky,
        .distant = range / props->traits->level_ends[0],
    };
    memcpy(instance.turn, placed->turn, sizeof instance.turn);
    for (ViewId view = 0; views >> view; view++) {
        if (!view_is_in(views, view)) {
            continue;
        }
        const int level =
            view == VIEW_CAMERA ? level_at(props->traits, &instance, range) : level_in_view(view);
        if (!ARRAY_PUSH(&pass->instances[view][level], instance, error)) {
            return false;
        }
    }
    return true;
}

static bool gather_tile(PropPass *pass, const PropLayer *props, const Frame *frame,
                        ChosenTile chosen, weald_error *error) {
    const PlantTile *tile = &props->tiles.tiles[chosen.slot];
    const Vec3 corner = plant_tiles_corner(&props->tiles, frame, chosen.slot);
    const float least_range =
        chosen.distance / ((float)props->layer->height * frame->quality->detail);
    const double shore =
        ground_water_level(&frame->world->ground) + MIRRORED_WITHIN * props->layer->height;
    for (size_t i = 0; tile->views && i < tile->props.count; i++) {
        const PropInstance *placed = &tile->props.items[i];
        if (least_range > placed->gone_at) {
            break; /* and so are all that come after it */
        }
        const ViewSet among =
            placed->foot.y > shore ? tile->views & ~view_set(VIEW_MIRROR) : tile->views;
        if (!gather_prop(pass, props, frame, placed, vec3_add(corner, placed->foot), among,
                         error)) {
            return false;
        }
    }
    return true;
}

static ViewSet views_that_draw(const PropLayer *props, const Frame *frame) {
    ViewSet views = view_set(VIEW_CAMERA);
    for (ViewId view = 0; props->traits->casts && view < VIEW_COUNT; view++) {
        views |= frame->views[view].still ? 0 : view_set(view);
    }
    return views;
}

static bool gather_layer(PropPass *pass, PropLayer *props, Frame *frame, weald_error *error) {
    bool gathered = plant_tiles_choose(&props->tiles, frame, views_that_draw(props, frame), error);
    for (size_t i = 0; gathered && i < props->tiles.chosen.count; i++) {
        gathered = gather_tile(pass, props, frame, props->tiles.chosen.items[i], error);
    }
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
            gathered &= FRAME_TAKE_BATCH(frame, &pass->instances[view][level],
                                         &props->batches[view][level], error);
        }
    }
    return gathered;
}

bool prop_pass_gather(PropPass *pass, Frame *frame, weald_error *error) {
    for (size_t i = 0; i < pass->layer_count; i++) {
        if (!gather_layer(pass, &pass->layers[i], frame, error)) {
            return false;
        }
    }
    return true;
}

static void use_material(const PropLayer *props, const Frame *frame, ViewId view) {
    const PropTraits *traits = props->traits;
    const ProgramId lit = traits->bedded ? PROGRAM_STONES : PROGRAM_HERBS;
    const ProgramId unlit = traits->bedded ? PROGRAM_STONES_SHADOW : PROGRAM_HERBS_SHADOW;
    const Program *program = frame_use_program(frame, view_is_cascade(view) ? unlit : lit);
    const Prop *prop = props->layer->props;
    const float swell = traits->family == FAMILY_FLOWER ? FLOWER_SWELL : PLANT_SWELL;
    const float grain = prop->half_length > 0.0f ? WOOD_GRAIN : 1.0f;
    glUniform4f(program->material, props->model.span, traits->pliancy, prop->height,
                traits->bedded ? grain : swell);
    texture_bind(UNIT_DATA, props->model.records);
}

void prop_pass_draw(const PropPass *pass, Frame *frame, ViewId view) {
    for (const PropLayer *props = pass->layers; props < pass->layers + pass->layer_count; props++) {
        bool in_use = false;
        for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
            const Batch batch = props->batches[view][level];
            if (batch.count > 0 && !in_use) {
                use_material(props, frame, view);
                in_use = true;
            }
            frame_draw(frame, &props->model.geometry, props->model.ranges[level], batch);
        }
    }
}

void prop_pass_destroy(PropPass *pass) {
    if (!pass) {
        return;
    }
    for (size_t i = 0; i < pass->layer_count; i++) {
        plant_tiles_release(&pass->layers[i].tiles);
        prop_model_release(&pass->layers[i].model);
    }
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
            free(pass->instances[view][level].items);
        }
    }
    free(pass->layers);
    free(pass);
}
