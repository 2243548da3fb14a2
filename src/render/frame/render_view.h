/* The ways in which one frame looks at the world: the camera's, and the sun's for each cascade of
 * the shadow map. Positions here are metres from the eye, on world axes, so floats stay exact
 * however far the eye is from the origin. */
#pragma once

#include "base/lanes.h"
#include "render/frame/quality.h"
#include "world/defs/camera_def.h"

typedef enum ViewId {
    VIEW_CAMERA,
    VIEW_MIRROR, /* the camera's, reflected in the water */
    VIEW_FIRST_CASCADE,
    VIEW_COUNT = VIEW_FIRST_CASCADE + MAX_CASCADES,
} ViewId;

/* A bit for each ViewId. */
typedef unsigned ViewSet;
#define ALL_VIEWS ((1u << VIEW_COUNT) - 1)

static inline ViewSet view_set(ViewId id) {
    return 1u << id;
}

static inline bool view_is_in(ViewSet set, ViewId id) {
    return set >> id & 1u;
}

/* Planes that face inward, one in each lane. A lane of zeros has everything inside it. */
#define PLANES_IN_GROUP 4
typedef struct Planes {
    Float4 x, y, z, offset;
} Planes;

/* Matrices are column by column. */
typedef struct RenderView {
    bool used;
    bool still; /* nothing that it sees need move */
    float clip_from_world[4][4];
    Planes planes[2]; /* the four sides; and then the two ends, and two to spare */
    /* The ray through the middle of the picture, and how it changes toward the right and top. */
    Vec3 forward, right, up;
    Vec3 origin;      /* of the rays */
    float near, far;  /* a camera's, m */
    float pixel_size; /* radians for a camera, and m for the sun */
} RenderView;

/* Right, up and forward, level where that can be. */
void view_axes_along(Vec3 forward, Vec3 axes[3]);

RenderView render_view_of_camera(const CameraPose *camera, double aspect, double near, double far);

/* What a camera sees in level water at y = `level`, which is below it. Nothing under the water is
 * drawn. Left and right are swapped, so that triangles wind as they do for the camera, and the
 * driver need not compile each program for both. */
RenderView render_view_in_mirror(const RenderView *camera, float level);

/* Moves its picture right and up, in units of half its width and height. */
void render_view_shift(RenderView *view, float right, float up);

/* Looks along axes[2] at a square whose middle is given on those axes. */
RenderView render_view_of_sun(const Vec3 axes[3], Vec3 middle, float half_width, float half_depth);

/* Keeps out of a sun's view what stands beside a camera's and casts its shadow away from it. */
void render_view_keep_casters_for(RenderView *sun, const RenderView *camera);

/* How far inside each plane the innermost corner of a box is. */
static inline Float4 depth_of_box(const Planes *planes, Vec3 low, Vec3 high) {
    return lanes_choose(planes->x > 0, planes->x * high.x, planes->x * low.x) +
           lanes_choose(planes->y > 0, planes->y * high.y, planes->y * low.y) +
           lanes_choose(planes->z > 0, planes->z * high.z, planes->z * low.z) + planes->offset;
}

static inline Float4 depth_of_point(const Planes *planes, Vec3 point) {
    return planes->x * point.x + planes->y * point.y + planes->z * point.z + planes->offset;
}

static inline bool view_sees_box(const RenderView *view, Vec3 low, Vec3 high) {
    return view->used && !lanes_any(depth_of_box(&view->planes[0], low, high) < 0) &&
           !lanes_any(depth_of_box(&view->planes[1], low, high) < 0);
}

static inline bool view_sees_sphere(const RenderView *view, Vec3 middle, float radius) {
    return view->used && !lanes_any(depth_of_point(&view->planes[0], middle) < -radius) &&
           !lanes_any(depth_of_point(&view->planes[1], middle) < -radius);
}

static inline bool view_is_cascade(ViewId id) {
    return id >= VIEW_FIRST_CASCADE;
}
