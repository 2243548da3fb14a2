#include "assets/textures/leaf/sprig_season.h"

#include "assets/textures/color.h"
#include "base/hash.h"

/* How far apart in time leaves turn, against the time that one takes. */
#define TURNING_SPREAD 1.2f
#define SPRIG_HUE 0.6f /* the share of a leaf's hue that it has in common with its sprig */

/* A card stands for more twigs than are painted on it, and each must outlast a mip or two. */
#define LEAST_BARE_RADIUS 0.0042f
#define SPUR_LENGTH 0.07f /* of what is left where a leaf stood */
#define SPUR_RADIUS 0.0036f
#define BUD_LENGTH 0.02f
#define BUD_RADIUS 0.006f
#define SPUR_SHARE 0.6f /* of the leaves that leave one */

static float lightness(Vec3 pigment) {
    return MAX(0.3f * pigment.x + 0.6f * pigment.y + 0.1f * pigment.z, 1.0f);
}

Vec3 sprig_season_color(const SprigSeason *season, Vec3 painted, float chance, float hue) {
    const float light = lightness(painted) / lightness(season->own);
    const Vec3 green = vec3_step(painted, vec3_sub(season->green, season->own), light);
    const Vec3 autumn = vec3_scale(vec3_lerp(season->autumn[0], season->autumn[1], hue), light);
    const float turned =
        unit_clamp(season->turned * (1 + TURNING_SPREAD) - TURNING_SPREAD * chance);
    const Vec3 white = vec3(UINT8_MAX, UINT8_MAX, UINT8_MAX);
    return vec3_min(vec3_max(vec3_lerp(green, autumn, turned), vec3(0, 0, 0)), white);
}

static float chance_of(uint32_t seed, uint32_t which) {
    return (float)hash_unit(hash_mix(seed, which));
}

/* Those that turn last also fall last. */
static bool has_fallen(const SprigSeason *season, uint32_t seed) {
    return 1.0f - chance_of(seed, 0) > season->leaves;
}

static void recolor(Vec3 *color, const SprigSeason *season, uint32_t seed, float place) {
    const float hue = lerpf(chance_of(seed, 1), place, SPRIG_HUE);
    *color = sprig_season_color(season, *color, chance_of(seed, 0), hue);
}

/* A leaf leaves a spur or a bud, which keeps within the sprig's square as the leaf did. */
static void make_spur(Stroke *stalk, const LeafBlade *blade, Vec3 color) {
    const bool is_bud = chance_of(blade->seed, 2) > SPUR_SHARE;
    const float length = is_bud ? BUD_LENGTH : SPUR_LENGTH * (0.5f + chance_of(blade->seed, 3));
    const Vec3 along = vec3_sub(blade->tip, stalk->from);
    const float reach = MAX(vec3_length(along), length);
    stalk->to = vec3_step(stalk->from, along, length / reach);
    stalk->from_radius = is_bud ? BUD_RADIUS : SPUR_RADIUS;
    stalk->to_radius = 0.5f * stalk->from_radius;
    stalk->from_color = stalk->to_color = color;
}

/* Returns whether the stroke stays. A leaf's stalk goes with its blade. */
static bool change_stroke(Stroke *stroke, const SprigLayout *layout, const SprigSeason *season,
                          uint32_t index, float place) {
    if (stroke->part == STROKE_WOOD) {
        const float least = LEAST_BARE_RADIUS * (1.0f - season->leaves);
        stroke->from_radius = MAX(stroke->from_radius, least);
        stroke->to_radius = MAX(stroke->to_radius, least);
        return true;
    }
    const bool is_stalk = stroke->part == STROKE_STALK || stroke->part == STROKE_LEAFLET_STALK;
    const LeafBlade *blade = is_stalk ? &layout->blades.items[stroke->blade] : NULL;
    const uint32_t seed = blade ? blade->seed : index;
    if (!has_fallen(season, seed)) {
        recolor(&stroke->from_color, season, seed, place);
        recolor(&stroke->to_color, season, seed, place);
        return true;
    }
    if (!blade || stroke->part != STROKE_STALK) {
        return false;
    }
    make_spur(stroke, blade, layout->twig_color);
    return true;
}

void sprig_season_apply(SprigLayout *layout, const SprigSeason *season, float place) {
    size_t kept = 0;
    for (size_t i = 0; i < layout->strokes.count; i++) {
        Stroke stroke = layout->strokes.items[i];
        if (!season->is_overlay && change_stroke(&stroke, layout, season, (uint32_t)i, place)) {
            layout->strokes.items[kept++] = stroke;
        }
    }
    layout->strokes.count = kept;
    kept = 0;
    for (size_t i = 0; i < layout->blades.count; i++) {
        LeafBlade blade = layout->blades.items[i];
        if (!has_fallen(season, blade.seed)) {
            recolor(&blade.color, season, blade.seed, place);
            recolor(&blade.vein_color, season, blade.seed, place);
            recolor(&blade.edge_color, season, blade.seed, place);
            layout->blades.items[kept++] = blade;
        }
    }
    layout->blades.count = kept;
}
