/* Pictures in a glTF file. */
#pragma once

#include "assets/textures/image.h"
#include "export/gltf/writer/gltf.h"

typedef enum GltfPicture {
    GLTF_FINE_TILE,      /* opaque and repeating: a JPEG */
    GLTF_SMALL_TILE,     /* the same in a quarter of the bytes, with some loss from close up */
    GLTF_CUTOUT,         /* with alpha, and clamped at its edges: a PNG */
    GLTF_GROUND_TILE,    /* between the first two */
    GLTF_COLOR_MAP,      /* opaque and clamped: a JPEG */
    GLTF_SMALL_MAP,      /* the same in half the bytes */
    GLTF_DATA_MAP,       /* opaque and clamped: a PNG */
    GLTF_SMALL_DATA_MAP, /* the same in 256 colours, which is exact if it has no more */
    GLTF_SMALL_CUTOUT,   /* a cutout in 256 colours */
} GltfPicture;

/* Embeds the image, unless the file has it already, and returns the index of a texture that shows
 * it. */
int gltf_add_texture(Gltf *gltf, const char *name, const Image *image, GltfPicture kind);

/* The same for a picture that may be an atlas or pixel art, and so is kept as a PNG. */
int gltf_add_lossless_texture(Gltf *gltf, const char *name, const Image *image, bool clamped);

/* A member of the open material that names a texture. */
void gltf_texture_member(Gltf *gltf, const char *key, int texture);

/* Leaves it empty. */
void gltf_encoded_release(GltfEncodedList *encoded);
