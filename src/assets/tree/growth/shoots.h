/* A natural tree while it grows: smooth paths that owe nothing to the detail of its mesh. */
#pragma once

#include "assets/tree/growth/crown.h"
#include "assets/tree/skeleton.h"
#include "base/hash.h"

#define SHOOT_MOST_STEPS 40

typedef struct Node {
    Vec3 position;
    Vec3 along, side; /* of unit length, and at right angles */
    float pipes;      /* how many leafy shoots it feeds */
    float radius;
} Node;

/* A trunk, a stem, or a branch of any level. Its nodes are evenly spaced. */
typedef struct Shoot {
    uint32_t parent; /* an earlier shoot, or NO_BRANCH */
    uint32_t seed;
    uint32_t first_node, steps;
    uint32_t branch; /* the skeleton's, that is this shoot or else carries it */
    int level;
    float joint; /* m along its parent */
    float length;
    float vigor;       /* 0 to 1: scales the shoots and sprigs that it bears */
    float crown_scale; /* of the envelope that it and its children grow to */
    bool leafy;        /* its end bears leaves */
    bool alive;        /* it or a descendant is leafy, or it is a dead twig that stays on */
} Shoot;

typedef struct Shoots {
    const TreeDef *def;
    Crown crown;
    ARRAY_OF(Shoot) list; /* in order of level, but for dead twigs, which come last */
    ARRAY_OF(Node) nodes;
} Shoots;

static inline Node *shoot_nodes(const Shoots *shoots, const Shoot *shoot) {
    return &shoots->nodes.items[shoot->first_node];
}

/* The direction that is `tilt` from the node's own, and `around` it from its side, in radians. */
Vec3 node_aim(const Node *node, double tilt, double around);

/* The path at so many metres along it. */
Node shoot_at(const Shoots *shoots, const Shoot *shoot, float distance);

/* How much of the shoot's end bears leaves, m. */
float shoot_leafy_length(const Shoots *shoots, const Shoot *shoot);

void shoots_release(Shoots *shoots);
