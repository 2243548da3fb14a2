#include "assets/stone/stone_atlas.h"

#include <float.h>
#include <string.h>

#include "base/color.h"
#include "base/lanes.h"

#define MOST_DENSITY 384.0f /* texels to the metre */
#define MARGIN 2            /* texels around each view */
#define LEAST_LONG_SIDE 64  /* texels: a smaller picture has no room for one column of views */
/* An engine adds its own shadows, so what sees no sky keeps this much of its colour. */
#define DEEPEST_SHADE 0.5f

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
    Image *image;  /* alpha is 0 until a texel is painted */
    float *depths; /* of each texel, and of LANES more */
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

/* What a corner of a triangle gives to four texels. */
typedef struct Blend {
    StonePoints points;
    Float4 sky;
} Blend;

static inline void add_corner(Blend *blend, const ShapeVertex *corner, Float4 weight) {
    StonePoints *points = &blend->points;
    points->position[0] += weight * corner->position.x;
    points->position[1] += weight * corner->position.y;
    points->position[2] += weight * corner->position.z;
    points->normal[0] += weight * corner->normal.x;
    points->normal[1] += weight * corner->normal.y;
    points->normal[2] += weight * corner->normal.z;
    points->color.red += weight * corner->color.x;
    points->color.green += weight * corner->color.y;
    points->color.blue += weight * corner->color.z;
    points->mineral += weight * ((float)corner->mineral * (1.0f / UINT8_MAX));
    blend->sky += weight * ((float)corner->sky * (1.0f / UINT8_MAX));
}

/* Paints the `wanted` ones of four texels, from the weights of a triangle's corners in each. */
static inline void paint_texels(const Painter *painter, uint8_t *first, Int4 wanted,
                                const uint32_t *corners, const Float4 weights[3]) {
    Blend blend = {0};
    for (int i = 0; i < 3; i++) {
        /* The others lie outside the triangle, and take its middle instead. */
        add_corner(&blend, &painter->shape->vertices.items[corners[i]],
                   lanes_choose(wanted, weights[i], lanes_of(1.0f / 3.0f)));
    }
    Float4 *normal = blend.points.normal;
    const Float4 squared = normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2];
    const Float4 per_length = 1.0f / lanes_sqrt(lanes_max(squared, lanes_of(FLT_MIN)));
    for (int axis = 0; axis < 3; axis++) {
        normal[axis] *= per_length;
    }
    const Color4 color = color4_scale(stone_albedo(painter->grain, &blend.points),
                                      DEEPEST_SHADE + (1.0f - DEEPEST_SHADE) * blend.sky);
    const Int4 red = srgb_table_steps(color.red);
    const Int4 green = srgb_table_steps(color.green);
    const Int4 blue = srgb_table_steps(color.blue);
    const uint8_t *bytes = painter->srgb.bytes;
    for (int lane = 0; lane < LANES; lane++) {
        if (wanted[lane]) {
            const uint8_t texel[] = {bytes[red[lane]], bytes[green[lane]], bytes[blue[lane]],
                                     UINT8_MAX};
            memcpy(first + lane * sizeof texel, texel, sizeof texel);
        }
    }
}

/* The weight of each corner at four texels from (x, y) on. One is negative outside the triangle. */
static inline void weigh_corners(Float4 weights[3], const Vec3 points[3], float area, int x,
                                 int y) {
    const Float4 middle_x = (float)x + (Float4){0.5f, 1.5f, 2.5f, 3.5f};
    const float middle_y = (float)y + 0.5f;
    for (int i = 0; i < 3; i++) {
        const Vec3 from = points[(i + 1) % 3];
        const Vec3 to = points[(i + 2) % 3];
        weights[i] =
            ((to.x - middle_x) * (from.y - middle_y) - (from.x - middle_x) * (to.y - middle_y)) *
            (1.0f / area);
    }
}

WIDE_LANES static void paint_triangle(const Painter *painter, const StoneView *view,
                                      const uint32_t *corners) {
    Vec3 points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = stone_atlas_project(painter->atlas, view,
                                        painter->shape->vertices.items[corners[i]].position);
    }
    const float area = signed_area(points[0], points[1], points[2]);
    if (area < FLT_MIN) {
        return;
    }
    const Vec3 low = vec3_min(points[0], vec3_min(points[1], points[2]));
    const Vec3 high = vec3_max(points[0], vec3_max(points[1], points[2]));
    for (int y = (int)low.y; y <= (int)high.y; y++) {
        for (int x = (int)low.x; x <= (int)high.x; x += LANES) {
            Float4 weights[3];
            weigh_corners(weights, points, area, x, y);
            const Float4 depth =
                weights[0] * points[0].z + weights[1] * points[1].z + weights[2] * points[2].z;
            Float4 *nearest = (Float4 *)&painter->depths[y * painter->image->width + x];
            const Int4 wanted = (weights[0] >= 0.0f) & (weights[1] >= 0.0f) & (weights[2] >= 0.0f) &
                                (x + (Int4){0, 1, 2, 3} <= (int)high.x) & (depth > *nearest);
            if (lanes_any(wanted)) {
                *nearest = lanes_choose(wanted, depth, *nearest);
                paint_texels(painter, image_texel(painter->image, x, y), wanted, corners, weights);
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
    const Float4 first_corner[3] = {lanes_of(1.0f)};
    paint_texels(painter, plain, (Int4){-1}, painter->shape->indices.items, first_corner);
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
    const size_t depth_count = (size_t)atlas->width * atlas->height + LANES;
    painter.depths = allocate(depth_count, sizeof(float), error);
    const bool made = painter.depths && image_create(image, atlas->width, atlas->height, error);
    for (size_t i = 0; made && i < depth_count; i++) {
        painter.depths[i] = -INFINITY;
    }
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
