#include "render/post/still.h"

#include "sky/sky_def.h"

#define GOLDEN_ANGLE 2.399963 /* radians */
#define JITTER 0.6f      /* pixels across; multisampling covers the rest, and more would blur */
#define LOWEST_SKY 0.12f /* the sine of its elevation: lower, shadow maps are too coarse */

/* The digits of `index` in a base, mirrored about the point: one axis of Halton's sequence. */
static float radical_inverse(int index, int base) {
    float result = 0.0f;
    float weight = 1.0f;
    for (; index > 0; index /= base) {
        weight /= (float)base;
        result += weight * (float)(index % base);
    }
    return result;
}

/* One of `count` points that fill the unit disc evenly (Vogel's spiral), in x and z. */
static Vec3 point_in_disc(int index, int count) {
    const float radius = sqrtf(((float)index + 0.5f) / (float)count);
    const float angle = (float)wrap(GOLDEN_ANGLE * index, TAU);
    return vec3(radius * cosf(angle), 0.0f, radius * sinf(angle));
}

StillSample still_sample(int index, int count, Vec3 sun) {
    Vec3 axes[3];
    view_axes_along(sun, axes);
    const Vec3 disc = point_in_disc(index, count);
    const Vec3 off_sun = vec3_step(vec3_scale(axes[0], disc.x), axes[1], disc.z);
    /* Lifted onto the dome, the disc's points are as dense as the sky's light on level ground. */
    const float rise = MAX(sqrtf(1.0f - vec3_dot(disc, disc)), LOWEST_SKY);
    return (StillSample){
        .pixel_offset = {JITTER * (radical_inverse(index + 1, 2) - 0.5f),
                         JITTER * (radical_inverse(index + 1, 3) - 0.5f)},
        .sun = vec3_normalize(vec3_step(sun, off_sun, SUN_ANGULAR_RADIUS)),
        .sky = vec3_normalize(vec3(disc.x, rise, disc.z)),
        .noise_shift = radical_inverse(index, 5),
    };
}

void still_sum_add(StillSum *sum, Frame *frame, const SceneTarget *scene) {
    /* Every device can draw into whole numbers, which hold the bits of full floats here. */
    for (size_t i = 0; i < COUNT_OF(sum->textures); i++) {
        render_texture_fit(&sum->textures[i], scene->width, scene->height, GL_RGBA32UI, false);
    }
    texture_bind(UNIT_DATA, sum->textures[sum->count % 2].texture);
    sum->count++;
    render_texture_begin(&sum->textures[sum->count % 2]);
    program_set_float(frame_use_program(frame, PROGRAM_STILL_ADD), UNIFORM_WEIGHT,
                      1.0f / (float)sum->count);
    frame_draw_screen(frame, PROGRAM_STILL_ADD);
}

void still_sum_finish(const StillSum *sum, Frame *frame, const SceneTarget *scene) {
    texture_bind(UNIT_DATA, sum->textures[sum->count % 2].texture);
    render_texture_begin(&scene->resolved);
    frame_draw_screen(frame, PROGRAM_STILL_FINISH);
}

void still_sum_release(StillSum *sum) {
    for (size_t i = 0; i < COUNT_OF(sum->textures); i++) {
        render_texture_release(&sum->textures[i]);
    }
    sum->count = 0;
}
