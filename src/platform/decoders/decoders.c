#include "platform/decoders/decoders.h"

#include "base/error.h"
#include "formats/decode/identify.h"
#include "formats/decode/plain.h"

#define LACKS(library, package)                                                                    \
    " needs " library ", which this build lacks. Install it (on Debian and Ubuntu: sudo apt "      \
    "install " package ") and build Weald again"

bool decoders_decode(void *user, const weald_decoding *decoding, weald_error *error) {
    if (format_is_plain(decoding->format)) {
        return decode_plain(user, decoding, error);
    }
    if (decoding->format == WEALD_FILE_EXR) {
#ifdef WEALD_HAS_TINYEXR
        return exr_decode(decoding, error);
#else
        return FAIL(error, "reading EXR" LACKS("tinyexr", "libtinyexr-dev"));
#endif
    }
#ifdef WEALD_GDAL_SONAME
    return gdal_decode(decoding, error);
#else
    return FAIL(error, "reading %s" LACKS("GDAL", "libgdal-dev"), format_name(decoding->format));
#endif
}

bool decoders_reproject(void *user, const char *from, const char *to, double *points, size_t count,
                        weald_error *error) {
    (void)user;
#ifdef WEALD_GDAL_SONAME
    return gdal_reproject(from, to, points, count, error);
#else
    (void)points, (void)count;
    return FAIL(error, "going from %s to %s" LACKS("GDAL", "libgdal-dev"), from, to);
#endif
}
