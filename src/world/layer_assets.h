/* Gives layers their assets, making only those that no other layer has. */
#pragma once

#include "world/layer.h"

/* The layers are planned, with nothing grown. Fills their assets, and the copies of them. */
bool layers_make_assets(Layer *layers, size_t count, LayerSpan earlier, bool paints, Jobs *jobs,
                        weald_error *error);

/* For a layer of trees: its skin with the full pictures, which last until it is returned. */
bool layer_borrow_skin(const Layer *layer, TreeMaterial *skin, weald_error *error);
void layer_return_skin(const Layer *layer);

/* Frees those pictures until they are next borrowed. */
void layer_drop_skin(const Layer *layer);
