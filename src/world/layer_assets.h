/* Gives layers their assets, making only those that no other layer has. */
#pragma once

#include "world/layer.h"

/* The layers are planned, with nothing grown. Fills their assets, and the copies of them. */
bool layers_make_assets(Layer *layers, size_t count, LayerSpan earlier, Jobs *jobs,
                        weald_error *error);
