#include "assets/textures/leaf/frond_picture.h"

#include "assets/textures/color.h"
#include "base/hash.h"

/* How far a patch's paint spreads past it, so that mips do not mix patches. */
#define BORDER 0.012f
#define MIDRIB 0.022f          /* as a share of a leaflet's length */
#define DEAD_STALK_LIGHT 0.72f /* of the dead leaflets' colour */
#define STRANDS 15
#define FRUITS_ON_STRAND 15

const PicturePatch frond_patches[FROND_PATCH_COUNT] = {
    [PATCH_LEAFLETS] = {0.0f, 0.004f, 1.0f, 0.488f},
    [PATCH_DEAD_LEAFLETS] = {0.0f, 0.512f, 0.5f, 0.996f},
    [PATCH_STRANDS] = {0.524f, 0.512f, 0.82f, 0.996f},
    [PATCH_NUT] = {0.86f, 0.53f, 0.98f, 0.65f},
    [PATCH_STALK] = {0.845f, 0.7f, 0.87f, 0.98f},
    [PATCH_DEAD_STALK] = {0.905f, 0.7f, 0.93f, 0.98f},
    [PATCH_FRUIT_STALK] = {0.965f, 0.7f, 0.99f, 0.98f},
};

/* A place in a patch, as shares from its bottom left corner. */
typedef struct Spot {
    float x, y;
    float texels; /* across the patch */
} Spot;

typedef struct Paint {
    Vec3 color;
    float cover;
} Paint;

static float chance(uint32_t seed, int index, int use) {
    return (float)hash_unit(hash_cell(seed, index, use));
}

/* A leaflet is a strap that is pinched at its base, creased along its middle, and drawn out to a
 * point. Each keeps to its own column, since a card may end at any of them. */
static Paint leaflet(const FrondLook *look, Spot spot, bool is_dead) {
    const int count = is_dead ? DEAD_LEAFLETS : LIVING_LEAFLETS;
    const int index = floor_to_int(spot.x * (float)count);
    const float along =
        unit_clamp(spot.y / lerpf(is_dead ? 0.6f : 0.88f, 1.0f, chance(look->seed, index, 0)));
    const float fullness =
        lerpf(0.6f, 1.0f, ramp(0.0f, 0.16f, along)) * (1.0f - along * along * along);
    const float half_width = 0.5f * look->leaflet_width * fullness * (is_dead ? 0.8f : 1.0f);
    const float curl = (chance(look->seed, index, 1) - 0.5f) * along * (1.0f - 2.0f * half_width);
    const float across = spot.x * (float)count - (float)index - 0.5f - curl;
    const float texels = spot.texels / (float)count;

    const float warmth = 0.75f * chance(look->seed, index, 2) + 0.25f * along;
    const Vec3 green = vec3_lerp(srgb_from_hex(look->cool), srgb_from_hex(look->warm), warmth);
    const Vec3 brown = vec3_scale(srgb_from_hex(look->dead), lerpf(0.7f, 1.2f, warmth));
    const float scorched = chance(look->seed, index, 3) * ramp(0.84f, 1.0f, along);
    Vec3 color = vec3_lerp(green, brown, is_dead ? 1.0f : scorched);
    color = vec3_scale(color, lerpf(0.84f, 1.1f, unit_clamp(across * texels + 0.5f)));
    const float crease = unit_clamp(1.0f - fabsf(across) * MAX(texels, 12.0f));
    color = vec3_lerp(color, is_dead ? brown : srgb_from_hex(look->pale), 0.55f * crease);
    if (spot.y < MIDRIB) {
        return (Paint){srgb_from_hex(is_dead ? look->dead : look->stalk), 1.0f};
    }
    const float inside = (half_width - fabsf(across)) * texels;
    return (Paint){color, along < 1.0f ? unit_clamp(inside + 0.5f) : 0.0f};
}

/* Strands fan out from the top, and then hang. Fruits crowd their lower parts. */
static Paint strands(const FrondLook *look, Spot spot) {
    const float fruit_width = 0.034f; /* half of it, as a share of the patch's */
    const float down = 1.0f - spot.y;
    const float fan = 0.44f * (1.0f - (float)square(1.0f - unit_clamp(down / 0.7f)));
    const Vec3 ripe = srgb_from_hex(look->fruit);
    Paint paint = {ripe, 0.0f};
    for (int i = 0; i < STRANDS; i++) {
        const float side = 2.0f * (float)(i * 7 % STRANDS) / (STRANDS - 1) - 1.0f; /* shuffled */
        const float length = lerpf(0.98f, 0.72f, side * side) - 0.12f * chance(look->seed, i, 4);
        const float across = spot.x - 0.5f - side * fan;
        const float place = down / length * FRUITS_ON_STRAND;
        const int fruit = floor_to_int(place);
        if (fruit >= FRUITS_ON_STRAND || down < 0.0f) {
            continue;
        }
        const float x = across / fruit_width + (fruit % 2 ? 0.5f : -0.5f);
        const float y = 1.8f * (place - (float)fruit - 0.5f);
        const float depth = 1.0f - x * x - y * y;
        if (depth > 0.0f && fruit >= FRUITS_ON_STRAND / 4) {
            const float light = lerpf(0.65f, 1.15f, chance(look->seed + 1, i, fruit));
            paint = (Paint){vec3_scale(ripe, light * lerpf(0.6f, 1.1f, sqrtf(depth))), 1.0f};
        } else if (fabsf(across) < 0.2f * fruit_width) {
            paint = (Paint){vec3_lerp(ripe, srgb_from_hex(look->stalk), 0.4f), 1.0f};
        }
    }
    return paint;
}

/* A solid skin, with faint streaks along it. */
static Paint skin(const FrondLook *look, Spot spot, Vec3 color) {
    const int streaks = 9;
    const float streak = chance(look->seed, floor_to_int(spot.x * (float)streaks), 5);
    return (Paint){vec3_scale(color, lerpf(0.93f, 1.05f, streak)), 1.0f};
}

static Paint paint_spot(const FrondLook *look, FrondPatch patch, Spot spot) {
    switch (patch) {
    case PATCH_LEAFLETS:
    case PATCH_DEAD_LEAFLETS:
        return leaflet(look, spot, patch == PATCH_DEAD_LEAFLETS);
    case PATCH_STRANDS:
        return strands(look, spot);
    case PATCH_STALK:
        return skin(look, spot, srgb_from_hex(look->stalk));
    case PATCH_DEAD_STALK:
        return skin(look, spot, vec3_scale(srgb_from_hex(look->dead), DEAD_STALK_LIGHT));
    default:
        return skin(look, spot, srgb_from_hex(look->fruit));
    }
}

static void paint_patch(Image *image, const FrondLook *look, FrondPatch which) {
    const PicturePatch patch = frond_patches[which];
    const float size = (float)image->width;
    const float border = which < PATCH_NUT ? BORDER : 1.5f * BORDER;
    const int end_x = MIN((int)((patch.right + border) * size), image->width);
    const int end_y = MIN((int)((patch.bottom + border) * size), image->height);
    for (int y = MAX((int)((patch.top - border) * size), 0); y < end_y; y++) {
        for (int x = MAX((int)((patch.left - border) * size), 0); x < end_x; x++) {
            const Spot spot = {
                .x = (((float)x + 0.5f) / size - patch.left) / (patch.right - patch.left),
                .y = (patch.bottom - ((float)y + 0.5f) / size) / (patch.bottom - patch.top),
                .texels = size * (patch.right - patch.left),
            };
            const Paint paint = paint_spot(look, which, spot);
            srgb_store(image_texel(image, x, y), paint.color, to_byte(paint.cover));
        }
    }
}

bool paint_fronds(const FrondLook *look, int size, Image *image, weald_error *error) {
    if (!image_create(image, size, size, error)) {
        return false;
    }
    for (int i = 0; i < size * size; i++) {
        srgb_store(image_texel(image, i % size, i / size), srgb_from_hex(look->stalk), 0);
    }
    for (int patch = 0; patch < FROND_PATCH_COUNT; patch++) {
        paint_patch(image, look, (FrondPatch)patch);
    }
    return true;
}
