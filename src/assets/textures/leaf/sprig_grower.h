/* What the two steps of laying out a sprig share: sprig_layout.c grows its shoots, and
 * sprig_leaves.c clothes each one. */
#pragma once

#include "assets/textures/leaf/blade.h"
#include "base/hash.h"

#define MARGIN 0.02f /* kept clear inside the square, so that mips do not mix sprigs */
#define JOINTS 6     /* straight lengths in a shoot */
#define TWIG_LAYER 1

typedef struct Grower {
    SprigLayout *layout;
    const SprigTraits *traits;
    const BladeShape *shape;
    int leaves_left; /* that may still be tried */
    Rng rng;
    weald_error *error;
} Grower;

/* A place on a shoot, and its heading in degrees clockwise from up. */
typedef struct Node {
    Vec3 place;
    float heading;
} Node;

typedef struct Shoot {
    Node joints[JOINTS + 1];
    int order;
    int layer; /* of its leaflets, if it is the stalk of a compound leaf */
    float length;
    /* How far off the nearest shoot is that a small picture would keep before it; 0 if none. */
    float spacing;
    float bare;   /* the share of its length that has no leaves, from the base */
    float light;  /* multiplies its leaves' colours, as each shoot tilts its own way */
    float warmth; /* 0 to 1: where its leaves tend to lie between the two colours */
} Shoot;

static inline float roll(Grower *grower, float low, float high) {
    return (float)rng_range(&grower->rng, low, high);
}

/* 1 for right and -1 for left, by turns. */
static inline float side_of(uint32_t index) {
    return index % 2 ? 1.0f : -1.0f;
}

/* Whether a place is at least `inset` inside the rounded square that a sprig may fill. */
static inline bool has_room(Vec3 place, float inset) {
    const float corner_radius = 0.32f;
    const float straight = 0.5f - MARGIN - corner_radius;
    const float x = MAX(fabsf(place.x - 0.5f) - straight, 0.0f);
    const float y = MAX(fabsf(place.y - 0.5f) - straight, 0.0f);
    return sqrtf(x * x + y * y) <= corner_radius - inset;
}

/* Whether a place is at least `inset` inside the strip that a narrow sprig is laid out in, which is
 * in the middle of the square. */
static inline bool is_in_strip(const SprigTraits *traits, Vec3 place, float inset) {
    return traits->strips <= 1 ||
           fabsf(place.x - 0.5f) <= 0.5f / (float)traits->strips - MARGIN - inset;
}

static inline Node node_along(const Shoot *shoot, float share) {
    const int joint = MIN((int)(share * JOINTS), JOINTS - 1);
    const Node *from = &shoot->joints[joint];
    return (Node){vec3_lerp(from[0].place, from[1].place, share * JOINTS - (float)joint),
                  from->heading};
}
