#include "export/gltf_texture.h"

#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

/* At 90 and below, stb halves the resolution of colour, which is where a normal map's slopes are.
 */
#define JPEG_QUALITY 91

enum {
    LINEAR = 9729,
    LINEAR_MIPMAP_LINEAR = 9987,
    REPEAT = 10497,
    CLAMP_TO_EDGE = 33071,
};

typedef struct Encoded {
    Bytes bytes;
    bool failed;
} Encoded;

static void receive(void *context, void *data, int size) {
    Encoded *encoded = context;
    weald_error ignored;
    encoded->failed =
        encoded->failed || !bytes_append(&encoded->bytes, data, (size_t)size, &ignored);
}

static bool encode(Encoded *encoded, const Image *image, GltfPicture kind) {
    const int done = kind == GLTF_TILE
                         ? stbi_write_jpg_to_func(receive, encoded, image->width, image->height,
                                                  IMAGE_CHANNELS, image->pixels, JPEG_QUALITY)
                         : stbi_write_png_to_func(receive, encoded, image->width, image->height,
                                                  IMAGE_CHANNELS, image->pixels, 0);
    return done && !encoded->failed;
}

static int add_image(Gltf *gltf, const char *name, const Image *image, GltfPicture kind) {
    Encoded encoded = {0};
    int view = 0;
    if (encode(&encoded, image, kind)) {
        void *place = gltf_add_view(gltf, encoded.bytes.count, GLTF_NO_TARGET, &view);
        if (place) {
            memcpy(place, encoded.bytes.items, encoded.bytes.count);
        }
    } else {
        error_set(gltf->json.error, "out of memory while compressing the picture of %s", name);
        gltf->json.failed = true;
    }
    free(encoded.bytes.items);

    const int index = gltf_begin(gltf, GLTF_IMAGES);
    gltf_text(gltf, "name", name);
    gltf_text(gltf, "mimeType", kind == GLTF_TILE ? "image/jpeg" : "image/png");
    gltf_number(gltf, "bufferView", view);
    gltf_end(gltf);
    return index;
}

static int add_sampler(Gltf *gltf, int wrap) {
    const int index = gltf_begin(gltf, GLTF_SAMPLERS);
    gltf_number(gltf, "magFilter", LINEAR);
    gltf_number(gltf, "minFilter", LINEAR_MIPMAP_LINEAR);
    gltf_number(gltf, "wrapS", wrap);
    gltf_number(gltf, "wrapT", wrap);
    gltf_end(gltf);
    return index;
}

int gltf_add_texture(Gltf *gltf, const char *name, const Image *image, GltfPicture kind) {
    const int source = add_image(gltf, name, image, kind);
    const int sampler = add_sampler(gltf, kind == GLTF_TILE ? REPEAT : CLAMP_TO_EDGE);
    const int index = gltf_begin(gltf, GLTF_TEXTURES);
    gltf_number(gltf, "source", source);
    gltf_number(gltf, "sampler", sampler);
    gltf_end(gltf);
    return index;
}

void gltf_texture_member(Gltf *gltf, const char *key, int texture) {
    gltf_object(gltf, key);
    gltf_number(gltf, "index", texture);
    gltf_end(gltf);
}
