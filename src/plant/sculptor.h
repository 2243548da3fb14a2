/* The tools with which props are modelled: stems, leaves, and shapes turned about an axis. */
#pragma once

#include "base/hash.h"
#include "plant/prop.h"

#define MAX_SCULPTED_VERTICES 640 /* of one surface */
#define GOLDEN_ANGLE 2.399963     /* radians; turning by it never lines two parts up */

/* Adds surfaces to one level of a prop. After a failure, which `ok` records, it adds no more. */
typedef struct Sculptor {
    Prop *prop;
    int level;
    uint32_t seed;
    Vec3 color; /* the prop's own, linear */
    weald_error *error;
    bool ok;
    ShapeVertex vertices[MAX_SCULPTED_VERTICES]; /* the surface that is being made, row by row */
    int count;
} Sculptor;

/* What a surface is made of. All but the colour are 0 to 1, and mean what they do in ShapeVertex;
 * `shade` is the share of the sky that is hidden. */
typedef struct Coat {
    Vec3 color;
    float thin, gloss, shade, mineral;
} Coat;

/* A quadratic Bezier curve. */
typedef struct Arc {
    Vec3 from, via, to;
} Arc;

/* A place and three axes at right angles. */
typedef struct Perch {
    Vec3 at, up, right, front;
} Perch;

/* One row of a leaf, or one ring of a turned shape. */
typedef struct Station {
    float along, width; /* shares of its length and of its greatest width */
    float blend;        /* from its first coat to its second */
} Station;

typedef struct Profile {
    const Station *stations;
    int count;
} Profile;

#define PROFILE(array)                                                                             \
    { (array), (int)COUNT_OF(array) }

/* A leaf or a petal. */
typedef struct Leaf {
    Arc rib;
    Vec3 side; /* from the rib to an edge, where it is widest */
    Profile profile;
    float fold; /* its edges rise by this share of `side`; at 0 it is a cheaper, flat strip */
    Coat coats[2];
    const Vec3 *anchor; /* NULL for its own rib */
} Leaf;

/* A shape turned about the perch's `up`. */
typedef struct Turning {
    Perch perch;
    float length, radius; /* m */
    Profile profile;
    int sides;
    Coat coats[2];
    const Vec3 *anchor; /* NULL for its own axis */
} Turning;

/* The dice of one part of the prop, which are the same at every level. */
static inline Dice sculptor_dice(const Sculptor *sculptor, int group, int part) {
    return (Dice){hash_cell(sculptor->seed, group, part)};
}

static inline float roll(Dice *dice, double low, double high) {
    return (float)dice_range(dice, low, high);
}

Vec3 arc_at(const Arc *arc, float along);
Perch arc_perch(const Arc *arc, float along);
Perch perch_facing(Vec3 at, Vec3 up);

/* The unit vector at an angle around the perch's `up`, or around +Y. */
Vec3 perch_spoke(const Perch *perch, double angle);
Vec3 level_spoke(double angle);

/* The stem of the `index`th of `count` in a clump: they fan out to `spread` m from its middle. */
Arc clump_stem(Dice *dice, int index, int count, float spread, float height);

/* A living green, as a stem or a leaf has it. */
Coat green_coat(Vec3 color, float shade);

/* Adds the next vertex of a surface. */
void sculpt_vertex(Sculptor *sculptor, Vec3 position, Vec3 anchor, Coat coat);

/* Ends a surface, as shape_add_grid() does, but with no triangles where a row shrinks to a point.
 * Returns its vertices, or NULL after a failure. */
ShapeVertex *sculpt_surface(Sculptor *sculptor, int columns, bool closed);

void sculpt_leaf(Sculptor *sculptor, const Leaf *leaf);
void sculpt_turning(Sculptor *sculptor, const Turning *turning);

/* A tube at the finest level, then a strip, and at last one triangle. */
void sculpt_stem(Sculptor *sculptor, const Arc *arc, float radius, Vec3 color);
