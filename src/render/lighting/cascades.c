#include "render/lighting/cascades.h"

#include <string.h>

#define CASTER_REACH 400.0f   /* m toward the sun from which something may still cast a shadow */
#define STILL_FROM 100.0f     /* m: a cascade that reaches so far is still */
#define STRETCH_LIMIT 0.6f    /* a cascade stretches to this share of the next one's limit */
#define NEAR_HALF_WIDTH 0.68f /* of a near cascade, as a share of its reach */
#define STILL_STEP 0.25       /* share of its reach that a still cascade moves by */
#define PIVOT_STEP 64.0       /* m between the places about which texels turn with the sun */
#define LOW_CAMERA 7.0        /* m above the ground, up to which cascades have their usual reach */
#define LEFT_BEHIND 1.8f      /* the eye's height, in reaches, from which a cascade holds little */
/* The factor by which the height trails the eye's, so that uneven ground changes nothing. */
#define SLACK 1.3f

typedef struct Square {
    DVec3 middle;
    float half_width;
    bool still;
} Square;

static bool same_place(DVec3 a, DVec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static double snap(double value, double step) {
    return step * floor(value / step + 0.5);
}

static DVec3 snap_place(DVec3 place, double step) {
    return dvec3(snap(place.x, step), snap(place.y, step), snap(place.z, step));
}

/* From higher up nothing is near, so the near cascades reach farther. They grow in steps, as any
 * change in their size makes shadows crawl. */
static float stretched_reach(const Quality *quality, int cascade, float eye_height) {
    const float stretch = (float)exp2(ceil(log2(MAX(eye_height / LOW_CAMERA, 1.0))));
    const float farthest = 2.0f * quality->cascade_ends[quality->cascade_count - 1];
    const float room = powf(STRETCH_LIMIT, (float)(quality->cascade_count - 1 - cascade));
    return MIN(stretch * quality->cascade_ends[cascade], room * farthest);
}

/* Shadows jump wherever their cascade changes size. So in flight the nearest one is given up once
 * the ground has left it, a far one is added, and the rest keep their sizes. */
static float shifted_reach(const Quality *quality, int cascade, int given_up) {
    const float *ends = quality->cascade_ends;
    const int last = quality->cascade_count - 1;
    if (given_up == 0 || cascade + given_up < last) {
        return ends[cascade + given_up];
    }
    const float far[] = {sqrtf(ends[last - 1] * ends[last]), ends[last], 2.0f * ends[last]};
    return far[cascade + given_up - last];
}

/* 0 near the ground, 1 above that, and one more for each cascade that the ground has left. */
static int band_of_height(const Quality *quality, float eye_height) {
    return (eye_height > LOW_CAMERA) + (eye_height > LEFT_BEHIND * quality->cascade_ends[0]) +
           (eye_height > LEFT_BEHIND * quality->cascade_ends[1]);
}

CascadeSizing cascade_sizing_after(CascadeSizing last, const Quality *quality, float eye_height) {
    const float height = clampf(last.height, eye_height / SLACK, eye_height * SLACK);
    const bool stays = band_of_height(quality, height) == band_of_height(quality, last.height);
    return stays ? last : (CascadeSizing){height, .has_flown = true};
}

static float reach_of(const Quality *quality, int cascade, CascadeSizing sizing) {
    const int given_up = MAX(band_of_height(quality, sizing.height) - 1, 0);
    return sizing.has_flown ? shifted_reach(quality, cascade, given_up)
                            : stretched_reach(quality, cascade, sizing.height);
}

/* Its size is the same whichever way the camera turns. */
static Square place_square(const RenderView *camera, DVec3 eye, float reach) {
    if (reach < STILL_FROM) {
        /* It is set ahead of the eye, and gives up the far corners of its slice to the next. */
        const DVec3 ahead = dvec3_step(eye, to_dvec3(camera->forward), 0.5 * reach);
        return (Square){ahead, NEAR_HALF_WIDTH * reach, false};
    }
    return (Square){snap_place(eye, STILL_STEP * reach), reach, true};
}

/* The square's middle from the eye, on the sun's axes. It is a whole number of texels from the
 * pivot, so that shadows do not crawl as the camera moves. */
static Vec3 middle_from_eye(const Cascades *cascades, Square square, DVec3 eye, DVec3 pivot,
                            int size) {
    const double texel = 2.0 * square.half_width / size;
    float along[3];
    for (int i = 0; i < 3; i++) {
        const DVec3 axis = to_dvec3(cascades->axes[i]);
        const double middle = dvec3_dot(dvec3_sub(square.middle, pivot), axis);
        along[i] = (float)(snap(middle, texel) - dvec3_dot(dvec3_sub(eye, pivot), axis));
    }
    return vec3(along[0], along[1], along[2]);
}

float cascades_half_depth(const Quality *quality) {
    return CASTER_REACH + 2.0f * quality->cascade_ends[quality->cascade_count - 1];
}

void cascades_fit(Cascades *cascades, RenderView views[VIEW_COUNT], const Quality *quality,
                  DVec3 eye, CascadeSizing sizing, Vec3 sun, bool sun_runs) {
    /* Far from their pivot, texels would sweep over the ground, and shadows' edges would boil. */
    const DVec3 pivot = sun_runs ? snap_place(eye, PIVOT_STEP) : dvec3(0, 0, 0);
    view_axes_along(vec3_scale(sun, -1.0f), cascades->axes);
    for (int i = 0; i < quality->cascade_count; i++) {
        const Square square = place_square(&views[VIEW_CAMERA], eye, reach_of(quality, i, sizing));
        const Vec3 middle = middle_from_eye(cascades, square, eye, pivot, quality->shadow_size);
        const float box[] = {middle.x, middle.y, middle.z, 1.0f / square.half_width};
        memcpy(cascades->boxes[i], box, sizeof box);

        RenderView *view = &views[VIEW_FIRST_CASCADE + i];
        *view = render_view_of_sun(cascades->axes, middle, square.half_width,
                                   cascades_half_depth(quality));
        view->still = square.still;
        if (!square.still) {
            render_view_keep_casters_for(view, &views[VIEW_CAMERA]);
        }
        view->pixel_size = 2.0f * square.half_width / (float)quality->shadow_size;
        view->used = !square.still || square.half_width != cascades->drawn[i].half_width ||
                     !same_place(square.middle, cascades->drawn[i].middle);
        if (view->used) {
            cascades->drawn[i].middle = square.middle;
            cascades->drawn[i].eye = eye;
            cascades->drawn[i].half_width = square.half_width;
        }
    }
}

void cascades_forget_other_eyes(Cascades *cascades, DVec3 eye) {
    for (int i = 0; i < MAX_CASCADES; i++) {
        if (!same_place(eye, cascades->drawn[i].eye)) {
            cascades->drawn[i].half_width = 0.0f;
        }
    }
}
