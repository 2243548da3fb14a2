#include "render/frame/render_view.h"

#include <string.h>

#define vec3 cglm_vec3 /* its type would take the name of our function */
#include <cglm/cam.h>
#include <cglm/frustum.h>
#undef vec3

void view_axes_along(Vec3 forward, Vec3 axes[3]) {
    const CameraAxes along = camera_axes_along(to_dvec3(forward));
    axes[0] = to_vec3(along.right);
    axes[1] = to_vec3(along.up);
    axes[2] = forward;
}

static RenderView view_from_projection(const Vec3 axes[3], mat4 clip_from_view) {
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
    RenderView view = {.used = true, .right = axes[0], .up = axes[1], .forward = axes[2]};
    memcpy(view.clip_from_world, clip_from_world, sizeof clip_from_world);
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        Planes *group = &view.planes[i / PLANES_IN_GROUP];
        group->x[i % PLANES_IN_GROUP] = planes[i][0];
        group->y[i % PLANES_IN_GROUP] = planes[i][1];
        group->z[i % PLANES_IN_GROUP] = planes[i][2];
        group->offset[i % PLANES_IN_GROUP] = planes[i][3];
    }
    return view;
}

RenderView render_view_of_camera(const CameraPose *camera, double aspect, double near, double far) {
    Vec3 axes[3];
    view_axes_along(to_vec3(dvec3_normalize(dvec3_sub(camera->target, camera->eye))), axes);
    mat4 clip_from_view;
    glm_perspective((float)radians(camera->fov), (float)aspect, (float)near, (float)far,
                    clip_from_view);
    RenderView view = view_from_projection(axes, clip_from_view);
    view.right = vec3_scale(view.right, 1.0f / clip_from_view[0][0]);
    view.up = vec3_scale(view.up, 1.0f / clip_from_view[1][1]);
    view.near = (float)near;
    view.far = (float)far;
    return view;
}

RenderView render_view_in_mirror(const RenderView *camera, float level) {
    RenderView view = *camera;
    view.forward.y = -view.forward.y;
    view.right.y = -view.right.y;
    view.up.y = -view.up.y;
    view.origin.y = 2.0f * level;
    for (int row = 0; row < 4; row++) {
        view.clip_from_world[3][row] += 2.0f * level * view.clip_from_world[1][row];
        view.clip_from_world[1][row] *= -1.0f;
    }
    view.right = vec3_scale(view.right, -1.0f);
    for (int column = 0; column < 4; column++) {
        view.clip_from_world[column][0] *= -1.0f;
    }
    for (size_t i = 0; i < COUNT_OF(view.planes); i++) {
        view.planes[i].offset += 2.0f * level * view.planes[i].y;
        view.planes[i].y *= -1.0f;
    }
    /* The water becomes the near plane (Lengyel, "Oblique View Frustum Depth Projection and
     * Clipping", 2005): z + w is the height above it, scaled so that no ray reaches the
     * far plane. */
    const float scale = 2.0f / (1.0f + vec3_length(view.right) + vec3_length(view.up));
    const float above_water[4] = {0.0f, scale, 0.0f, -scale * level};
    for (int column = 0; column < 4; column++) {
        view.clip_from_world[column][2] = above_water[column] - view.clip_from_world[column][3];
    }
    return view;
}

void render_view_shift(RenderView *view, float right, float up) {
    for (int column = 0; column < 4; column++) {
        float *clip = view->clip_from_world[column];
        clip[0] += right * clip[3];
        clip[1] += up * clip[3];
    }
}

RenderView render_view_of_sun(const Vec3 axes[3], Vec3 middle, float half_width, float half_depth) {
    mat4 clip_from_view;
    glm_ortho(middle.x - half_width, middle.x + half_width, middle.y - half_width,
              middle.y + half_width, middle.z - half_depth, middle.z + half_depth, clip_from_view);
    RenderView view = view_from_projection(axes, clip_from_view);
    /* Shaders use a cascade only so far behind its middle, so nothing farther need cast. */
    view.planes[GLM_FAR / PLANES_IN_GROUP].offset[GLM_FAR % PLANES_IN_GROUP] =
        middle.z + half_width;
    return view;
}

void render_view_keep_casters_for(RenderView *sun, const RenderView *camera) {
    const float margin = 1.0f; /* m, for soft edges and for what ripples bring into the mirror */
    const int first_spare = 2;
    const Planes *sides = &camera->planes[0];
    Planes *spare = &sun->planes[1];
    for (int side = GLM_LEFT; side <= GLM_RIGHT; side++) {
        const Vec3 inward = vec3(sides->x[side], sides->y[side], sides->z[side]);
        if (vec3_dot(inward, sun->forward) <= 0.0f) {
            spare->x[first_spare + side] = inward.x;
            spare->y[first_spare + side] = inward.y;
            spare->z[first_spare + side] = inward.z;
            spare->offset[first_spare + side] = sides->offset[side] + margin;
        }
    }
}
