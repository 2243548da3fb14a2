#include "render/sky/dome_window.h"

#define HALVINGS 5 /* of each side of the picture, which leaves steps of under 6 degrees */
#define MARGIN (DOME_FRAY + 0.03) /* the rest is for the curve from one step to the next */
#define STEP_SINE 0.11f           /* of such a step */

/* For a unit vector. One just below the horizon stands for where a side crosses that. */
static weald_region around_ray(Vec3 ray) {
    const double scale = 1.0 / (1.0 + MAX(ray.y, 0.0f));
    const weald_region place = region_square(ray.x * scale, ray.z * scale, 0.0);
    return ray.y > -STEP_SINE ? region_widen(place, MARGIN) : NO_REGION;
}

/* From one unit vector to just short of another. */
static weald_region around_arc(Vec3 from, Vec3 to, int halvings) {
    if (halvings == 0) {
        return around_ray(from);
    }
    const Vec3 middle = vec3_normalize(vec3_add(from, to));
    return region_union(around_arc(from, middle, halvings - 1),
                        around_arc(middle, to, halvings - 1));
}

/* They are counted round the picture. */
static Vec3 corner_ray(const RenderView *view, int corner) {
    static const float corners[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const float *place = corners[corner % 4];
    return vec3_normalize(
        vec3_step(vec3_step(view->forward, view->right, place[0]), view->up, place[1]));
}

static bool is_in_view(const RenderView *view, Vec3 ray) {
    const float ahead = vec3_dot(ray, view->forward);
    return fabsf(vec3_dot(ray, view->right)) <= ahead * vec3_dot(view->right, view->right) &&
           fabsf(vec3_dot(ray, view->up)) <= ahead * vec3_dot(view->up, view->up);
}

/* The sky in view is bounded by the picture's sides and by the horizon, which bulges farthest at
 * the points of the compass. */
weald_region dome_window(const RenderView *view) {
    static const Vec3 compass[] = {{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}};
    weald_region window = NO_REGION;
    for (int i = 0; view->used && i < 4; i++) {
        window = region_union(window,
                              around_arc(corner_ray(view, i), corner_ray(view, i + 1), HALVINGS));
        if (is_in_view(view, compass[i])) {
            window = region_union(window, around_ray(compass[i]));
        }
    }
    return window;
}
