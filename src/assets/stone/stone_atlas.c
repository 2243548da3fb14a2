#include "assets/stone/stone_atlas.h"

#include <string.h>

#include "base/color.h"
#include "base/lanes.h"

#define MOST_DENSITY 384.0f /* texels to the metre */
#define MARGIN 2            /* texels around each view */
#define LEAST_LONG_SIDE 64  /* texels: a smaller picture has no room for one column of views */
#define DEEPEST_SHADE                                                                              \
    0.5f /* an engine adds its own shadows, so what sees no sky keeps this much                    \
          */

/* Each is followed by the one opposite, which is of the same size. */
static const StoneView directions[STONE_VIEW_COUNT] = {
    {.right = {1, 0, 0}, .up = {0, 1, 0}},  {.right = {-1, 0, 0}, .up = {0, 1, 0}},
    {.right = {1, 0, 0}, .up = {0, 0, -1}}, {.right = {1, 0, 0}, .up = {0, 0, 1}},
    {.right = {0, 0, -1}, .up = {0, 1, 0}}, {.right = {0, 0, 1}, .up = {0, 1, 0}},
};

typedef struct Painter {
    const StoneAtlas *atlas;
    const Shape *shape;
    const StoneGrain *grain;
    Image *image; /* alpha is 0 until a texel is painted */
    float *depths;
    SrgbTable srgb;
} Painter;

StoneAtlas stone_atlas_plan(const Prop *prop, int most_side) {
    Vec3 low = {INFINITY, INFINITY, INFINITY};
    Vec3 high = {-INFINITY, -INFINITY, -INFINITY};
    for (const PropMesh *mesh = prop->levels; mesh < prop->levels + PROP_LEVEL_COUNT; mesh++) {
        for (size_t i = 0; i < mesh->shape.vertices.count; i++) {
            low = vec3_min(low, mesh->shape.vertices.items[i].position);
            high = vec3_max(high, mesh->shape.vertices.items[i].position);
        }
    }
    const Vec3 box = vec3_sub(high, low);
    /* A view and its opposite share a row, unless they are as long as a log's. */
    const float width = MAX(box.x, box.z);
    const float height = 2.0f * box.y + box.z;
    const int columns = width > height && most_side >= LEAST_LONG_SIDE ? 1 : 2;
    const int rows = STONE_VIEW_COUNT / columns;
    const float longest = columns == 1 ? MAX(width, 2.0f * height) : MAX(2.0f * width, height);
    const float room = (float)(most_side - rows * 2 * MARGIN);
    StoneAtlas atlas = {.middle = vec3_lerp(low, high, 0.5f),
                        .density = MIN(room / longest, MOST_DENSITY)};
    for (int i = 0; i < STONE_VIEW_COUNT; i++) {
        StoneView *view = &atlas.views[i];
        const bool ends_row = (i + 1) % columns == 0;
        *view = directions[i];
        view->toward = vec3_cross(view->right, view->up);
        view->width = (int)(fabsf(vec3_dot(box, view->right)) * atlas.density) + 2 * MARGIN;
        view->height = (int)(fabsf(vec3_dot(box, view->up)) * atlas.density) + 2 * MARGIN;
        view->x = i % columns * view->width;
        view->y = atlas.height;
        atlas.width = MAX(atlas.width, view->x + view->width);
        atlas.height += ends_row ? view->height : 0;
    }
    return atlas;
}

int stone_atlas_view_of(const StoneAtlas *atlas, const Shape *shape, const uint32_t *corners) {
    const ShapeVertex *vertices = shape->vertices.items;
    const Vec3 origin = vertices[corners[0]].position;
    const Vec3 facing = vec3_cross(vec3_sub(vertices[corners[1]].position, origin),
                                   vec3_sub(vertices[corners[2]].position, origin));
    int best = 0;
    for (int i = 1; i < STONE_VIEW_COUNT; i++) {
        if (vec3_dot(facing, atlas->views[i].toward) >
            vec3_dot(facing, atlas->views[best].toward)) {
            best = i;
        }
    }
    return best;
}

Vec3 stone_atlas_project(const StoneAtlas *atlas, const StoneView *view, Vec3 point) {
    const Vec3 offset = vec3_sub(point, atlas->middle);
    return vec3(
        (float)view->x + 0.5f * (float)view->width + atlas->density * vec3_dot(offset, view->right),
        (float)view->y + 0.5f * (float)view->height - atlas->density * vec3_dot(offset, view->up),
        vec3_dot(offset, view->toward));
}

/* Twice the area, and positive if the corners run counter-clockwise in the picture. */
static float signed_area(Vec3 a, Vec3 b, Vec3 c) {
    return (c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y);
}

/* What is blended across a triangle. */
typedef struct Blend {
    Float4 position_and_mineral, normal_and_sky, color;
} Blend;

static Blend blend_at(const Painter *painter, uint32_t corner) {
    const ShapeVertex *at = &painter->shape->vertices.items[corner];
    return (Blend){
        {at->position.x, at->position.y, at->position.z, (float)at->mineral / UINT8_MAX},
        {at->normal.x, at->normal.y, at->normal.z, (float)at->sky / UINT8_MAX},
        {at->color.x, at->color.y, at->color.z},
    };
}

static Blend blend_of(const Blend corners[3], Float4 weights) {
    Blend sum = {0};
    for (int i = 0; i < 3; i++) {
        sum.position_and_mineral += weights[i] * corners[i].position_and_mineral;
        sum.normal_and_sky += weights[i] * corners[i].normal_and_sky;
        sum.color += weights[i] * corners[i].color;
    }
    return sum;
}

static Vec3 first_three(Float4 lanes) {
    return vec3(lanes[0], lanes[1], lanes[2]);
}

static inline void paint_texel(const Painter *painter, uint8_t *texel, Blend blend) {
    const StonePoint point = {.position = first_three(blend.position_and_mineral),
                              .normal = vec3_normalize(first_three(blend.normal_and_sky)),
                              .color = first_three(blend.color),
                              .mineral = blend.position_and_mineral[3]};
    const float sky = blend.normal_and_sky[3];
    const Vec3 color =
        vec3_scale(stone_albedo(painter->grain, &point), lerpf(DEEPEST_SHADE, 1.0f, sky));
    texel[0] = srgb_table_byte(&painter->srgb, color.x);
    texel[1] = srgb_table_byte(&painter->srgb, color.y);
    texel[2] = srgb_table_byte(&painter->srgb, color.z);
    texel[3] = UINT8_MAX;
}

WIDE_LANES static void paint_triangle(const Painter *painter, const StoneView *view,
                                      const uint32_t *corners) {
    Vec3 points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = stone_atlas_project(painter->atlas, view,
                                        painter->shape->vertices.items[corners[i]].position);
    }
    const float area = signed_area(points[0], points[1], points[2]);
    if (area <= 0.0f) {
        return;
    }
    const Blend blends[] = {blend_at(painter, corners[0]), blend_at(painter, corners[1]),
                            blend_at(painter, corners[2])};
    /* In each corner's lane is the edge across from it. */
    const Float4 from_x = {points[1].x, points[2].x, points[0].x};
    const Float4 from_y = {points[1].y, points[2].y, points[0].y};
    const Float4 to_x = {points[2].x, points[0].x, points[1].x};
    const Float4 to_y = {points[2].y, points[0].y, points[1].y};
    const Vec3 low = vec3_min(points[0], vec3_min(points[1], points[2]));
    const Vec3 high = vec3_max(points[0], vec3_max(points[1], points[2]));
    for (int y = (int)low.y; y <= (int)high.y; y++) {
        for (int x = (int)low.x; x <= (int)high.x; x++) {
            const Vec3 middle = vec3((float)x + 0.5f, (float)y + 0.5f, 0.0f);
            const Float4 areas =
                (to_x - middle.x) * (from_y - middle.y) - (from_x - middle.x) * (to_y - middle.y);
            if (lanes_any(areas < 0.0f)) {
                continue;
            }
            const Float4 weights = areas / area;
            const float depth =
                weights[0] * points[0].z + weights[1] * points[1].z + weights[2] * points[2].z;
            uint8_t *texel = image_texel(painter->image, x, y);
            float *nearest = &painter->depths[y * painter->image->width + x];
            if (!texel[3] || depth > *nearest) {
                *nearest = depth;
                paint_texel(painter, texel, blend_of(blends, weights));
            }
        }
    }
}

/* Gives each bare texel of a line the colour of the last painted one before it, or else of the
 * first. */
static void fill_line(uint8_t *first, int count, size_t stride) {
    int source = 0;
    while (source < count && !first[source * stride + 3]) {
        source++;
    }
    for (int i = 0; source < count && i < count; i++) {
        if (first[i * stride + 3]) {
            source = i;
        } else {
            memcpy(first + i * stride, first + source * stride, IMAGE_CHANNELS);
        }
    }
}

/* Coarser levels and mips reach past the finest level's outline. */
static void fill_view(const Image *image, const StoneView *view) {
    for (int row = 0; row < view->height; row++) {
        fill_line(image_texel(image, view->x, view->y + row), view->width, IMAGE_CHANNELS);
    }
    for (int column = 0; column < view->width; column++) {
        fill_line(image_texel(image, view->x + column, view->y), view->height,
                  (size_t)image->width * IMAGE_CHANNELS);
    }
}

/* A view that is thinner than a texel may have had nothing painted in it. */
static void fill_rest(const Painter *painter) {
    const Image *image = painter->image;
    uint8_t plain[IMAGE_CHANNELS];
    paint_texel(painter, plain, blend_at(painter, painter->shape->indices.items[0]));
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (!image_texel(image, x, y)[3]) {
                memcpy(image_texel(image, x, y), plain, sizeof plain);
            }
        }
    }
}

bool stone_atlas_paint(Image *image, const StoneAtlas *atlas, const Shape *shape,
                       const StoneGrain *grain, weald_error *error) {
    Painter painter = {.atlas = atlas, .shape = shape, .grain = grain, .image = image};
    srgb_table_fill(&painter.srgb);
    painter.depths = allocate((size_t)atlas->width * atlas->height, sizeof(float), error);
    const bool made = painter.depths && image_create(image, atlas->width, atlas->height, error);
    for (const StoneView *view = atlas->views; made && view < atlas->views + STONE_VIEW_COUNT;
         view++) {
        for (size_t i = 0; i < shape->indices.count; i += 3) {
            paint_triangle(&painter, view, &shape->indices.items[i]);
        }
        fill_view(image, view);
    }
    if (made) {
        fill_rest(&painter);
    }
    free(painter.depths);
    return made;
}
