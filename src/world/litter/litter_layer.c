#include "world/litter/litter_layer.h"

#include <assert.h>
#include <stdio.h>

#include "base/hash.h"
#include "settings/digest.h"
#include "world/litter/litter_scatter.h"
#include "world/season/wood_season.h"

#define MOST_SETS (MAX_LITTER_KINDS * LITTER_PATCH_COUNT)
#define LITTER_HEIGHT 0.1f /* m: every patch counts as so tall, and so is drawn as far */

static_assert(MOST_SETS * LITTER_SET_VARIANTS <= UINT8_MAX, "a Plant's variant is a byte");

/* The distances are in LITTER_HEIGHTs. */
static const PropTraits litter_traits = {
    .family = FAMILY_PLANT,
    .height = LITTER_HEIGHT,
    .level_ends = {40, 80},
    .thins_from = 85,
    .gone_at = 180,
};

typedef struct LitterSet {
    const PropDef *def;
    LitterPatch patch;
    const FallenLeaf *leaf;
} LitterSet;

typedef struct LitterBuilder {
    Prop *props;
    LitterSet sets[MOST_SETS];
    int count;
    uint32_t seed;
} LitterBuilder;

static const PropDef *def_of_patch(const LitterDef *def, const FallenLeaf *leaf,
                                   LitterPatch patch) {
    if (patch == PATCH_TWIGS) {
        return def->twigs;
    }
    if (patch == PATCH_CONES) {
        return leaf->cone_length > 0.0f ? def->cones : NULL;
    }
    return leaf->form == FALLEN_NEEDLE ? def->needles : def->leaves;
}

/* All kinds share the twigs of the first. */
static void plan_sets(LitterLayer *litter, const World *world, LitterBuilder *builder) {
    for (int kind = 0; kind < world->litter.kind_count; kind++) {
        const FallenLeaf *leaf = &world->litter.kinds[kind].leaf;
        for (LitterPatch patch = 0; patch < LITTER_PATCH_COUNT; patch++) {
            const PropDef *def = def_of_patch(&world->def.litter, leaf, patch);
            if (patch == PATCH_TWIGS && kind > 0) {
                litter->set_of[kind][patch] = litter->set_of[0][patch];
            } else if (def) {
                litter->set_of[kind][patch] = builder->count;
                const bool is_leaves = patch != PATCH_TWIGS && patch != PATCH_CONES;
                litter->leaves_of_set[builder->count] = is_leaves ? kind : NO_LITTER_SET;
                builder->sets[builder->count++] = (LitterSet){def, patch, leaf};
            } else {
                litter->set_of[kind][patch] = NO_LITTER_SET;
            }
        }
    }
}

static bool build_variant(void *context, size_t variant, weald_error *error) {
    const LitterBuilder *builder = context;
    const LitterSet *set = &builder->sets[variant / LITTER_SET_VARIANTS];
    const bool built = litter_prop_build(&builder->props[variant], set->def, set->patch, set->leaf,
                                         hash_mix(builder->seed, (uint32_t)variant), error);
    if (!built) {
        error_prefix(error, "litter");
    }
    return built;
}

AssetKey litter_layer_key(const World *world) {
    static const ParamEffect all[] = {{"", 1}};
    AssetKey key = digest_bytes(DIGEST_START, &world->seed, sizeof world->seed);
    for (int kind = 0; kind < world->litter.kind_count; kind++) {
        key = digest_bytes(key, &world->litter.kinds[kind].leaf, sizeof(FallenLeaf));
    }
    return params_digest(key, &litter_table, &world->def.litter, all, 1);
}

bool litter_layer_create(LitterLayer *litter, const World *world, weald_error *error) {
    Layer *layer = &litter->layer;
    params_reset(&prop_table, &litter->prop);
    litter->prop.traits = litter_traits;
    params_reset(&layer_table, &litter->def);
    snprintf(litter->def.name, sizeof litter->def.name, "litter");
    litter->def.prop = &litter->prop;
    litter->def.density = LITTER_DENSITY * world->def.litter.amount;
    *layer = (Layer){.def = &litter->def, .kind = LAYER_PROP, .height = LITTER_HEIGHT};
    layer->seed = hash_text(world->seed, litter->def.name);
    layer->rules = rules_make(&litter->def.rules, litter->def.name, world->seed, 0.0);

    LitterBuilder builder = {.seed = layer->seed};
    plan_sets(litter, world, &builder);
    const int variants = builder.count * LITTER_SET_VARIANTS;
    layer->props = builder.props = allocate(variants, sizeof *layer->props, error);
    layer->variant_count = layer->props ? variants : 0;
    if (!layer->props || !jobs_run(world->jobs, variants, build_variant, &builder, error)) {
        return false;
    }
    for (Prop *prop = layer->props; prop < layer->props + variants; prop++) {
        /* The reach makes up for a prop that is taller than it counts as. */
        prop->reach = MAX(prop->reach, prop->height);
        prop->height = LITTER_HEIGHT;
        layer->reach = MAX(layer->reach, prop->reach);
    }
    return true;
}

void litter_layer_release(LitterLayer *litter) {
    for (int i = 0; i < litter->layer.variant_count; i++) {
        prop_release(&litter->layer.props[i]);
    }
    free(litter->layer.props);
    litter->layer = (Layer){0};
}

Vec3 litter_layer_tint(const LitterLayer *litter, const World *world, int set) {
    const int kind = litter->leaves_of_set[set];
    return kind == NO_LITTER_SET ? vec3(1, 1, 1) : litter_season_of_kind(world, kind);
}
