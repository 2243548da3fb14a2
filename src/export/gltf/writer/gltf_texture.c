#include "export/gltf/writer/gltf_texture.h"

#include "base/hash.h"
#include "export/gltf/writer/gltf_view.h"
#include "formats/image/encoder.h"

/* A JPEG's quality, or one of these two kinds of PNG. */
#define PALETTE (-1)
#define LOSSLESS 0
#define SMALL_QUALITY 60
#define MIDDLE_QUALITY 80
#define FINE_QUALITY 92 /* at least JPEG_FULL_COLOR */

enum {
    LINEAR = 9729,
    LINEAR_MIPMAP_LINEAR = 9987,
    REPEAT = 10497,
    CLAMP_TO_EDGE = 33071,
};

static const struct {
    int quality;
    bool is_clamped;
} forms[] = {
    [GLTF_FINE_TILE] = {FINE_QUALITY, false}, [GLTF_SMALL_TILE] = {SMALL_QUALITY, false},
    [GLTF_CUTOUT] = {LOSSLESS, true},         [GLTF_GROUND_TILE] = {MIDDLE_QUALITY, false},
    [GLTF_COLOR_MAP] = {FINE_QUALITY, true},  [GLTF_DATA_MAP] = {LOSSLESS, true},
    [GLTF_SMALL_CUTOUT] = {PALETTE, true},    [GLTF_SMALL_MAP] = {MIDDLE_QUALITY, true},
    [GLTF_SMALL_DATA_MAP] = {PALETTE, true},
};

static bool encode(Bytes *file, const Image *image, GltfPicture kind, weald_error *error) {
    const Pixels pixels = {image->pixels, image->width, image->height, PIXELS_RGBA};
    if (forms[kind].quality == PALETTE) {
        return encode_palette_png(file, pixels, error);
    }
    if (forms[kind].quality == LOSSLESS) {
        return encode_png(file, pixels, PNG_FLAT_AREAS, error);
    }
    return encode_jpeg(file, pixels, forms[kind].quality, error);
}

static int add_encoded(Gltf *gltf, const Image *image, GltfPicture kind, uint64_t digest) {
    GltfEncodedList *shared = gltf->encoded;
    for (size_t i = 0; shared && i < shared->count; i++) {
        if (shared->items[i].digest == digest) {
            return gltf_add_view(gltf, shared->items[i].file.items, shared->items[i].file.count);
        }
    }
    JsonWriter *json = &gltf->json;
    GltfEncoded made = {.digest = digest};
    json->failed = json->failed || !encode(&made.file, image, kind, json->error);
    const int view = gltf_add_view(gltf, made.file.items, made.file.count);
    json->failed = json->failed || (shared && !ARRAY_PUSH(shared, made, json->error));
    if (json->failed || !shared) {
        free(made.file.items);
    }
    return view;
}

void gltf_encoded_release(GltfEncodedList *encoded) {
    for (size_t i = 0; i < encoded->count; i++) {
        free(encoded->items[i].file.items);
    }
    free(encoded->items);
    *encoded = (GltfEncodedList){0};
}

static int add_image(Gltf *gltf, const char *name, int view, GltfPicture kind) {
    const int index = gltf_begin(gltf, GLTF_IMAGES);
    gltf_text(gltf, "name", name);
    gltf_text(gltf, "mimeType", forms[kind].quality <= LOSSLESS ? "image/png" : "image/jpeg");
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

static int add_texture_once(Gltf *gltf, const char *name, const Image *image, GltfPicture kind,
                            bool clamped) {
    const int form[] = {image->width, image->height, (int)kind, clamped};
    const size_t size = (size_t)image->width * (size_t)image->height * IMAGE_CHANNELS;
    const uint64_t digest =
        digest_bulk(digest_bytes(DIGEST_START, form, sizeof form), image->pixels, size);
    const int known = gltf_recall(&gltf->textures, digest);
    if (known != GLTF_NONE) {
        return known;
    }
    const int view = add_encoded(gltf, image, kind, digest);
    const int added = add_texture(gltf, add_image(gltf, name, view, kind), clamped);
    return gltf_remember(gltf, &gltf->textures, digest, added);
}

int gltf_add_texture(Gltf *gltf, const char *name, const Image *image, GltfPicture kind) {
    return add_texture_once(gltf, name, image, kind, forms[kind].is_clamped);
}

int gltf_add_lossless_texture(Gltf *gltf, const char *name, const Image *image, bool clamped) {
    return add_texture_once(gltf, name, image, GLTF_CUTOUT, clamped);
}

void gltf_texture_member(Gltf *gltf, const char *key, int texture) {
    gltf_object(gltf, key);
    gltf_number(gltf, "index", texture);
    gltf_end(gltf);
}
