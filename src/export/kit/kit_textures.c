#include "export/kit/kit_textures.h"

#include "base/color.h"
#include "export/names.h"
#include "formats/image/encoder.h"

#define QUALITY 93

typedef enum TextureRole {
    TEXTURE_COLOR,
    TEXTURE_NORMAL,
    TEXTURE_HEIGHT,
    TEXTURE_ROLE_COUNT,
} TextureRole;

static const char *const role_names[TEXTURE_ROLE_COUNT] = {"color", "normal", "height"};

static Name texture_path(const World *world, int slot, TextureRole role) {
    return name_format("textures/%s_%s.jpg", name_of_ground_slot(world, slot).text,
                       role_names[role]);
}

static bool add_jpeg(Zip *zip, Name path, Pixels pixels, weald_error *error) {
    Bytes file = {0};
    const bool added =
        encode_jpeg(&file, pixels, QUALITY, error) && zip_add(zip, path.text, &file, error);
    free(file.items);
    return added;
}

/* Gives the picture the colour that it has on the ground, and puts its heights apart. */
static void split_albedo(const GroundColors *colors, int slot, uint8_t *tinted, uint8_t *heights) {
    const Image *albedo = &colors->pictures[slot].albedo;
    uint8_t tinted_greys[UINT8_MAX + 1][IMAGE_CHANNELS];
    for (int level = 0; level <= UINT8_MAX; level++) {
        const float linear = (float)linear_from_srgb(level / 255.0);
        ground_color_store(colors, vec3_scale(colors->tints[slot], linear), tinted_greys[level]);
    }
    for (size_t i = 0; i < (size_t)albedo->width * (size_t)albedo->height; i++) {
        const uint8_t *texel = &albedo->pixels[IMAGE_CHANNELS * i];
        for (int channel = 0; channel < IMAGE_CHANNELS; channel++) {
            tinted[IMAGE_CHANNELS * i + channel] = tinted_greys[texel[channel]][channel];
        }
        heights[i] = texel[3];
    }
}

static bool add_slot(Zip *zip, const GroundColors *colors, int slot, weald_error *error) {
    const int size = colors->pictures[slot].albedo.width;
    const size_t texels = (size_t)size * (size_t)size;
    uint8_t *bytes = allocate(texels, IMAGE_CHANNELS + 1, error);
    if (!bytes) {
        return false;
    }
    uint8_t *heights = bytes + IMAGE_CHANNELS * texels;
    split_albedo(colors, slot, bytes, heights);
    const Pixels pictures[TEXTURE_ROLE_COUNT] = {
        [TEXTURE_COLOR] = {bytes, size, size, PIXELS_RGBA},
        [TEXTURE_NORMAL] = {colors->pictures[slot].normal.pixels, size, size, PIXELS_RGBA},
        [TEXTURE_HEIGHT] = {heights, size, size, PIXELS_GREY},
    };
    bool added = true;
    for (int role = 0; added && role < TEXTURE_ROLE_COUNT; role++) {
        added = add_jpeg(zip, texture_path(colors->world, slot, role), pictures[role], error);
    }
    free(bytes);
    return added;
}

bool kit_textures_add(Zip *zip, const GroundColors *colors, weald_error *error) {
    bool added = true;
    for (int slot = 0; added && slot < GROUND_SLOT_COUNT; slot++) {
        added = !(colors->slots >> slot & 1u) || add_slot(zip, colors, slot, error);
    }
    return added;
}

void kit_textures_describe(JsonWriter *json, const GroundColors *colors) {
    json_write_key(json, "textures");
    json_begin_object(json);
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        if (!(colors->slots >> slot & 1u)) {
            continue;
        }
        const GroundLook look = ground_look(colors->world, slot);
        json_write_key(json, name_of_ground_slot(colors->world, slot).text);
        json_begin_object(json);
        for (int role = 0; role < TEXTURE_ROLE_COUNT; role++) {
            json_write_string_member(json, role_names[role],
                                     texture_path(colors->world, slot, role).text);
        }
        json_write_number_member(json, "size", look.size);
        json_write_number_member(json, "roughness", look.material.roughness);
        json_end_object(json);
    }
    json_end_object(json);
}
