#include "render/vegetation/impostors/impostor_row.h"

#include "assets/tree/tree_part.h"
#include "assets/tree/wood_cover.h"
#include "base/lanes.h"

#define DARKEST_LEAF 0.25f /* as in impostor_views.glsl */

/* Close to foliage_tint() for a tree of the middle hue, and sprig_normal(), in foliage.glsl. */
static ImpostorSurface as_foliage(const TreeVertex *vertex, weald_tree_part part) {
    static const Vec3 tone = {1.04f, 0.92f, 1.15f};
    static const Vec3 warming = {0.54f, 0.26f, -0.12f};
    static const Vec3 unlike_numbers = {13.7f, 31.1f, 57.3f};
    const float tint_spread = 0.7f;
    const float normal_spread = 1.1f;
    if (part != WEALD_PART_LEAVES) {
        return (ImpostorSurface){wood_cover_tint(vertex), vertex_normal(vertex)};
    }
    const float variety = (float)vertex->variety / UINT8_MAX;
    const Vec3 turns = vec3_scale(unlike_numbers, variety);
    const Vec3 stray =
        vec3(turns.x - (float)(int)turns.x - 0.5f, turns.y - (float)(int)turns.y - 0.5f,
             turns.z - (float)(int)turns.z - 0.5f);
    return (ImpostorSurface){
        .tint = vec3_step(tone, warming, tint_spread * (variety - 0.5f)),
        .normal = vec3_normalize(vec3_step(vertex_normal(vertex), stray, normal_spread)),
    };
}

static void store_pixel(uint8_t *pixel, Float4 values, float coverage) {
    const Float4 unit = lanes_min(lanes_max(values, lanes_of(0.0f)), lanes_of(1.0f));
    const Int4 bytes = lanes_to_int(unit * (coverage * UINT8_MAX) + 0.5f);
    for (int channel = 0; channel < IMAGE_CHANNELS; channel++) {
        pixel[channel] = (uint8_t)bytes[channel];
    }
}

static void store_view(ImpostorRow *baked, const ImpostorView *view, int column,
                       const ImpostorTexel *texel) {
    for (int y = view->height - 1; y >= 0; y--) {
        for (int x = column * view->width; x < (column + 1) * view->width; x++, texel++) {
            if (texel->coverage == 0.0f) {
                continue;
            }
            const Float4 albedo = {texel->albedo.x, texel->albedo.y, texel->albedo.z, 1.0f};
            const Float4 shape = {
                0.5f + 0.5f * texel->normal.x,
                0.5f + 0.5f * texel->normal.y,
                DARKEST_LEAF * texel->leaves + (1.0f - DARKEST_LEAF) * texel->leaf_sky,
                0.5f + 0.5f * texel->depth,
            };
            store_pixel(image_texel(baked->color, x, y), lanes_sqrt(albedo), texel->coverage);
            store_pixel(image_texel(baked->shape, x, y), shape, texel->coverage);
        }
    }
}

/* Each is the plain mean of the one before, whose sides are even. */
static bool make_mips(Image mips[IMPOSTOR_MIP_COUNT], weald_error *error) {
    for (Image *half = mips + 1; half < mips + IMPOSTOR_MIP_COUNT; half++) {
        const Image *whole = half - 1;
        if (!image_create(half, whole->width / 2, whole->height / 2, error)) {
            return false;
        }
        for (int y = 0; y < half->height; y++) {
            const uint8_t *lower = image_texel(whole, 0, 2 * y);
            const uint8_t *upper = image_texel(whole, 0, 2 * y + 1);
            uint8_t *line = image_texel(half, 0, y);
            for (int i = 0; i < half->width * IMAGE_CHANNELS; i++) {
                const int left = 2 * i - i % IMAGE_CHANNELS;
                const int right = left + IMAGE_CHANNELS;
                line[i] =
                    (uint8_t)((lower[left] + lower[right] + upper[left] + upper[right] + 2) / 4);
            }
        }
    }
    return true;
}

bool impostor_row_bake(ImpostorRow *baked, const ImpostorSubject *subject, int level_height,
                       int row, weald_error *error) {
    const ImpostorSize size = impostor_size(subject->tree);
    const ImpostorView first = impostor_view(size, level_height, 0, row);
    baked->first_line = first.top;
    if (!image_create(baked->color, IMPOSTOR_AZIMUTHS * first.width, first.height, error) ||
        !image_create(baked->shape, IMPOSTOR_AZIMUTHS * first.width, first.height, error)) {
        return false;
    }
    ImpostorBaker *baker = impostor_baker_create(subject->tree, subject->skin, as_foliage,
                                                 (size_t)first.width * first.height, error);
    if (!baker) {
        return false;
    }
    const bool is_mirrored = row == 0 && impostor_is_mirrored(subject->tree);
    const int columns = is_mirrored ? IMPOSTOR_AZIMUTHS / 2 : IMPOSTOR_AZIMUTHS;
    for (int column = 0; column < columns; column++) {
        const ImpostorView view = impostor_view(size, level_height, column, row);
        const ImpostorTexel *texels = impostor_baker_draw(baker, &view);
        store_view(baked, &view, column, texels);
        baked->outlines[column] = impostor_outline(texels, &view, false);
        if (is_mirrored) {
            baked->outlines[columns + column] = impostor_outline(texels, &view, true);
        }
    }
    impostor_baker_destroy(baker);
    return make_mips(baked->color, error) && make_mips(baked->shape, error);
}

void impostor_row_release(ImpostorRow *baked) {
    for (int mip = 0; mip < IMPOSTOR_MIP_COUNT; mip++) {
        image_release(&baked->color[mip]);
        image_release(&baked->shape[mip]);
    }
}
