/* Esri's ASCII grid (.asc): a few named numbers, and then the heights from the north-west. */
#pragma once

#include <weald/weald.h>

bool ascii_grid_recognise(const weald_file *file);
bool ascii_grid_decode(const weald_decoding *decoding, weald_error *error);
