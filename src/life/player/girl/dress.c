/* The girl's dress: bodice, collar, sleeves, sash and skirt. */
#include "life/player/girl/parts.h"

#define PLEAT_COUNT 14

static const BodyMaterial skirt_cloth = {0x9c222c, 110, 10};

static void model_loop(Modeller *modeller, const Bow *bow, float way) {
    const Vec3 out = vec3_scale(bow->along, way * bow->size);
    const float size = bow->size;
    const Binding binding = ON(bow->bone);
    const Ring loop[] = {
        {bow->knot, 0.16f * size, 0.12f * size, bow->material, binding, 0.45f, 0},
        {vec3_step(bow->knot, out, 0.6f), 0.24f * size, 0.45f * size, bow->material, binding, 0.1f,
         0},
        {vec3_step(bow->knot, out, 0.92f), 0.17f * size, 0.48f * size, bow->material, binding, 0,
         0},
        {vec3_step(bow->knot, out, 1), 0, 0.25f * size, bow->material, binding, 0, 0},
    };
    model_loft(modeller, &(Loft){RINGS(loop), .sides = 8, .across = bow->facing, .curved = true});
}

void model_bow(Modeller *modeller, const Bow *bow) {
    const float radius = 0.24f * bow->size;
    const Binding binding = ON(bow->bone);
    const Ring knot[] = {
        {bow->knot, radius, radius, bow->material, binding, 0.3f, 0},
        {vec3_step(bow->knot, bow->facing, radius), 0.8f * radius, 0.8f * radius, bow->material,
         binding, 0, 0},
        {vec3_step(bow->knot, bow->facing, 1.3f * radius), 0, 0, bow->material, binding, 0, 0},
    };
    model_loop(modeller, bow, 1);
    model_loop(modeller, bow, -1);
    model_loft(modeller, &(Loft){RINGS(knot), .sides = 5, .across = bow->along});
}

static void model_bodice(Modeller *modeller) {
    const Binding waist = BETWEEN(BONE_HIPS, BONE_CHEST, 0.3f);
    const Binding chest = ON(BONE_CHEST);
    const Ring bodice[] = {
        /* The sash. */
        {{0, WAIST_Y - 0.02f, 0}, 0.094f, 0.082f, &cotton, ON(BONE_HIPS), 0.2f, 0},
        {{0, WAIST_Y + 0.024f, 0}, 0.089f, 0.075f, &cotton, waist, 0.15f, 0},
        {{0, WAIST_Y + 0.025f, 0}, 0.085f, 0.071f, &dress, waist, 0.3f, 0},
        {{0, 0.83f, 0}, 0.092f, 0.074f, &dress, chest, 0.15f, 0},
        {{0, 0.89f, 0}, 0.098f, 0.067f, &dress, chest, 0.15f, 0},
        {{0, 0.935f, 0}, 0.092f, 0.05f, &dress, chest, 0.25f, 0},
        {{0, 0.962f, 0}, 0.034f, 0.031f, &dress, chest, 0.4f, 0},
    };
    const Ring neck[] = {
        {{0, 0.95f, 0}, 0.032f, 0.03f, &skin, chest, 0.4f, 0},
        {{0, 1.02f, 0}, 0.028f, 0.028f, &skin, ON(BONE_HEAD), 0.65f, 0},
    };
    model_loft(modeller, &(Loft){RINGS(bodice), .sides = 18, .across = {1, 0, 0}});
    model_loft(modeller, &(Loft){RINGS(neck), .sides = 12, .across = {1, 0, 0}});
}

static void model_button(Modeller *modeller, float y, float z) {
    const Ring button[] = {
        {{0, y, z}, 0.007f, 0.007f, &cotton, ON(BONE_CHEST), 0.2f, 0},
        {{0, y, z + 0.005f}, 0, 0, &cotton, ON(BONE_CHEST), 0.1f, 0},
    };
    model_loft(modeller, &(Loft){RINGS(button), .sides = 10, .across = {1, 0, 0}});
}

/* Each vertex follows the two panels that it lies between. */
static Binding skirt_binding(Vec3 position) {
    const double around = direction_heading((Point){position.x, position.z}) / TAU;
    const double panels = wrap(around, 1) * SKIRT_PANELS;
    const int panel = (int)panels;
    return (Binding)BETWEEN(BONE_SKIRT + panel % SKIRT_PANELS,
                            BONE_SKIRT + (panel + 1) % SKIRT_PANELS, (float)(panels - panel));
}

static void model_skirt(Modeller *modeller) {
    const Binding hips = ON(BONE_HIPS);
    const Ring skirt[] = {
        /* The petticoat's edge. */
        {{0, HEM_Y - 0.016f, 0}, HEM_RADIUS, 0.93f * HEM_RADIUS, &cotton, hips, 0.2f, 0.06f},
        {{0, HEM_Y + 0.002f, 0}, 0.97f * HEM_RADIUS, 0.9f * HEM_RADIUS, &cotton, hips, 0.4f, 0.06f},
        {{0, HEM_Y + 0.003f, 0}, HEM_RADIUS, 0.93f * HEM_RADIUS, &skirt_cloth, hips, 0.1f, 0.065f},
        {{0, 0.55f, 0}, 0.176f, 0.162f, &skirt_cloth, hips, 0.1f, 0.06f},
        {{0, 0.67f, 0}, 0.128f, 0.116f, &dress, hips, 0.1f, 0.045f},
        {{0, WAIST_Y - 0.012f, 0}, 0.088f, 0.076f, &dress, hips, 0.3f, 0.01f},
    };
    const Loft loft = {RINGS(skirt), .sides = 3 * PLEAT_COUNT, .across = {1, 0, 0},
                       .pleats = PLEAT_COUNT};
    model_rings(modeller, &loft);
    for (int i = 0; i < modeller->count - loft.sides; i++) {
        modeller->bindings[i] = skirt_binding(modeller->vertices[i].position);
    }
    model_surface(modeller, loft.sides, true);
}

void model_dress(Modeller *modeller) {
    model_bodice(modeller);
    model_button(modeller, 0.865f, 0.068f);
    model_button(modeller, 0.82f, 0.072f);
    model_skirt(modeller);
    model_bow(modeller, &(Bow){.knot = {0, WAIST_Y + 0.004f, -0.088f},
                               .along = {1, 0, 0},
                               .facing = {0, 0, -1},
                               .size = 0.072f,
                               .material = &cotton,
                               .bone = BONE_HIPS});
}

/* Half of a round collar, which lies on the shoulders and parts at the front and the back. */
static void model_collar(Modeller *modeller) {
    const int columns = 17;
    const double reaches[] = {1, 0.55, 0};
    for (size_t row = 0; row < COUNT_OF(reaches); row++) {
        for (int column = 0; column < columns; column++) {
            const double from_middle = fabs(2 * column / (columns - 1.0) - 1);
            const double out =
                reaches[row] * lerp(1, 0.55, square(smoothstep(0.7, 1, from_middle)));
            const double parting = 0.02 + 0.14 * out;
            const SinCos around =
                exact_sincos(lerp(parting, PI - parting, column / (columns - 1.0)));
            const double drop = out * (0.012 + 0.01 * out + 0.04 * out * square(around.cos));
            const DVec3 place = dvec3(lerp(0.033, 0.08, out) * around.sin, 0.97 - drop,
                                      lerp(0.032, 0.072, out) * around.cos);
            model_vertex(modeller, to_vec3(place), &cotton, 0.25f, (Binding)ON(BONE_CHEST));
        }
    }
    model_surface(modeller, columns, false);
}

static void model_sleeve(Modeller *modeller) {
    const Binding arm = ON(BONE_UPPER_ARM);
    const Binding seam = BETWEEN(BONE_UPPER_ARM, BONE_CHEST, 0.4f);
    const Ring sleeve[] = {
        {{ARM_X, 0.828f, 0}, 0.028f, 0.03f, &cotton, arm, 0.3f, 0},
        {{ARM_X, 0.843f, 0}, 0.031f, 0.033f, &cotton, arm, 0.3f, 0},
        {{ARM_X, 0.844f, 0}, 0.033f, 0.035f, &dress, arm, 0.4f, 0.06f},
        {{ARM_X, 0.864f, 0}, 0.042f, 0.047f, &dress, arm, 0.2f, 0.04f},
        {{ARM_X - 0.003f, 0.897f, 0}, 0.044f, 0.048f, &dress, arm, 0.1f, 0.02f},
        {{ARM_X - 0.011f, 0.926f, 0}, 0.034f, 0.038f, &dress, seam, 0.1f, 0.04f},
        {{ARM_X - 0.024f, 0.942f, 0}, 0, 0, &dress, seam, 0.15f, 0},
    };
    model_loft(modeller, &(Loft){RINGS(sleeve), .sides = 21, .across = {1, 0, 0}, .pleats = 7,
                                 .curved = true});
}

/* One end of the sash, lying on the back of the skirt. */
static void model_sash_end(Modeller *modeller) {
    const Binding back = ON(BONE_SKIRT + SKIRT_PANELS / 2);
    const Ring end[] = {
        {{0.004f, WAIST_Y, -0.09f}, 0.008f, 0.003f, &cotton, ON(BONE_HIPS), 0.4f, 0},
        {{0.022f, 0.675f, -0.129f}, 0.017f, 0.003f, &cotton, back, 0.15f, 0},
        {{0.042f, 0.585f, -0.165f}, 0.022f, 0.003f, &cotton, back, 0.1f, 0},
        {{0.055f, 0.555f, -0.176f}, 0, 0, &cotton, back, 0.1f, 0},
    };
    model_loft(modeller, &(Loft){RINGS(end), .sides = 4, .across = {1, 0, 0}});
}

void model_dress_side(Modeller *modeller) {
    model_collar(modeller);
    model_sleeve(modeller);
    model_sash_end(modeller);
}
