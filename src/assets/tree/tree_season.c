#include "assets/tree/tree_season.h"

#include "assets/textures/color.h"
#include "assets/textures/leaf/sprigs.h"
#include "base/hash.h"

#define PICTURE_PATCHES 8 /* across a user's picture, which turn and fall one by one */

static double blossom_amount(const TreeDef *def) {
    const double own = def->leaves.shape.blossom.amount;
    return own > 0.0 ? own : def->leaves.calendar.blossom_amount;
}

bool tree_has_sprig_layer(const TreeDef *def, SprigLayer layer) {
    if (layer == SPRIG_BLOSSOM) {
        return !def->leaves.image && blossom_amount(def) > 0.0;
    }
    return !def->leaves.image && (layer != SPRIG_FRUIT || def->leaves.shape.fruit.amount > 0.0f);
}

bool tree_has_seasons(const TreeDef *def) {
    const bool has_sprigs = def->growth != GROWTH_PALM && def->growth != GROWTH_CACTUS;
    return has_sprigs && (!span_is_all_year(def->leaves.calendar.leaves) ||
                          tree_has_sprig_layer(def, SPRIG_BLOSSOM) ||
                          (tree_has_sprig_layer(def, SPRIG_FRUIT) &&
                           !span_is_all_year(def->leaves.calendar.fruit)));
}

LeafSeason tree_season(const TreeDef *def, double season) {
    const SprigTraits *shape = &def->leaves.shape;
    const LeafSeason summer = {1.0f, shape->blossom.amount > 0.0f,
                               .fruit = shape->fruit.amount > 0.0f};
    return tree_has_seasons(def)
               ? leaf_calendar_at(&def->leaves.calendar, summer, season_or(def->season, season))
               : summer;
}

bool tree_is_changed_in(const TreeDef *def, double season) {
    return tree_has_seasons(def) && season_or(def->season, season) != SUMMER;
}

float tree_bareness(const TreeDef *def, double season) {
    const LeafSeason now = tree_season(def, season);
    return (float)smoothstep(0.5, 0.0, now.leaves + now.blossom * blossom_amount(def));
}

static Vec3 painted_color(const TreeDef *def) {
    const LeafColors *colors = &def->leaves.shape.colors;
    return vec3_lerp(srgb_from_hex(colors->cool), srgb_from_hex(colors->warm), 0.5f);
}

uint32_t tree_summer_color(const TreeDef *def) {
    return def->leaves.color != NO_COLOR ? def->leaves.color : srgb_to_hex(painted_color(def));
}

static SprigSeason sprig_season_of(const TreeDef *def, LeafSeason now) {
    const LeafCalendar *calendar = &def->leaves.calendar;
    return (SprigSeason){
        .leaves = now.leaves,
        .own = painted_color(def),
        .green = vec3_lerp(srgb_from_hex(tree_summer_color(def)),
                           srgb_from_hex(calendar->fresh_color), now.fresh),
        .autumn = {srgb_from_hex(leaf_calendar_autumn(calendar, 0)),
                   srgb_from_hex(leaf_calendar_autumn(calendar, 1))},
        .turned = now.turned,
    };
}

static bool paint(Image *image, const TreeDef *def, LeafSeason now, bool is_overlay, int size,
                  weald_error *error) {
    SprigTraits shape = def->leaves.shape;
    shape.strips = tree_def_strips(def);
    shape.blossom.amount = now.blossom * (float)blossom_amount(def);
    shape.fruit.amount *= now.fruit;
    shape.cones.amount = is_overlay ? 0.0f : shape.cones.amount;
    SprigSeason season = sprig_season_of(def, now);
    season.is_overlay = is_overlay;
    return paint_sprigs_in_season(&shape, &season, size, image, error);
}

bool tree_paint_sprig_layer(Image *image, const TreeDef *def, SprigLayer layer, int size,
                            weald_error *error) {
    const LeafSeason only = {layer == SPRIG_FOLIAGE, layer == SPRIG_BLOSSOM,
                             .fruit = layer == SPRIG_FRUIT};
    return paint(image, def, only, layer > SPRIG_TWIGS, size, error);
}

bool tree_paint_sprigs_in(Image *image, const TreeDef *def, double season, int size,
                          weald_error *error) {
    return paint(image, def, tree_season(def, season), false, size, error);
}

void tree_picture_to_season(Image *image, const TreeDef *def, double season) {
    SprigSeason now = sprig_season_of(def, tree_season(def, season));
    if (def->leaves.color != NO_COLOR) {
        now.own = srgb_from_hex(def->leaves.color);
    }
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const uint32_t patch = hash_cell(0, x * PICTURE_PATCHES / image->width,
                                             y * PICTURE_PATCHES / image->height);
            const float up = 1.0f - (float)y / (float)image->height;
            uint8_t *texel = image_texel(image, x, y);
            srgb_store(texel, sprig_season_color(&now, srgb_load(texel), 1.0f - up, up),
                       hash_unit(patch) < now.leaves ? texel[3] : 0);
        }
    }
}
