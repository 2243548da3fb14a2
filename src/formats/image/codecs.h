/* The libraries that compress pictures. Natively they are zlib and libjpeg-turbo (codecs.c). The
 * studio and the element call their ports, which write the same bytes (web/engine/codecs.ts).
 *
 * Each function returns bytes for free() and stores their number, or returns NULL if memory runs
 * out. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zlib stream. With `only_runs`, it looks for no repeats but those of the last byte. */
uint8_t *codec_deflate(const uint8_t *bytes, size_t count, int level, bool only_runs, size_t *size);

/* A baseline JPEG file, from grey, RGB or RGBA pixels, without their alpha. */
uint8_t *codec_jpeg(const uint8_t *pixels, int width, int height, int channels, int quality,
                    bool halves_color, size_t *size);
