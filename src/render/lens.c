#include "render/lens.h"

#include <string.h>

#define vec3 cglm_vec3 /* its type would take the name of our function */
#include <cglm/cam.h>
#include <cglm/frustum.h>
#undef vec3

#define CASTER_REACH 250.0f /* m toward the sun from which something may still cast a shadow */

/* Right, up and forward, level where that can be. */
static void axes_along(Vec3 forward, Vec3 axes[3]) {
    const float upright = 0.99999f;
    const Vec3 above = fabsf(forward.y) < upright ? (Vec3){0, 1, 0} : (Vec3){0, 0, -1};
    axes[0] = vec3_normalize(vec3_cross(forward, above));
    axes[1] = vec3_cross(axes[0], forward);
    axes[2] = forward;
}

static Lens lens_from_projection(const Vec3 axes[3], mat4 clip_from_view) {
    mat4 view_from_world = {
        {axes[0].x, axes[1].x, -axes[2].x, 0},
        {axes[0].y, axes[1].y, -axes[2].y, 0},
        {axes[0].z, axes[1].z, -axes[2].z, 0},
        {0, 0, 0, 1},
    };
    mat4 clip_from_world;
    vec4 planes[6];
    glm_mat4_mul(clip_from_view, view_from_world, clip_from_world);
    glm_frustum_planes(clip_from_world, planes);
    Lens lens = {.used = true, .right = axes[0], .up = axes[1], .forward = axes[2]};
    memcpy(lens.clip_from_world, clip_from_world, sizeof clip_from_world);
    memcpy(lens.planes, planes, sizeof planes);
    return lens;
}

Lens lens_of_camera(const CameraPose *camera, double aspect, double near, double far) {
    Vec3 axes[3];
    axes_along(to_vec3(dvec3_normalize(dvec3_sub(camera->target, camera->eye))), axes);
    mat4 clip_from_view;
    glm_perspective((float)radians(camera->fov), (float)aspect, (float)near, (float)far,
                    clip_from_view);
    Lens lens = lens_from_projection(axes, clip_from_view);
    lens.right = vec3_scale(lens.right, 1.0f / clip_from_view[0][0]);
    lens.up = vec3_scale(lens.up, 1.0f / clip_from_view[1][1]);
    return lens;
}

/* The offset along `axis` that is nearest to `middle`'s and a whole number of texels from the
 * world's origin, so that shadows do not crawl as the camera moves. */
static float snap_to_texels(Vec3 middle, DVec3 eye, Vec3 axis, float texel) {
    const double eye_along = dvec3_dot(eye, to_dvec3(axis));
    const double along = eye_along + vec3_dot(middle, axis);
    return (float)(floor(along / texel) * texel - eye_along);
}

ShadowFit lenses_fit_cascades(Lens lenses[LENS_COUNT], const Quality *quality, DVec3 eye, Vec3 sun,
                              float stretch) {
    /* A cascade is a square of fixed size, whichever way the camera turns. It is set ahead of the
     * eye, and gives up the far corners of its slice to the next. */
    const float half_width_share = 0.68f;
    const float ahead_share = 0.5f;
    ShadowFit fit = {.half_depth = CASTER_REACH +
                                   stretch * quality->cascade_ends[quality->cascade_count - 1]};
    axes_along(vec3_scale(sun, -1.0f), fit.axes);
    for (int i = 0; i < quality->cascade_count; i++) {
        const float end = stretch * quality->cascade_ends[i];
        const float half_width = half_width_share * end;
        const float texel = 2.0f * half_width / (float)quality->shadow_size;
        const Vec3 middle = vec3_scale(lenses[LENS_CAMERA].forward, ahead_share * end);
        const float x = snap_to_texels(middle, eye, fit.axes[0], texel);
        const float y = snap_to_texels(middle, eye, fit.axes[1], texel);
        const float z = vec3_dot(middle, fit.axes[2]);

        mat4 clip_from_view;
        glm_ortho(x - half_width, x + half_width, y - half_width, y + half_width,
                  z - fit.half_depth, z + fit.half_depth, clip_from_view);
        Lens *lens = &lenses[LENS_FIRST_CASCADE + i];
        *lens = lens_from_projection(fit.axes, clip_from_view);
        lens->texel = texel;
        /* Nothing much behind the cascade's middle is shaded by it, so nothing there need cast. */
        lens->planes[GLM_FAR][3] = z + half_width;
        memcpy(fit.boxes[i], (float[]){x, y, z, 1.0f / half_width}, sizeof fit.boxes[i]);
    }
    return fit;
}

static float distance_inside(const float plane[4], Vec3 point) {
    return plane[0] * point.x + plane[1] * point.y + plane[2] * point.z + plane[3];
}

bool lens_sees_box(const Lens *lens, Vec3 low, Vec3 high) {
    for (size_t i = 0; i < COUNT_OF(lens->planes); i++) {
        const float *plane = lens->planes[i];
        const Vec3 innermost = {plane[0] > 0 ? high.x : low.x, plane[1] > 0 ? high.y : low.y,
                                plane[2] > 0 ? high.z : low.z};
        if (distance_inside(plane, innermost) < 0.0f) {
            return false;
        }
    }
    return lens->used;
}

bool lens_sees_sphere(const Lens *lens, Vec3 middle, float radius) {
    for (size_t i = 0; i < COUNT_OF(lens->planes); i++) {
        if (distance_inside(lens->planes[i], middle) < -radius) {
            return false;
        }
    }
    return lens->used;
}
