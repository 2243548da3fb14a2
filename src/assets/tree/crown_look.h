/* What can be made out of a tree from far away. */
#pragma once

#include "assets/tree/tree.h"
#include "assets/tree/tree_material.h"

typedef struct CrownLook {
    Vec3 color;    /* the mean of its leaves, linear */
    float pointed; /* 0 for a round crown, and 1 for a spire */
    float radius;  /* m */
} CrownLook;

CrownLook crown_look_measure(const Tree *tree, const TreeMaterial *skin);
