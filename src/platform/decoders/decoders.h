/* The native host's `decode` and `reproject`, through whichever libraries the build has. */
#pragma once

#include <weald/weald.h>

bool decoders_decode(void *user, const weald_decoding *decoding, weald_error *error);
bool decoders_reproject(void *user, const char *from, const char *to, double *points, size_t count,
                        weald_error *error);

/* Only in a build with tinyexr. */
bool exr_decode(const weald_decoding *decoding, weald_error *error);

/* Only in a build with GDAL. */
bool gdal_decode(const weald_decoding *decoding, weald_error *error);
bool gdal_reproject(const char *from, const char *to, double *points, size_t count,
                    weald_error *error);
