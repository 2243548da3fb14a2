#include "assets/tree/growth/crown.h"

#include "base/hash.h"
#include "base/trig.h"

/* Either way, between seeds. */
#define WIDTH_VARIETY 0.14
#define WIDEST_VARIETY 0.5 /* of the way to the nearer end */

#define BASE_WIDTH 0.4 /* as a share of the greatest */

/* A quarter of a superellipse, from 1 at 0 to 0 at 1. A power of 1 is straight, and 2 round. */
static double shoulder(double along, double power) {
    return exact_pow(1.0 - exact_pow(along, power), 1.0 / power);
}

static double profile(const CrownDef *crown, double up) {
    if (up < crown->widest) {
        return lerp(BASE_WIDTH, 1.0, shoulder(1.0 - up / crown->widest, crown->fullness));
    }
    return shoulder((up - crown->widest) / (1.0 - crown->widest), crown->fullness);
}

Crown crown_make(const TreeDef *def, uint32_t seed) {
    Rng rng = {hash_text(seed, "crown")};
    const double top = def->branch.length[0];
    const double base = top * def->crown.base;
    const double variety = rng_range(&rng, -WIDTH_VARIETY, WIDTH_VARIETY);
    const double radius = 0.5 * top * def->crown.width * (1.0 + variety);
    const SinCos side = exact_sincos(TAU * rng_unit(&rng));
    CrownDef shape = def->crown;
    shape.widest +=
        MIN(shape.widest, 1.0 - shape.widest) * rng_range(&rng, -WIDEST_VARIETY, WIDEST_VARIETY);
    Crown crown = {
        .base = (float)base,
        .widest = (float)lerp(base, top, shape.widest),
        .top = (float)top,
        .lopside = to_vec3(dvec3_scale(dvec3(side.sin, 0.0, side.cos), 0.5 * def->crown.lumps)),
    };
    for (int i = 0; i <= CROWN_STEPS; i++) {
        crown.radii[i] = (float)(radius * profile(&shape, (double)i / CROWN_STEPS));
    }
    return crown;
}

bool crown_holds(const Crown *crown, Vec3 place, float scale) {
    const float y = crown->widest + (place.y - crown->widest) / scale;
    if (y >= crown->top) {
        return false;
    }
    const float up = MAX(0.0f, (y - crown->base) / (crown->top - crown->base)) * CROWN_STEPS;
    const int below = MIN((int)up, CROWN_STEPS - 1);
    const float radius =
        scale * lerpf(crown->radii[below], crown->radii[below + 1], up - (float)below);
    return place.x * place.x + place.z * place.z < radius * radius;
}

Vec3 crown_outward(const Crown *crown, Vec3 place) {
    /* The normal of an egg as deep as the crown's top, and as wide as its middle. */
    const float flattening = crown->radii[CROWN_STEPS / 2] / (crown->top - crown->widest);
    const float rise = MAX(0.0f, place.y - crown->widest) * flattening * flattening;
    return vec3_normalize(vec3(place.x, rise, place.z));
}
