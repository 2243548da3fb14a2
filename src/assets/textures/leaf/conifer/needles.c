#include "assets/textures/leaf/conifer/needles.h"

#include "assets/textures/color.h"

#define FINE_RADIUS 0.003f /* three quarters of a texel, at the usual size */

/* Needles that point away from us lie behind the twig, in the shade of the rest. */
#define BACK_LIGHT 0.72f
#define FRONT_LIGHT 1.12f
#define BASE_LIGHT 0.8f /* of a needle's base, and of its tip */
#define TIP_LIGHT 1.15f
#define GLINT 0.16f /* between one needle's light and the next's, either way */

#define BLOOM_COLOR 0xa8c4bcu
#define BLOOM_STRENGTH 0.45f

/* Where a needle or a bundle springs from. */
typedef struct NeedleBud {
    Vec3 place;
    Vec3 aim; /* of unit length, with z toward us */
    float length;
    float fresh; /* 1 for this year's pale growth */
} NeedleBud;

static Vec3 shoot_color(const SprigTraits *traits, const Shoot *shoot) {
    const Vec3 cool = srgb_from_hex(traits->colors.cool);
    const Vec3 warm = srgb_from_hex(traits->colors.warm);
    return vec3_scale(vec3_lerp(cool, warm, shoot->warmth), shoot->light);
}

static Vec3 needle_color(Grower *grower, const Shoot *shoot, float fresh, float nearness) {
    const SprigTraits *traits = grower->traits;
    Vec3 color = vec3_lerp(shoot_color(traits, shoot), srgb_from_hex(traits->colors.pale), fresh);
    if (roll(grower, 0, 1) < traits->needle.bloom) {
        color = vec3_lerp(color, srgb_from_hex(BLOOM_COLOR), BLOOM_STRENGTH);
    }
    const float glint = roll(grower, 1.0f - GLINT, 1.0f + GLINT);
    return vec3_scale(color, glint * lerpf(BACK_LIGHT, FRONT_LIGHT, nearness));
}

/* Those that point toward us or away look short. */
static bool add_needle(Grower *grower, const Shoot *shoot, const NeedleBud *bud, Vec3 aim) {
    const NeedleTraits *traits = &grower->traits->needle;
    const float nearness = ramp(-0.6f, 0.3f, aim.z);
    const Vec3 color = needle_color(grower, shoot, bud->fresh, nearness);
    const float unevenness = lerpf(0.2f, 0.07f, traits->flatness);
    const float length = bud->length * roll(grower, 1.0f - unevenness, 1.0f + 0.5f * unevenness);
    const float base_radius = traits->radius * (1.0f + 0.3f * traits->point);
    const Stroke needle = {
        .from = bud->place,
        .to = vec3_step(bud->place, vec3(aim.x, aim.y, 0), length),
        .from_radius = base_radius,
        .to_radius = base_radius * (1.0f - traits->point),
        .from_color = vec3_scale(color, BASE_LIGHT),
        .to_color = vec3_scale(color, TIP_LIGHT),
        .layer = (int)(nearness * (SPRIG_LAYERS - 1) + 0.5f),
        .shoot_spacing = shoot->spacing,
        .rank = 1.0f - (float)hash_unit((uint32_t)grower->leaves_left * HASH_GOLDEN),
    };
    return !has_room(needle.to, 0) || ARRAY_PUSH(&grower->layout->strokes, needle, grower->error);
}

/* A bundle fans out evenly about its bud's aim. The wider it opens, the more of it leaves the
 * card's plane. */
static bool add_bundle(Grower *grower, const Shoot *shoot, const NeedleBud *bud) {
    const NeedleTraits *traits = &grower->traits->needle;
    const float depth = MIN(traits->spread / 150.0f, 0.7f);
    bool added = true;
    for (int i = 0; i < traits->bundle && added && grower->leaves_left-- > 0; i++) {
        Vec3 aim = bud->aim;
        if (traits->bundle > 1) {
            const float place = 2.0f * ((float)i + roll(grower, 0, 1)) / (float)traits->bundle - 1;
            const Vec3 turn = direction_of(traits->spread * place);
            const float z = lerpf(aim.z, roll(grower, -1, 1), depth);
            const Vec3 flat = vec3_normalize(vec3(aim.x, aim.y, 0));
            aim = vec3_step(vec3_scale(flat, turn.y), right_of(flat), turn.x);
            aim = vec3_scale(aim, sqrtf(MAX(1.0f - z * z, 0.0f)));
            aim.z = z;
        }
        added = add_needle(grower, shoot, bud, aim);
    }
    return added;
}

/* `opening` is a share of the leaves' angle, and `side` is 1 or -1. */
static Vec3 bud_aim(Grower *grower, float heading, float opening, float side) {
    const SprigTraits *traits = grower->traits;
    const float most_roll = lerpf(85, 15, traits->needle.flatness); /* out of the card's plane */
    const Vec3 slant = direction_of(traits->leaf.angle * opening);
    const Vec3 around = direction_of(roll(grower, -most_roll, most_roll));
    const Vec3 ahead = direction_of(heading);
    Vec3 aim = vec3_step(vec3_scale(ahead, slant.y), right_of(ahead), side * slant.x * around.y);
    aim.z = slant.x * around.x;
    return aim;
}

/* It narrows to a point. It covers most of the bare wood too, as a short dash looks like a leaf. */
static bool add_core(Grower *grower, const Shoot *shoot) {
    const float radius = grower->traits->needle.radius;
    const float tip_radius = 0.7f; /* as a share of that */
    const float nearness = 0.6f;   /* of the mean of the needles that show */
    const float start = 0.25f * shoot->bare;
    const int pieces = 4;
    const float wood_share = 0.08f; /* of its colour, as the twig shows between needles */
    const Vec3 green =
        vec3_scale(shoot_color(grower->traits, shoot), lerpf(BACK_LIGHT, FRONT_LIGHT, nearness));
    const Vec3 wood = srgb_from_hex(shoot_traits(grower->traits, shoot->order)->color);
    const Vec3 color = vec3_lerp(green, wood, wood_share);
    bool added = true;
    for (int i = 0; i < pieces && added; i++) {
        const float from = (float)i / (float)pieces;
        const float to = (float)(i + 1) / (float)pieces;
        const Stroke core = {
            .from = node_along(shoot, lerpf(start, 1.0f, from)).place,
            .to = node_along(shoot, lerpf(start, 1.0f, to)).place,
            .from_radius = radius * lerpf(1.0f, tip_radius, from * from),
            .to_radius = radius * lerpf(1.0f, tip_radius, to * to),
            .from_color = vec3_scale(color, lerpf(BASE_LIGHT, TIP_LIGHT, from)),
            .to_color = vec3_scale(color, lerpf(BASE_LIGHT, TIP_LIGHT, to)),
            .layer = TWIG_LAYER + 1,
            .shoot_spacing = shoot->spacing,
            .part = STROKE_CORE,
        };
        added = ARRAY_PUSH(&grower->layout->strokes, core, grower->error);
    }
    return added;
}

int needles_limit(const SprigTraits *traits) {
    const int most_needles = 8500;
    const float most_coats = 10; /* how many times over needles may cover the square */
    const float needle_area = 2.0f * traits->needle.radius * traits->leaf.length;
    return MIN(most_needles, (int)(most_coats / needle_area));
}

bool needles_are_fine(const SprigTraits *traits) {
    return traits->form == LEAF_NEEDLE && traits->needle.radius < FINE_RADIUS;
}

bool needles_add(Grower *grower, const Shoot *shoot) {
    const SprigTraits *traits = grower->traits;
    const NeedleTraits *needle = &traits->needle;
    const float clothed = shoot->length * (1.0f - shoot_traits(traits, shoot->order)->bare);
    const int count = (int)(clothed / traits->leaf.spacing);
    const float vigor = roll(grower, 0.2f, 0.9f);
    const float stray = lerpf(0.25f, 0.07f, needle->flatness); /* of the leaves' angle */
    const float closing = 0.7f * traits->leaf.length; /* over which they close up to the tip */
    bool added = count == 0 || add_core(grower, shoot);
    for (int i = -traits->leaf.rosette; i < count && added && grower->leaves_left > 0; i++) {
        const float from_tip = (float)MAX(i, 0) * traits->leaf.spacing;
        const Node node = node_along(shoot, 1.0f - from_tip / shoot->length);
        const float closed = lerpf(0.65f, 1.0f, ramp(0, closing, from_tip));
        const float opening =
            i < 0 ? roll(grower, 0, 0.7f) : closed * roll(grower, 1 - stray, 1 + stray);
        const float off_middle = 1.0f - 2.0f * (float)MAX(i, 0) / (float)MAX(count, 1);
        const NeedleBud bud = {
            .place = node.place,
            .aim = bud_aim(grower, node.heading, opening, side_of(i)),
            .length = traits->leaf.length * (1.0f - needle->taper * off_middle * off_middle),
            .fresh =
                from_tip < needle->new_growth ? vigor * (1 - from_tip / needle->new_growth) : 0,
        };
        added = add_bundle(grower, shoot, &bud);
    }
    return added;
}
