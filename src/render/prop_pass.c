#include "render/prop_pass.h"

#include <string.h>

#include "render/plant_tiles.h"
#include "render/prop_model.h"

#define SHRINK_FROM 0.8f   /* share of its own reach at which a prop starts to go */
#define LEVEL_STAGGER 0.3f /* share by which a level's end differs from one prop to the next */
#define FLOWER_SWELL 1.0f  /* see `material` in prop.vert */
#define PLANT_SWELL 0.25f
#define MOST_IN_REACH 2e5   /* of a layer; a denser one is not drawn so far */
#define WOOD_GRAIN 0.22f    /* how fine a log's grain is along it, against across it */
#define MIRRORED_WITHIN 0.8 /* of its own height above the water, a prop's foot is by the shore */

/* As prop.vert reads it. */
typedef struct PropInstance {
    Vec3 foot; /* from the eye */
    float scale;
    float turn[4]; /* a quaternion */
    float first_vertex;
    float random;
    float sky;     /* share that the trees leave */
    float distant; /* its range, in reaches of the finest level */
} PropInstance;

typedef struct PropLayer {
    const Layer *layer;
    const PropTraits *traits;
    PlantTiles tiles;
    PropModel model;
    Batch batches[LENS_COUNT][PROP_LEVEL_COUNT];
} PropLayer;

struct PropPass {
    PropLayer *layers;
    size_t layer_count;
    /* For the layer being gathered. */
    ARRAY_OF(PropInstance) instances[LENS_COUNT][PROP_LEVEL_COUNT];
};

static bool load_layer(PropLayer *props, const World *world, const Layer *layer,
                       const Quality *quality, weald_error *error) {
    props->layer = layer;
    props->traits = prop_traits(layer->def->prop);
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

static int level_at(const PropTraits *traits, const PropInstance *instance, float range) {
    const float stagger = 1.0f + LEVEL_STAGGER * (instance->random - 0.5f);
    int level = 0;
    while (level + 1 < PROP_LEVEL_COUNT && range > stagger * traits->level_ends[level]) {
        level++;
    }
    return level;
}

/* Shadows and reflections are blurred, so each has one coarse level. */
static int level_in_lens(LensId lens) {
    return lens == LENS_FIRST_CASCADE ? 1 : 2;
}

/* 1, falling to 0 as `share` of the way to where it is gone rises to 1. */
static float size_left(float share) {
    return smoothstepf(1.0f, SHRINK_FROM, share);
}

/* `foot` is from the eye, and `among` is the lenses that may see it. */
static bool gather_prop(PropPass *pass, const PropLayer *props, const Frame *frame,
                        const PropSeat *seat, Vec3 foot, LensSet among, weald_error *error) {
    const float unit = seat->height * frame->quality->detail;
    const float gone = MIN(seat->gone_at * unit, (float)props->tiles.reach);
    const float squared = vec3_dot(foot, foot);
    const float radius = seat->radius + frame_most_lift(frame, seat->foot.y);
    const LensSet lenses =
        squared < gone * gone ? frame_lenses_seeing_sphere(frame, among, foot, radius) : 0;
    if (!lenses) {
        return true;
    }
    const float distance = sqrtf(squared);
    const float range = distance / unit;
    PropInstance instance = {
        .foot = foot,
        .scale = seat->scale * size_left(distance / gone),
        .first_vertex = seat->variant * (float)props->model.vertex_count,
        .random = seat->random,
        .sky = seat->sky,
        .distant = range / props->traits->level_ends[0],
    };
    memcpy(instance.turn, seat->turn, sizeof instance.turn);
    for (LensId lens = 0; lenses >> lens; lens++) {
        if (!lens_is_in(lenses, lens)) {
            continue;
        }
        const int level =
            lens == LENS_CAMERA ? level_at(props->traits, &instance, range) : level_in_lens(lens);
        if (!ARRAY_PUSH(&pass->instances[lens][level], instance, error)) {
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
    for (size_t i = 0; tile->lenses && i < tile->props.count; i++) {
        const PropSeat *seat = &tile->props.items[i];
        if (least_range > seat->gone_at) {
            break; /* and so are all that come after it */
        }
        const LensSet among =
            seat->foot.y > shore ? tile->lenses & ~lens_set(LENS_MIRROR) : tile->lenses;
        if (!gather_prop(pass, props, frame, seat, vec3_add(corner, seat->foot), among, error)) {
            return false;
        }
    }
    return true;
}

static LensSet lenses_that_draw(const PropLayer *props, const Frame *frame) {
    LensSet lenses = lens_set(LENS_CAMERA);
    for (LensId lens = 0; props->traits->casts && lens < LENS_COUNT; lens++) {
        lenses |= frame->lenses[lens].still ? 0 : lens_set(lens);
    }
    return lenses;
}

static bool gather_layer(PropPass *pass, PropLayer *props, Frame *frame, weald_error *error) {
    bool gathered = plant_tiles_choose(&props->tiles, frame, lenses_that_draw(props, frame), error);
    for (size_t i = 0; gathered && i < props->tiles.chosen.count; i++) {
        gathered = gather_tile(pass, props, frame, props->tiles.chosen.items[i], error);
    }
    for (LensId lens = 0; lens < LENS_COUNT; lens++) {
        for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
            gathered &= FRAME_TAKE_BATCH(frame, &pass->instances[lens][level],
                                         &props->batches[lens][level], error);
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

static void use_material(const PropLayer *props, const Frame *frame, LensId lens) {
    const PropTraits *traits = props->traits;
    const ProgramId lit = traits->bedded ? PROGRAM_STONES : PROGRAM_HERBS;
    const ProgramId unlit = traits->bedded ? PROGRAM_STONES_SHADOW : PROGRAM_HERBS_SHADOW;
    const Program *program = frame_use_program(frame, lens_is_cascade(lens) ? unlit : lit);
    const Prop *prop = props->layer->props;
    const float swell = traits->family == FAMILY_FLOWER ? FLOWER_SWELL : PLANT_SWELL;
    const float grain = prop->half_length > 0.0f ? WOOD_GRAIN : 1.0f;
    glUniform4f(program->material, props->model.span, traits->pliancy, prop->height,
                traits->bedded ? grain : swell);
    texture_bind(UNIT_DATA, props->model.records);
}

void prop_pass_draw(const PropPass *pass, Frame *frame, LensId lens) {
    for (const PropLayer *props = pass->layers; props < pass->layers + pass->layer_count; props++) {
        bool in_use = false;
        for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
            const Batch batch = props->batches[lens][level];
            if (batch.count > 0 && !in_use) {
                use_material(props, frame, lens);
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
    for (LensId lens = 0; lens < LENS_COUNT; lens++) {
        for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
            free(pass->instances[lens][level].items);
        }
    }
    free(pass->layers);
    free(pass);
}
