#include "assets/textures/leaf/conifer/needle_mips.h"

#include "assets/textures/leaf/sprig_grower.h"

/* All in texels. */
#define SMALLEST_SIDE 8
#define NEEDLE_RADIUS 0.42f  /* the least that can be painted, and that of a core */
#define NEEDLE_SPACING 2.8f  /* the least that leaves a gap, along one side of a shoot */
#define SHORTEST_NEEDLE 2.2f /* a shorter one is left to its shoot's core */
#define SHARP_NEEDLE 5.0f    /* the length that reads as a spike */
#define SHOOT_SPACING 3.7f
#define FINEST_TWIG 0.12f /* its radius; a finer one would only paint the needles brown */

#define MOST_STRETCH 1.3f
#define NEEDLE_TAPER 0.1f /* any more, and its tip would be cut away */

bool needles_show_at(const SprigTraits *traits, int side) {
    return traits->form == LEAF_NEEDLE && side >= SMALLEST_SIDE;
}

static void widen(Stroke *stroke, float factor) {
    stroke->from_radius *= factor;
    stroke->to_radius *= factor;
}

/* How many times too thin it is to be painted, or 1. */
static float widening_for(const Stroke *needle, int side) {
    const float radius = 0.5f * (needle->from_radius + needle->to_radius) * (float)side;
    return MAX(NEEDLE_RADIUS / radius, 1.0f);
}

bool needle_fit_picture(Stroke *stroke, const SprigTraits *traits, int side) {
    if (traits->form != LEAF_NEEDLE || stroke->rank == 0) {
        return stroke->part != STROKE_CORE;
    }
    const float widening = widening_for(stroke, side);
    widen(stroke, widening);
    return stroke->rank * widening <= 1.0f;
}

/* Those that are kept grow wider and longer, to make up for the others. */
static bool thin_needles(Stroke *needle, const SprigTraits *traits, int side) {
    const float texels = (float)side;
    const float widening = widening_for(needle, side);
    if (widening == 1.0f) {
        return true;
    }
    const float length = traits->leaf.length * texels;
    const float spacing = 2.0f * traits->leaf.spacing / (float)traits->needle.bundle * texels;
    if (length < SHORTEST_NEEDLE || needle->rank * MAX(widening, NEEDLE_SPACING / spacing) > 1.0f) {
        return false;
    }
    needle->from_radius = (1.0f + NEEDLE_TAPER) * NEEDLE_RADIUS / texels;
    needle->to_radius = (1.0f - NEEDLE_TAPER) * NEEDLE_RADIUS / texels;
    const float stretch = clampf(SHARP_NEEDLE / length, 1.0f, MOST_STRETCH);
    const Vec3 tip = vec3_lerp(needle->from, needle->to, stretch);
    if (traits->strips <= 1 && has_room(tip, 0)) {
        needle->to = tip;
    }
    return true;
}

bool needle_fit_mip(Stroke *stroke, const SprigTraits *traits, int side) {
    const float texels = (float)side;
    if (stroke->shoot_spacing > 0 && stroke->shoot_spacing * texels < SHOOT_SPACING) {
        return false;
    }
    if (stroke->part == STROKE_CORE) {
        widen(stroke, NEEDLE_RADIUS / (traits->needle.radius * texels));
        return traits->leaf.length * texels < SHARP_NEEDLE;
    }
    return stroke->rank > 0 ? thin_needles(stroke, traits, side)
                            : stroke->from_radius * texels >= FINEST_TWIG;
}
