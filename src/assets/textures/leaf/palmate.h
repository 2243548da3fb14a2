/* The outline of a blade whose lobes radiate from its stalk. Places are in lengths of the blade:
 * y runs ahead from the stalk, and x to the right. */
#pragma once

#include "assets/textures/field.h"
#include "assets/textures/leaf/sprig_traits.h"
#include "base/lanes.h"
#include "base/vec.h"

#define PALMATE_HULL_POINTS 16

typedef struct Lobe {
    Vec3 direction;
    float length;
} Lobe;

typedef struct Palmate {
    Lobe lobes[PALMATE_MAX_LOBES]; /* from left to right */
    int lobe_count;
    Vec3 hull[PALMATE_HULL_POINTS]; /* a convex polygon around the blade */
    Vec3 low, high;                 /* the corners of the box that `depths` covers */
    Field depths;                   /* the distance inside the outline; negative outside */
} Palmate;

bool palmate_create(Palmate *palmate, const PalmateTraits *traits, weald_error *error);
void palmate_release(Palmate *palmate);

/* The distance inside the outline, at four places. */
Float4 palmate_depth(const Palmate *palmate, Float4 x, Float4 y);

/* Four places, each measured from the midrib that is nearest to it. */
typedef struct LobePlaces {
    Float4 along;  /* as a share of that lobe's length */
    Float4 across; /* to its right */
} LobePlaces;

LobePlaces palmate_lobe_places(const Palmate *palmate, Float4 x, Float4 y);
