/* A fish's body, fins and markings. Two in three are koi, and the rest are trout. */
#include "base/color.h"
#include "base/hash.h"
#include "base/noise.h"
#include "life/fauna/fish/fish.h"
#include "life/plane.h"

#define BODY_ROWS 22
#define BODY_SIDES 12
#define FIN_RAYS 7
#define NOSE_Z 0.4f
#define BODY_LENGTH 0.8f /* to the root of the tail */

/* Water takes red away, so these are warmer than they look through it. */
typedef struct Coat {
    uint32_t back, flank, marks, fins;
    double mark_size;  /* in lengths of the fish */
    double mark_level; /* the noise above which it is marked: -1 is all over, and 1 nowhere */
    float girth;
} Coat;

static const Coat coats[] = {
    {0xffe6d8, 0xffeee0, 0xff4a08, 0xffdcc8, 0.2, -0.12, 1},   /* white, patched with orange */
    {0xff640a, 0xff8c24, 0xffeadc, 0xffa860, 0.24, 0.3, 1},    /* orange */
    {0xb08c48, 0xf0b498, 0x40280f, 0xc89858, 0.05, 0.2, 0.8f}, /* trout */
};

static const BodyMaterial scales = {0xffffff, 40, 60};
static const BodyMaterial fin_skin = {0xffffff, 200, 20};
static const BodyMaterial eye = {0x0c0a08, 0, 200};

/* Half its width and height, at even steps from the nose to the root of the tail. */
static const Vec3 outline[] = {
    {0.022f, 0.016f, 0}, {0.062f, 0.06f, 0},  {0.084f, 0.09f, 0},
    {0.092f, 0.104f, 0}, {0.086f, 0.101f, 0}, {0.071f, 0.086f, 0},
    {0.05f, 0.064f, 0},  {0.03f, 0.043f, 0},  {0.01f, 0.034f, 0},
};

/* Shared between the two bones whose middles it lies between. */
static Binding spine_binding(float z) {
    const float last = FISH_BONE_COUNT - 1;
    const float along = clampf((fish_joint_z(0) - z) / FISH_JOINT_GAP - 0.5f, 0, last);
    const int bone = MIN((int)along, FISH_BONE_COUNT - 2);
    return (Binding){(uint8_t)bone, (uint8_t)(bone + 1), along - (float)bone};
}

static Vec3 outline_at(float share) {
    const int gaps = (int)COUNT_OF(outline) - 1;
    const float steps = share * (float)gaps;
    const int step = MIN((int)steps, gaps - 1);
    return vec3_lerp(outline[step], outline[step + 1], steps - (float)step);
}

/* `upward` is 1 along its back and -1 along its belly. */
static Vec3 skin_color(const Coat *coat, uint32_t seed, Vec3 place, double upward) {
    const Vec3 plain = vec3_lerp(color_from_hex(coat->flank), color_from_hex(coat->back),
                                 (float)smoothstep(0.1, 0.9, upward));
    const double noise = noise_at(seed, place.x / coat->mark_size + 0.4, place.z / coat->mark_size);
    const double marked = smoothstep(-0.06, 0.06, noise - coat->mark_level);
    return vec3_lerp(plain, color_from_hex(coat->marks),
                     (float)(marked * smoothstep(-0.6, -0.1, upward)));
}

/* From the tail to the nose, where a last ring of no size closes it. */
static void model_body(Modeller *modeller, const Coat *coat, uint32_t seed) {
    for (int row = BODY_ROWS - 1; row >= -1; row--) {
        const float share = (float)MAX(row, 0) / (BODY_ROWS - 1);
        const Vec3 radii = row < 0 ? vec3(0, 0, 0) : outline_at(share);
        const float z = row < 0 ? NOSE_Z + 0.008f : NOSE_Z - BODY_LENGTH * share;
        for (int side = 0; side < BODY_SIDES; side++) {
            const SinCos around = exact_sincos(TAU * side / BODY_SIDES);
            const Vec3 place = {coat->girth * radii.x * (float)around.cos,
                                radii.y * (float)around.sin, z};
            model_vertex(modeller, place, &scales, 0, spine_binding(z))->color =
                skin_color(coat, seed, place, around.sin);
        }
    }
    model_surface(modeller, BODY_SIDES, true);
}

/* Rays run from a line on the body to the fin's edge. */
typedef struct Fin {
    Vec3 roots[2], tips[2]; /* of the first ray and the last */
    float bulge;            /* how much longer the middle ray is, as a share; a fork is negative */
} Fin;

/* The tail is twisted a little, so that it has a shape from above as well. */
static const Fin middle_fins[] = {
    {{{0, -0.03f, -0.38f}, {0, 0.03f, -0.38f}},
     {{-0.06f, -0.13f, -0.62f}, {0.06f, 0.14f, -0.63f}},
     -0.42f},
    {{{0, 0.095f, 0.12f}, {0, 0.055f, -0.2f}}, {{0, 0.17f, 0.04f}, {0, 0.085f, -0.25f}}, 0.1f},
    {{{0, -0.065f, -0.17f}, {0, -0.04f, -0.27f}},
     {{0, -0.125f, -0.26f}, {0, -0.06f, -0.32f}},
     0.2f},
};

static const Fin side_fins[] = {
    {{{0.055f, -0.03f, 0.22f}, {0.06f, -0.035f, 0.16f}},
     {{0.21f, -0.06f, 0.13f}, {0.1f, -0.06f, 0.05f}},
     0.25f},
    {{{0.04f, -0.06f, -0.02f}, {0.04f, -0.055f, -0.07f}},
     {{0.14f, -0.09f, -0.11f}, {0.07f, -0.08f, -0.16f}},
     0.2f},
};

static void model_fin(Modeller *modeller, const Coat *coat, const Fin *fin) {
    const float reaches[] = {0, 0.5f, 1};
    for (size_t row = 0; row < COUNT_OF(reaches); row++) {
        for (int ray = 0; ray < FIN_RAYS; ray++) {
            const float across = (float)ray / (FIN_RAYS - 1);
            const float length = 1 + fin->bulge * 4 * across * (1 - across);
            const Vec3 place =
                vec3_lerp(vec3_lerp(fin->roots[0], fin->roots[1], across),
                          vec3_lerp(fin->tips[0], fin->tips[1], across), reaches[row] * length);
            const Vec3 color = color_from_hex(row == 0 ? coat->back : coat->fins);
            model_vertex(modeller, place, &fin_skin, 0, spine_binding(place.z))->color =
                vec3_scale(color, ray % 2 == 1 ? 0.8f : 1);
        }
    }
    model_surface(modeller, FIN_RAYS, false);
}

static void model_eye(Modeller *modeller, const Coat *coat) {
    const float x = 0.044f * coat->girth;
    const Ring ball[] = {
        {{x - 0.006f, 0.022f, 0.325f}, 0.014f, 0.014f, &eye, ON(0), 0, 0},
        {{x + 0.008f, 0.026f, 0.325f}, 0.011f, 0.011f, &eye, ON(0), 0, 0},
        {{x + 0.013f, 0.028f, 0.325f}, 0, 0, &eye, ON(0), 0, 0},
    };
    model_loft(modeller, &(Loft){RINGS(ball), .sides = 6, .across = {0, 0, 1}});
}

void fish_model(Modeller *modeller, const Creature *fish) {
    const Coat *coat = &coats[(size_t)fish->index % COUNT_OF(coats)];
    model_body(modeller, coat, fish->seed);
    for (size_t i = 0; i < COUNT_OF(middle_fins); i++) {
        model_fin(modeller, coat, &middle_fins[i]);
    }
    for (uint8_t side = 0; side < 2; side++) {
        modeller->mirror = side;
        model_eye(modeller, coat);
        for (size_t i = 0; i < COUNT_OF(side_fins); i++) {
            model_fin(modeller, coat, &side_fins[i]);
        }
    }
}
