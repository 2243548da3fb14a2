#include "world/model_fit.h"

#include "settings/param.h"

#define LARGEST 500.0     /* m of height or of reach */
#define LEAST_DEPTH 1e-4f /* of its size: a model with less height than this is flat */
#define OFF_MIDDLE 0.4f   /* of its width, past which an origin is not under a model */
/* The share of its height that may lie below its origin, and be meant as roots. */
#define ROOT_SHARE 0.1f
#define FOOT_SHARE 0.15f   /* of its height, in which the foot is measured */
#define TALLEST_FOOT 1.5f  /* m */
#define LEAST_RADIUS 0.01f /* m */
#define MOST_POSTS 32      /* each way, of the row that the walker takes a long foot for */
#define LONG_FOOT 1.5f     /* length to width, past which a foot is not taken as round */

static float foot_level(float bottom, float top) {
    const bool has_roots = bottom < 0 && -bottom < ROOT_SHARE * (top - bottom);
    return has_roots ? 0 : bottom;
}

double model_own_height(const Model *model, bool is_z_up) {
    const float top = is_z_up ? model->high.z : model->high.y;
    return top - foot_level(is_z_up ? model->low.z : model->low.y, top);
}

bool model_seems_z_up(const Model *model) {
    const Vec3 size = vec3_sub(model->high, model->low);
    const bool stands_along_z = fabsf(model->low.z) < ROOT_SHARE * size.z;
    const bool straddles_y = MIN(-model->low.y, model->high.y) > 2 * ROOT_SHARE * size.y;
    return stands_along_z && straddles_y;
}

/* An origin that the artist put under the model is kept, since a trunk is seldom in the middle of
 * its crown. Otherwise it is the middle of the bottom of its box. */
static Vec3 find_foot(const Model *model) {
    const Vec3 low = model->low;
    const Vec3 middle = model_base(model);
    const Vec3 size = vec3_sub(model->high, low);
    const bool is_under =
        fabsf(middle.x) <= OFF_MIDDLE * size.x && fabsf(middle.z) <= OFF_MIDDLE * size.z;
    return vec3(is_under ? 0 : middle.x, foot_level(low.y, model->high.y), is_under ? 0 : middle.z);
}

static void measure(ModelFit *fit, const Model *model) {
    const float ankle = MIN(FOOT_SHARE * fit->height, TALLEST_FOOT);
    float along_x = 0;
    float along_z = LEAST_RADIUS;
    fit->foot_radius = LEAST_RADIUS;
    for (size_t i = 0; i < model->index_count; i++) {
        const Vec3 position = model_fit_position(fit, model, model->indices[i]);
        const float out = vec3_length(vec3(position.x, 0, position.z));
        fit->reach = MAX(fit->reach, out);
        if (position.y <= ankle) {
            fit->foot_radius = MAX(fit->foot_radius, out);
            along_x = MAX(along_x, fabsf(position.x));
            along_z = MAX(along_z, fabsf(position.z));
        }
    }
    if (along_x > LONG_FOOT * along_z) {
        fit->foot_radius = MAX(along_z, along_x / MOST_POSTS);
        fit->half_length = along_x - 0.5f * fit->foot_radius;
    }
}

bool model_fit(ModelFit *fit, const Model *model, double height, weald_error *error) {
    *fit = (ModelFit){.foot = find_foot(model), .scale = 1};
    const float own_height = model->high.y - fit->foot.y;
    if (is_set(height)) {
        if (own_height <= LEAST_DEPTH * vec3_length(vec3_sub(model->high, model->low))) {
            return FAIL(error, "the model is flat, so it cannot be given a height");
        }
        fit->scale = (float)(height / own_height);
    }
    fit->height = own_height * fit->scale;
    measure(fit, model);
    return (fit->height <= LARGEST && fit->reach <= LARGEST) ||
           FAIL(error,
                "the model is %.4g m tall and reaches %.4g m from its foot; the limit of each is "
                "%g m, so give it a smaller height (%.4g, if it is in centimetres)",
                fit->height, fit->reach, LARGEST, own_height / 100.0);
}
