/* The ways in which one frame looks at the world: the camera's, and the sun's for each cascade of
 * the shadow map. Positions here are metres from the eye, on world axes, so floats stay exact
 * however far the eye is from the origin. */
#pragma once

#include "render/quality.h"
#include "world/camera_def.h"

typedef enum LensId {
    LENS_CAMERA,
    LENS_MIRROR, /* the camera's, reflected in the water */
    LENS_FIRST_CASCADE,
    LENS_COUNT = LENS_FIRST_CASCADE + MAX_CASCADES,
} LensId;

/* Matrices are column by column. */
typedef struct Lens {
    bool used;
    bool still; /* nothing that it sees need move */
    float clip_from_world[4][4];
    float planes[6][4]; /* facing inward */
    /* The ray through the middle of the picture, and how it changes toward the right and top. */
    Vec3 forward, right, up;
    Vec3 origin;      /* of the rays */
    float near, far;  /* a camera's, m */
    float pixel_size; /* radians for a camera, and m for the sun */
} Lens;

/* Right, up and forward, level where that can be. */
void lens_axes_along(Vec3 forward, Vec3 axes[3]);

Lens lens_of_camera(const CameraPose *camera, double aspect, double near, double far);

/* What a camera sees in level water at y = `level`, which is below it. Its triangles wind the
 * other way, and nothing under the water is drawn. */
Lens lens_in_mirror(const Lens *camera, float level);

/* Looks along axes[2] at a square whose middle is given on those axes. */
Lens lens_of_sun(const Vec3 axes[3], Vec3 middle, float half_width, float half_depth);

bool lens_sees_box(const Lens *lens, Vec3 low, Vec3 high);
bool lens_sees_sphere(const Lens *lens, Vec3 middle, float radius);

static inline bool lens_is_cascade(LensId id) {
    return id >= LENS_FIRST_CASCADE;
}
