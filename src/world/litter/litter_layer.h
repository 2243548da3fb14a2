/* The litter near the eye, as a layer of props that is none of the scene's. Only those who draw it
 * make it. Unlike other layers' variants, its own share their indices only within a set. */
#pragma once

#include "assets/litter/litter_prop.h"
#include "world/world.h"

#define LITTER_SET_VARIANTS 3
#define NO_LITTER_SET (-1)

/* Starts as all zeros, and must stay at one address. */
typedef struct LitterLayer {
    Layer layer; /* set i is the variants from i * LITTER_SET_VARIANTS on */
    LayerDef def;
    PropDef prop;
    int set_of[MAX_LITTER_KINDS][LITTER_PATCH_COUNT]; /* or NO_LITTER_SET */
    /* The kind whose leaves a set shows, or NO_LITTER_SET for twigs and cones. */
    int leaves_of_set[MAX_LITTER_KINDS * LITTER_PATCH_COUNT];
} LitterLayer;

/* A digest of all that the world's litter layer is made from. */
AssetKey litter_layer_key(const World *world);

/* Release it whether this succeeds or not. */
bool litter_layer_create(LitterLayer *litter, const World *world, weald_error *error);

/* A factor for the colour of a set, in the world's season. */
Vec3 litter_layer_tint(const LitterLayer *litter, const World *world, int set);

void litter_layer_release(LitterLayer *litter);
