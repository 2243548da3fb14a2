/* Lets a layer use the meshes and pictures of an earlier world's, where they would be the same. */
#pragma once

#include "world/layer.h"

/* Which parts a layer shares, and so need not grow. */
typedef struct Shared {
    bool meshes, skin;
} Shared;

/* `layer` is planned, with nothing grown. It looks to the earlier layer of its own name. */
Shared layer_share(Layer *layer, LayerSpan earlier);

/* Forgets what `layer` shares with any of `others`, so that releasing it leaves them whole. */
void layer_disown(Layer *layer, LayerSpan others);
