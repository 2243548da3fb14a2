/* The ways in which one frame looks at the world: the camera's, and the sun's for each cascade of
 * the shadow map. Positions here are metres from the eye, on world axes, so floats stay exact
 * however far the eye is from the origin. */
#pragma once

#include "render/quality.h"
#include "world/camera_def.h"

typedef enum LensId {
    LENS_CAMERA,
    LENS_FIRST_CASCADE,
    LENS_COUNT = LENS_FIRST_CASCADE + MAX_CASCADES,
} LensId;

/* Matrices are column by column. */
typedef struct Lens {
    bool used;
    float clip_from_world[4][4];
    float planes[6][4]; /* facing inward */
    /* The ray through the middle of the picture, and how it changes toward the right and top. */
    Vec3 forward, right, up;
    float texel; /* a cascade's, m */
} Lens;

/* How the shaders find a place in the shadow map. */
typedef struct ShadowFit {
    Vec3 axes[3];                 /* the sun's right, up and forward */
    float boxes[MAX_CASCADES][4]; /* a cascade's middle on those axes, and 1 / its half width */
    float half_depth;             /* of every cascade, m */
} ShadowFit;

Lens lens_of_camera(const CameraPose *camera, double aspect, double near, double far);

/* Fills the cascades' lenses from the camera's. `stretch` scales how far they reach. */
ShadowFit lenses_fit_cascades(Lens lenses[LENS_COUNT], const Quality *quality, DVec3 eye, Vec3 sun,
                              float stretch);

bool lens_sees_box(const Lens *lens, Vec3 low, Vec3 high);
bool lens_sees_sphere(const Lens *lens, Vec3 middle, float radius);

static inline bool lens_is_cascade(LensId id) {
    return id >= LENS_FIRST_CASCADE;
}
