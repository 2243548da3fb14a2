#include "assets/prop/prop.h"

#include "assets/prop/prop_models.h"
#include "base/color.h"

const char *const prop_names[] = {
    [PROP_NONE] = "none",
    [PROP_DAISY] = "daisy",
    [PROP_BUTTERCUP] = "buttercup",
    [PROP_POPPY] = "poppy",
    [PROP_CORNFLOWER] = "cornflower",
    [PROP_LUPIN] = "lupin",
    [PROP_FOXGLOVE] = "foxglove",
    [PROP_FERN] = "fern",
    [PROP_REED] = "reed",
    [PROP_SORREL] = "sorrel",
    [PROP_ROCK] = "rock",
    [PROP_PEBBLES] = "pebbles",
    [PROP_LOG] = "log",
    [PROP_KIND_COUNT] = NULL,
};

typedef struct PropEntry {
    void (*model)(PropBuilder *builder);
    PropTraits traits;
} PropEntry;

#define FLOWER .family = FAMILY_FLOWER, .wades = -1.0, .pliancy = 0.55f
#define BLOOM_DISTANCES .level_ends = {8, 20}, .thins_from = 42, .gone_at = 140
#define SPIKE_DISTANCES .level_ends = {7, 16}, .thins_from = 34, .gone_at = 95
#define ANY_DEPTH 100.0

static const PropEntry entries[PROP_KIND_COUNT] = {
    [PROP_DAISY] = {model_daisy, {FLOWER, .height = 0.62, .color = 0xf6f4ea, BLOOM_DISTANCES}},
    [PROP_BUTTERCUP] = {model_buttercup,
                        {FLOWER, .height = 0.58, .color = 0xf7c90a, BLOOM_DISTANCES}},
    [PROP_POPPY] = {model_poppy, {FLOWER, .height = 0.68, .color = 0xd92b14, BLOOM_DISTANCES}},
    [PROP_CORNFLOWER] = {model_cornflower,
                         {FLOWER, .height = 0.66, .color = 0x4a6cf0, BLOOM_DISTANCES}},
    [PROP_LUPIN] = {model_lupin, {FLOWER, .height = 0.92, .color = 0x7450d4, SPIKE_DISTANCES}},
    [PROP_FOXGLOVE] = {model_foxglove, {FLOWER, .height = 1.2, .color = 0xd66aa6, SPIKE_DISTANCES}},
    [PROP_FERN] = {model_fern,
                   {FAMILY_PLANT, .height = 0.8, .color = 0x55852e, .wades = -0.6, .pliancy = 0.25f,
                    .casts = true, .level_ends = {9, 22}, .thins_from = 42, .gone_at = 90}},
    [PROP_REED] = {model_reed,
                   {FAMILY_PLANT, .height = 1.45, .color = 0x668a3c, .wades = 0.8, .pliancy = 0.35f,
                    .casts = true, .level_ends = {6, 14}, .thins_from = 28, .gone_at = 65}},
    [PROP_SORREL] = {model_sorrel,
                     {FAMILY_PLANT, .height = 0.24, .color = 0x4f8433, .wades = -0.6,
                      .pliancy = 0.15f, .level_ends = {18, 42}, .thins_from = 65, .gone_at = 130}},
    [PROP_ROCK] = {model_rock,
                   {FAMILY_ROCK, .height = 0.5, .color = 0x7c7a6e, .wades = ANY_DEPTH,
                    .bedded = true, .solid = true, .casts = true, .level_ends = {18, 48},
                    .thins_from = 130, .gone_at = 220}},
    [PROP_PEBBLES] = {model_pebbles,
                      {FAMILY_ROCK, .height = 0.07, .color = 0x9c9384, .wades = ANY_DEPTH,
                       .bedded = true, .level_ends = {65, 140}, .thins_from = 180, .gone_at = 400}},
    [PROP_LOG] = {model_log,
                  {FAMILY_PLANT, .height = 0.75, .color = 0x5f5341, .wades = -0.5, .bedded = true,
                   .solid = true, .casts = true, .level_ends = {18, 45}, .thins_from = 130,
                   .gone_at = 180}},
};

const PropTraits *prop_traits(PropKind kind) {
    return &entries[kind].traits;
}

static float top_of(const Shape *shape) {
    float top = 0.0f;
    for (size_t i = 0; i < shape->vertices.count; i++) {
        top = MAX(top, shape->vertices.items[i].position.y);
    }
    return top;
}

static void scale_to_height(Prop *prop, float height) {
    const float factor = height / top_of(&prop->levels[0].shape);
    prop->height = height;
    prop->foot_radius *= factor;
    prop->half_length *= factor;
    for (PropMesh *mesh = prop->levels; mesh < prop->levels + PROP_LEVEL_COUNT; mesh++) {
        for (size_t i = 0; i < mesh->anchors.count; i++) {
            Vec3 *position = &mesh->shape.vertices.items[i].position;
            *position = vec3_scale(*position, factor);
            mesh->anchors.items[i] = vec3_scale(mesh->anchors.items[i], factor);
            prop->reach = MAX(prop->reach, vec3_length(vec3(position->x, 0.0f, position->z)));
        }
    }
}

bool prop_build(Prop *prop, const PropDef *def, weald_error *error) {
    for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
        PropBuilder builder = {
            .prop = prop,
            .level = level,
            .seed = def->seed,
            .color = color_from_hex(def->color),
            .error = error,
            .ok = true,
        };
        entries[def->kind].model(&builder);
        if (!builder.ok) {
            return false;
        }
    }
    scale_to_height(prop, (float)def->height);
    return true;
}

void prop_release(Prop *prop) {
    for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
        shape_release(&prop->levels[level].shape);
        free(prop->levels[level].anchors.items);
    }
    *prop = (Prop){0};
}
