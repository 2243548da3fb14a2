/* A tree's leaves through the year. Only the picture on its cards changes, so its meshes, its wood
 * and its measures are the same in every season. */
#pragma once

#include "assets/textures/image.h"
#include "assets/tree/tree_def.h"

/* Whether its picture ever changes. */
bool tree_has_seasons(const TreeDef *def);

/* `season` is that of the scene around it, which its own overrides. */
LeafSeason tree_season(const TreeDef *def, double season);

/* Whether that picture differs from summer's. */
bool tree_is_changed_in(const TreeDef *def, double season);

/* How far that picture shows only twigs: 1 in winter, and 0 with half its leaves or blossom. */
float tree_bareness(const TreeDef *def, double season);

/* The mean colour of its summer leaves before their tint, sRGB. */
uint32_t tree_summer_color(const TreeDef *def);

/* The pictures from which a shader can put any season together. The last two are overlays. */
typedef enum SprigLayer {
    SPRIG_FOLIAGE,
    SPRIG_TWIGS,
    SPRIG_BLOSSOM,
    SPRIG_FRUIT,
    SPRIG_LAYER_COUNT,
} SprigLayer;

bool tree_has_sprig_layer(const TreeDef *def, SprigLayer layer);

/* These are for a tree that has seasons, and whose leaves are painted. */
bool tree_paint_sprig_layer(Image *image, const TreeDef *def, SprigLayer layer, int size,
                            weald_error *error);
bool tree_paint_sprigs_in(Image *image, const TreeDef *def, double season, int size,
                          weald_error *error);

/* Takes a user's own picture of leaves, which has any `leaves.color` already, to a season. It has
 * no twigs, so it ends up empty. */
void tree_picture_to_season(Image *image, const TreeDef *def, double season);
