#include "assets/impostor/impostor.h"

#include <string.h>

#include "assets/impostor/impostor_outline.h"
#include "assets/tree/tree_part.h"
#include "base/color.h"
#include "base/hash.h"
#include "base/noise.h"
#include "sky/snow.h"

#define COLUMNS (IMPOSTOR_AZIMUTHS + 1) /* the last has the top view; each gets a card */
#define CARD_GAP 0.004f /* share of the radius by which cards back to back stand off the axis */

#define USUAL_VIEW_HEIGHT 128 /* texels */
#define MOST_VIEW_HEIGHT 512
#define TEXTURE_PER_VIEW 4 /* a chosen texture size, over the height of a view */

/* An atlas in the making. */
typedef struct Atlas {
    Impostor *impostor;
    ImpostorBaker *baker;
    double snow_depth; /* m */
    float bareness;
    SrgbTable srgb;
} Atlas;

static int level_height_for(int texture_size) {
    if (texture_size == TREE_TEXTURE_SIZE_AUTO) {
        return USUAL_VIEW_HEIGHT;
    }
    const int steps = MIN(texture_size / TEXTURE_PER_VIEW, MOST_VIEW_HEIGHT) / IMPOSTOR_HEIGHT_STEP;
    return MAX(steps, 1) * IMPOSTOR_HEIGHT_STEP;
}

static void store_texel(const Atlas *atlas, int x, int y, const ImpostorTexel *texel) {
    /* A stock material turns black where a normal faces away from its card. */
    const float least_facing = 0.2f;
    const Vec3 normal =
        vec3_normalize(vec3(texel->normal.x, texel->normal.y, MAX(texel->normal.z, least_facing)));
    uint8_t *color = image_texel(&atlas->impostor->color, x, y);
    color[0] = srgb_table_byte(&atlas->srgb, texel->albedo.x);
    color[1] = srgb_table_byte(&atlas->srgb, texel->albedo.y);
    color[2] = srgb_table_byte(&atlas->srgb, texel->albedo.z);
    color[3] = to_byte(texel->coverage);
    uint8_t *bump = image_texel(&atlas->impostor->normal, x, y);
    bump[0] = to_byte(0.5f + 0.5f * normal.x);
    bump[1] = to_byte(0.5f + 0.5f * normal.y);
    bump[2] = to_byte(0.5f + 0.5f * normal.z);
    bump[3] = UINT8_MAX;
}

/* A view's texel with the snow that lies there, as in impostor.frag. */
static ImpostorTexel under_snow(const Atlas *atlas, const ImpostorView *view,
                                const ImpostorTexel *texels, int index) {
    const double lumps_across = 17.0;
    const double lumps_down = 38.0; /* more, as snow lies in layers */
    const double uneven = 1.8;
    const double bark_sky = 0.5;
    const double bark_edge = 0.2;
    ImpostorTexel texel = texels[index];
    if (atlas->snow_depth == 0.0 || texel.coverage == 0.0f) {
        return texel;
    }
    const int row = index / view->width;
    const double lump = noise_at(0, lumps_across * (index % view->width) / view->width,
                                 lumps_down * row / view->height);
    const double upward = vec3_dot(texel.normal, vec3(view->right.y, view->up.y, view->toward.y));
    const SnowSite wood = {atlas->snow_depth, upward, bark_sky, .rag = 0.0};
    const SnowSite crown = {atlas->snow_depth, upward, texel.leaf_sky / MAX(texel.leaves, 1e-3f),
                            uneven * lump};
    /* Each texel of a crown is either a lump of snow or leaves. */
    const double in_lump = smoothstep(0.5, 0.7, snow_on_crown(crown));
    const double share = lerp(snow_on_top(wood, bark_edge), in_lump, texel.leaves);
    texel.albedo = vec3_lerp(texel.albedo, SNOW_COLOR, (float)share);
    return texel;
}

/* Twigs are a haze, which an alpha test would make solid. So they are thinned, each texel by its
 * own chance, and the limbs show through. */
static float coverage_with_twigs(const Atlas *atlas, const ImpostorTexel *texel, int index) {
    const float most_kept = 0.7f;
    const float kept = most_kept * (float)hash_unit(hash_u32((uint32_t)index));
    return texel->coverage * lerpf(1.0f, kept, atlas->bareness * texel->leaves);
}

/* What is transparent takes the view's mean colour, so that filtering brings in no dark rim. */
static void store_view(const Atlas *atlas, const ImpostorView *view, int column,
                       const ImpostorTexel *texels) {
    const int count = view->width * view->height;
    ImpostorTexel background = {0};
    float covered = 0.0f;
    for (int i = 0; i < count; i++) {
        background.albedo = vec3_step(background.albedo, texels[i].albedo, texels[i].coverage);
        covered += texels[i].coverage;
    }
    background.albedo = vec3_scale(background.albedo, 1.0f / MAX(covered, 1.0f));
    for (int i = 0; i < count; i++) {
        ImpostorTexel texel = under_snow(atlas, view, texels, i);
        texel.coverage = coverage_with_twigs(atlas, &texel, i);
        store_texel(atlas, column * view->width + i % view->width, view->top + i / view->width,
                    texel.coverage > 0.0f ? &texel : &background);
    }
}

/* It stands `offset` m from the view's centre, toward the viewer. There is room for it. */
static void add_card(Impostor *impostor, const ImpostorView *view, int column,
                     const ImpostorTexel *texels, float offset) {
    TreePart *cards = &impostor->cards;
    for (size_t i = 0; i < COUNT_OF(octagon_triangles); i++) {
        cards->indices.items[cards->indices.count++] =
            (uint32_t)cards->vertices.count + octagon_triangles[i];
    }
    const ImpostorOutline outline = impostor_outline(texels, view, false);
    const Vec3 middle = vec3_step(view->center, view->toward, offset);
    for (int i = 0; i < OCTAGON_CORNERS; i++) {
        const CardCorner corner = outline.octagon[i];
        const Vec3 beside = vec3_step(middle, view->right, corner.across * view->extent.x);
        TreeVertex *vertex = &cards->vertices.items[cards->vertices.count++];
        *vertex = (TreeVertex){
            .uv = {((float)column + 0.5f + 0.5f * corner.across) / COLUMNS,
                   0.25f - 0.25f * corner.up}, /* row 0 is the atlas's upper half */
            .sky = UINT8_MAX,
        };
        vertex_place(vertex, vec3_step(beside, view->up, corner.up * view->extent.y), view->toward);
    }
}

/* The height of the crown's rim, where the level card hides among the upright ones: the mean over
 * the tree, weighted by the square of the distance from its axis. */
static float rim_height(const Tree *tree) {
    double sum = 0.0;
    double weights = 0.0;
    for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
        const TreePart *mesh = impostor_mesh(tree, part);
        for (size_t i = 0; i < mesh->vertices.count; i++) {
            const Vec3 point = vertex_position(&mesh->vertices.items[i]);
            const double weight = point.x * point.x + point.z * point.z;
            sum += weight * point.y;
            weights += weight;
        }
    }
    return weights > 0.0 ? (float)(sum / weights) : 0.0f;
}

static void draw_views(const Atlas *atlas, const Tree *tree, int level_height) {
    Impostor *impostor = atlas->impostor;
    for (int row = 0; row < IMPOSTOR_ROWS; row++) {
        for (int column = 0; column < IMPOSTOR_AZIMUTHS; column++) {
            const ImpostorView view = impostor_view(impostor->size, level_height, column, row);
            const ImpostorTexel *texels = impostor_baker_draw(atlas->baker, &view);
            store_view(atlas, &view, column, texels);
            if (row == 0) {
                add_card(impostor, &view, column, texels, CARD_GAP * impostor->size.radius);
            }
        }
    }
    ImpostorView top = impostor_top_view(impostor->size, level_height);
    const ImpostorTexel *texels = impostor_baker_draw(atlas->baker, &top);
    store_view(atlas, &top, IMPOSTOR_AZIMUTHS, texels);
    add_card(impostor, &top, IMPOSTOR_AZIMUTHS, texels, rim_height(tree) - top.center.y);

    /* The rest of that column is unused, but mips mix it with its neighbours. */
    for (int y = level_height; y < 2 * level_height; y++) {
        for (int x = 0; x < top.width; x++) {
            const int left = IMPOSTOR_AZIMUTHS * top.width;
            uint8_t *color = image_texel(&impostor->color, left + x, y);
            memcpy(color, image_texel(&impostor->color, left, 0), IMAGE_CHANNELS - 1);
            memcpy(image_texel(&impostor->normal, left + x, y),
                   image_texel(&impostor->normal, left, 0), IMAGE_CHANNELS);
        }
    }
}

bool impostor_bake(Impostor *impostor, const Tree *tree, const TreeMaterial *skin,
                   ImpostorShader *shader, int texture_size, double snow_depth,
                   weald_error *error) {
    const int height = level_height_for(texture_size);
    const int width = impostor_view_width(height);
    impostor->size = impostor_size(tree);
    if (!image_create(&impostor->color, COLUMNS * width, 2 * height, error) ||
        !image_create(&impostor->normal, COLUMNS * width, 2 * height, error) ||
        !tree_part_reset(&impostor->cards, (size_t)COLUMNS * OCTAGON_CORNERS,
                         COLUMNS * COUNT_OF(octagon_triangles) / 3, error)) {
        return false;
    }
    Atlas atlas = {.impostor = impostor, .snow_depth = snow_depth, .bareness = skin->bareness};
    atlas.baker = impostor_baker_create(tree, skin, shader, (size_t)width * height, error);
    if (!atlas.baker) {
        return false;
    }
    srgb_table_fill(&atlas.srgb);
    draw_views(&atlas, tree, height);
    impostor_baker_destroy(atlas.baker);
    return true;
}

void impostor_release(Impostor *impostor) {
    image_release(&impostor->color);
    image_release(&impostor->normal);
    free(impostor->cards.vertices.items);
    free(impostor->cards.indices.items);
    *impostor = (Impostor){0};
}
