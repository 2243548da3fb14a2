#include "export/gltf_texture.h"

#include <pthread.h>
#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

#define SMALL_QUALITY 60
#define FINE_QUALITY 91 /* at 90 and below, stb halves the resolution of colour */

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

/* stb's deflate only finds repeats, and filters break those up: the file is a quarter smaller
 * without. The switch belongs to this file's own copy of stb, and is set once for all threads. */
static void turn_off_png_filters(void) {
    stbi_write_force_png_filter = 0;
}

static bool encode(Encoded *encoded, const Image *image, GltfPicture kind) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, turn_off_png_filters);
    const int quality = kind == GLTF_FINE_TILE ? FINE_QUALITY : SMALL_QUALITY;
    const int done = kind == GLTF_CUTOUT
                         ? stbi_write_png_to_func(receive, encoded, image->width, image->height,
                                                  IMAGE_CHANNELS, image->pixels, 0)
                         : stbi_write_jpg_to_func(receive, encoded, image->width, image->height,
                                                  IMAGE_CHANNELS, image->pixels, quality);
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
    gltf_text(gltf, "mimeType", kind == GLTF_CUTOUT ? "image/png" : "image/jpeg");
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

static int add_texture(Gltf *gltf, int source, bool clamped) {
    const int sampler = add_sampler(gltf, clamped ? CLAMP_TO_EDGE : REPEAT);
    const int index = gltf_begin(gltf, GLTF_TEXTURES);
    gltf_number(gltf, "source", source);
    gltf_number(gltf, "sampler", sampler);
    gltf_end(gltf);
    return index;
}

int gltf_add_texture(Gltf *gltf, const char *name, const Image *image, GltfPicture kind) {
    return add_texture(gltf, add_image(gltf, name, image, kind), kind == GLTF_CUTOUT);
}

int gltf_add_lossless_texture(Gltf *gltf, const char *name, const Image *image, bool clamped) {
    return add_texture(gltf, add_image(gltf, name, image, GLTF_CUTOUT), clamped);
}

void gltf_texture_member(Gltf *gltf, const char *key, int texture) {
    gltf_object(gltf, key);
    gltf_number(gltf, "index", texture);
    gltf_end(gltf);
}
