/* An SRTM tile (.hgt), zipped or not: a square of big-endian 16-bit heights that covers one degree.
 * Its name gives its south-west corner, as in N27W019. */
#pragma once

#include <weald/weald.h>

bool srtm_decode(const weald_decoding *decoding, weald_error *error);
