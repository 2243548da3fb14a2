#include "assets/textures/bark/bare_wood.h"

#include "assets/textures/color.h"
#include "assets/textures/field.h"

#define SIZE 128 /* pixels */
#define YEARS 17 /* rings across the picture */
#define EARLYWOOD 0xb0946a
#define LATEWOOD 0x8c7048
#define CRACK 0x30241a
#define FIBRE_CONTRAST 0.12f
#define STAIN_CONTRAST 0.15f
#define RELIEF 0.9f /* the slope between texels whose heights differ by 1 */

typedef struct Grain {
    Field fibres; /* fine streaks */
    Field stains; /* blotches, as long as they are wide */
    Field wander; /* how far the rings stray */
    Field splits; /* the wood cracks where this is high */
} Grain;

/* Wood darkens through each year's growth, and starts pale again. */
static float latewood_at(const Grain *grain, int x, int y) {
    const float most_wander = 1.1f; /* years */
    const float years =
        YEARS * ((float)x / SIZE + 1) + most_wander * field_row(&grain->wander, y)[x];
    const float season = years - floorf(years);
    return ramp(0.35f, 0.85f, season) * ramp(1.0f, 0.88f, season);
}

static float crack_at(const Grain *grain, int x, int y) {
    /* The same splits, turned across the grain, run out from the pith on end grain. */
    const float check = ramp(0.72f, 0.9f, field_row(&grain->splits, x)[y]);
    return MAX(ramp(0.55f, 0.85f, field_row(&grain->splits, y)[x]), 0.45f * check);
}

static float height_at(const Grain *grain, int x, int y) {
    const float ring_relief = 0.25f;
    const float fibre_relief = 0.4f;
    x = wrap_index(x, SIZE);
    return ring_relief * latewood_at(grain, x, y) + fibre_relief * field_row(&grain->fibres, y)[x] -
           crack_at(grain, x, y);
}

static void paint_texel(Image *color, Image *normal, const Grain *grain, int x, int y) {
    const float half_range = UINT8_MAX / 2.0f;
    Vec3 srgb =
        vec3_lerp(srgb_from_hex(EARLYWOOD), srgb_from_hex(LATEWOOD), latewood_at(grain, x, y));
    srgb = vec3_scale(srgb, 1.0f + FIBRE_CONTRAST * field_row(&grain->fibres, y)[x] +
                                STAIN_CONTRAST * field_row(&grain->stains, y)[x]);
    srgb = vec3_lerp(srgb, srgb_from_hex(CRACK), crack_at(grain, x, y));
    srgb_store(image_texel(color, x, y), srgb, UINT8_MAX);

    const float fall = height_at(grain, x - 1, y) - height_at(grain, x + 1, y);
    const Vec3 facing = vec3_normalize(vec3(RELIEF * fall, 0.0f, 1.0f));
    srgb_store(image_texel(normal, x, y),
               vec3_step(vec3(half_range, half_range, half_range), facing, half_range), UINT8_MAX);
}

bool paint_bare_wood(Image *color, Image *normal, weald_error *error) {
    Grain grain = {0};
    const bool ok =
        image_create(color, SIZE, SIZE, error) && image_create(normal, SIZE, SIZE, error) &&
        field_create_noise(&grain.fibres, SIZE, (FieldNoise){9, 5, 4, 0.95f}, 1, error) &&
        field_create_noise(&grain.stains, SIZE, (FieldNoise){3, 7, 5, 0.95f}, 4, error) &&
        field_create_noise(&grain.wander, SIZE, (FieldNoise){5, 2, 2, 0.4f}, 2, error) &&
        field_create_noise(&grain.splits, SIZE, (FieldNoise){31, 3, 3, 0.5f}, 3, error);
    for (int i = 0; ok && i < SIZE * SIZE; i++) {
        paint_texel(color, normal, &grain, i % SIZE, i / SIZE);
    }
    field_release(&grain.fibres);
    field_release(&grain.stains);
    field_release(&grain.wander);
    field_release(&grain.splits);
    return ok;
}
