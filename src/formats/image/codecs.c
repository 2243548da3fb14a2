#include "formats/image/codecs.h"

#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>
#define ZLIB_CONST
#include <zlib.h>

#define DEFAULT_MEMORY_LEVEL 8 /* zlib's and pako's; it sets where a block ends */

uint8_t *codec_deflate(const uint8_t *bytes, size_t count, int level, bool only_runs,
                       size_t *size) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)count};
    if (deflateInit2(&stream, level, Z_DEFLATED, MAX_WBITS, DEFAULT_MEMORY_LEVEL,
                     only_runs ? Z_RLE : Z_DEFAULT_STRATEGY) != Z_OK) {
        return NULL;
    }
    stream.avail_out = (uInt)deflateBound(&stream, count);
    uint8_t *packed = malloc(stream.avail_out);
    stream.next_out = packed;
    if (packed && deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        free(packed);
        packed = NULL;
    }
    *size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

uint8_t *codec_jpeg(const uint8_t *pixels, int width, int height, int channels, int quality,
                    bool halves_color, size_t *size) {
    const int format = channels == 1 ? TJPF_GRAY : channels == 3 ? TJPF_RGB : TJPF_RGBX;
    const int sampling = channels == 1 ? TJSAMP_GRAY : halves_color ? TJSAMP_420 : TJSAMP_444;
    const int flags = 0; /* the studio's port can be given no others */
    tjhandle compressor = tjInitCompress();
    if (!compressor) {
        return NULL;
    }
    unsigned char *jpeg = NULL;
    unsigned long length = 0;
    const int failure = tjCompress2(compressor, pixels, width, 0, height, format, &jpeg, &length,
                                    sampling, quality, flags);
    uint8_t *file = failure ? NULL : malloc(length);
    if (file) {
        memcpy(file, jpeg, length);
        *size = length;
    }
    tjFree(jpeg);
    tjDestroy(compressor);
    return file;
}
