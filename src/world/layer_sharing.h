/* Lets a layer use the meshes and pictures of another, where they would be the same. */
#pragma once

#include "world/layer.h"

/* Which parts a layer shares, and so need not grow. */
typedef struct Shared {
    bool meshes, skin;
} Shared;

/* `layer` is planned, with nothing grown. It looks to the earlier layer of its own name. */
Shared layer_share(Layer *layer, LayerSpan earlier);

/* The first of `others` whose pictures would be the same as this layer's, or NULL. */
const Layer *layer_find_twin(const Layer *layer, LayerSpan others);

/* Has it use the pictures of a twin, with its own tints. */
void layer_take_skin(Layer *layer, const Layer *twin);

/* Forgets what `layer` shares with any of `others`, so that releasing it leaves them whole. */
void layer_disown(Layer *layer, LayerSpan others);
