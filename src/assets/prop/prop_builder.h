/* The tools with which props are modelled: stems, leaves, and shapes turned about an axis. */
#pragma once

#include "assets/prop/prop.h"
#include "base/hash.h"

#define MAX_SURFACE_POINTS 640 /* of one surface */
#define GOLDEN_ANGLE 2.399963  /* radians; turning by it never lines two parts up */

/* Adds surfaces to one level of a prop. After a failure, which `ok` records, it adds no more. */
typedef struct PropBuilder {
    Prop *prop;
    int level;
    uint32_t seed;
    Vec3 color; /* the prop's own, linear */
    weald_error *error;
    bool ok;
    ShapeVertex vertices[MAX_SURFACE_POINTS]; /* the surface that is being made, row by row */
    int count;
} PropBuilder;

/* What a surface is made of. All but the colour are 0 to 1, and mean what they do in ShapeVertex;
 * `shade` is the share of the sky that is hidden. */
typedef struct Finish {
    Vec3 color;
    float thin, gloss, shade, mineral;
} Finish;

/* A quadratic Bezier curve. */
typedef struct Bezier {
    Vec3 from, via, to;
} Bezier;

/* A place and three axes at right angles. */
typedef struct Basis {
    Vec3 at, up, right, front;
} Basis;

/* One row of a leaf, or one ring of a turned shape. */
typedef struct ProfilePoint {
    float along, width; /* shares of its length and of its greatest width */
    float blend;        /* from its first finish to its second */
} ProfilePoint;

typedef struct Profile {
    const ProfilePoint *points;
    int count;
} Profile;

#define PROFILE(array)                                                                             \
    { (array), (int)COUNT_OF(array) }

/* A leaf or a petal. */
typedef struct Leaf {
    Bezier rib;
    Vec3 side; /* from the rib to an edge, where it is widest */
    Profile profile;
    float fold; /* its edges rise by this share of `side`; at 0 it is a cheaper, flat strip */
    Finish finishes[2];
    const Vec3 *anchor; /* NULL for its own rib */
} Leaf;

/* A shape turned about the basis's `up`. */
typedef struct Lathe {
    Basis basis;
    float length, radius; /* m */
    Profile profile;
    int sides;
    Finish finishes[2];
    const Vec3 *anchor; /* NULL for its own axis */
} Lathe;

/* The generator of one part of the prop, which are the same at every level. */
static inline Rng prop_builder_rng(const PropBuilder *builder, int group, int part) {
    return (Rng){hash_cell(builder->seed, group, part)};
}

static inline float roll(Rng *rng, double low, double high) {
    return (float)rng_range(rng, low, high);
}

Vec3 bezier_at(const Bezier *curve, float along);
Basis bezier_basis(const Bezier *curve, float along);
Basis basis_facing(Vec3 at, Vec3 up);

/* The unit vector at an angle around the basis's `up`, or around +Y. */
Vec3 basis_spoke(const Basis *basis, double angle);
Vec3 level_spoke(double angle);

/* The stem of the `index`th of `count` in a clump: they fan out to `spread` m from its middle. */
Bezier clump_stem(Rng *rng, int index, int count, float spread, float height);

/* A living green, as a stem or a leaf has it. */
Finish green_finish(Vec3 color, float shade);

/* Adds the next vertex of a surface. */
void build_vertex(PropBuilder *builder, Vec3 position, Vec3 anchor, Finish finish);

/* Ends a surface, as shape_add_grid() does, but with no triangles where a row shrinks to a point.
 * Returns its vertices, or NULL after a failure. */
ShapeVertex *build_surface(PropBuilder *builder, int columns, bool closed);

void build_leaf(PropBuilder *builder, const Leaf *leaf);
void build_lathe(PropBuilder *builder, const Lathe *lathe);

/* A tube at the finest level, then a strip, and at last one triangle. */
void build_stem(PropBuilder *builder, const Bezier *curve, float radius, Vec3 color);
