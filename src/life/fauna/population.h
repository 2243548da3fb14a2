/* Small creatures of one species. They remember nothing: each is posed from its seed, the time and
 * where the player is, so any moment costs the same to reach and is the same by any way there. */
#pragma once

#include "life/fauna/habitat.h"
#include "life/life.h"
#include "life/mesh/loft.h"

#define MAX_CREATURE_BONES 8

typedef struct Creature {
    const Habitat *habitat;
    uint32_t seed;
    int index, count; /* which it is, of how many */
    /* Its own, and zeros at first: for what is slow to work out again, and never for its past. */
    void *notes;
} Creature;

typedef struct Species {
    const char *name;
    int (*count)(const Habitat *habitat);
    void (*model)(Modeller *modeller, const Creature *creature);
    /* Sets its bones on world axes, measured from now->origin. */
    void (*pose)(const Creature *creature, const LifePose *now, Bone *bones);
    size_t notes_size; /* bytes */
} Species;

extern const Species fish_species, butterfly_species, leaf_species;

/* Starts as all zeros. */
typedef struct Population {
    const Species *species;
    const Habitat *habitat;
    int count;
    SkinnedMesh *meshes; /* one each, as no two are marked alike */
    uint8_t *notes;
    size_t first_vertex, end_vertex; /* of its part of life's bodies */
    IndexSpan indices;               /* likewise */
} Population;

/* Appends their bodies to `bodies`. Release it even after a failure. */
bool population_init(Population *population, const Species *species, const Habitat *habitat,
                     Shape *bodies, weald_error *error);

/* Fills its part of `bodies`. */
void population_pose(const Population *population, const LifePose *now, Shape *bodies);

void population_release(Population *population);
