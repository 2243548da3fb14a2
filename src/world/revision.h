/* Brings a world to new settings, growing only what they change. The new world is made beside the
 * old, and the two share the rest, so either can be dropped and leave the other whole. */
#pragma once

#include "world/world.h"

/* What a view holds that new settings have put out of date. All else it reads afresh each frame. */
typedef enum Stale {
    STALE_LIGHT = 1 << 0,  /* the daylight, the clouds' dome and the still shadows */
    STALE_GROUND = 1 << 1, /* its tiles */
    STALE_GRASS = 1 << 2,  /* its patches */
    STALE_PLANTS = 1 << 3, /* where trees and props stand, and every pointer to a Layer */
    STALE_LIFE = 1 << 4,   /* creatures, and what the player knows of the land */
    STALE_SEED = 1 << 5,   /* the patterns of the wind and the clouds */
    STALE_START = 1 << 6,  /* how the player begins */
    STALE_VIEWS = 1 << 7,  /* where the camera begins */
    STALE_SHAPE = 1 << 8,  /* the ground's heights */
} Stale;

typedef struct Revision {
    World *other;   /* the new world, or the old while the two are swapped */
    unsigned stale; /* Stale bits */
} Revision;

/* Copies `def`. The wind and the stream start easing to it at the world's time `seconds`.
 * After a failure there is nothing to release. */
bool revision_prepare(Revision *revision, const World *world, const SceneDef *def, double seconds,
                      weald_error *error);

/* Puts the other world at `world`'s address. No other thread may be reading it. */
void revision_swap(Revision *revision, World *world);

/* Frees whichever world is not in place, but for what `world` shares. */
void revision_release(Revision *revision, const World *world);
