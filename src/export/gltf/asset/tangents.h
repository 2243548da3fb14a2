/* Tangents for a normal map. */
#pragma once

#include "assets/tree/tree.h"

/* A unit vector along rising U, then the sign that glTF gives the bitangent. */
typedef struct Tangent {
    Vec3 direction;
    float sign;
} Tangent;

/* One for each vertex of a part whose picture is not mirrored; release them with free(). */
Tangent *tangents_make(const TreePart *part, weald_error *error);
