#include "assets/tree/mesh/outline.h"

#include <float.h>
#include <string.h>

#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/tree_part.h"
#include "base/hash.h"

/* The frame's size over the box's, so that what outgrows the box is counted. */
#define MARGIN 1.2f

/* A sprig's picture is taken to fade from this in the middle to nothing at its edges. That covers
 * about a third of the card, as the painted ones do. */
#define MIDDLE_OPACITY 0.72f

typedef enum Figure {
    FIGURE_TRIANGLE,
    FIGURE_CARD,
} Figure;

/* A place in a view, in samples. */
typedef struct Spot {
    float x, y;
} Spot;

/* The same in every view at once. */
typedef struct Spots {
    Float4 x;
    float y;
} Spots;

/* A figure's own coordinates at a place: 0 at its first corner, and 1 at the end of each edge. */
typedef struct Patch {
    Spot origin, to_u, to_v;
} Patch;

void outline_start(Outline *outline, Box bounds) {
    const Vec3 middle = vec3_lerp(bounds.low, bounds.high, 0.5f);
    const Vec3 size = vec3_scale(vec3_sub(bounds.high, bounds.low), MARGIN);
    for (int i = 0; i < OUTLINE_VIEWS; i++) {
        const SinCos turn = exact_sincos(PI * i / OUTLINE_VIEWS);
        const Vec3 right = vec3((float)turn.cos, 0.0f, (float)turn.sin);
        const float width = fabsf(right.x) * size.x + fabsf(right.z) * size.z;
        const Vec3 across = vec3_scale(right, OUTLINE_SIZE / MAX(width, FLT_EPSILON));
        outline->across_x[i] = across.x;
        outline->across_z[i] = across.z;
        outline->left[i] = 0.5f * OUTLINE_SIZE - vec3_dot(middle, across);
    }
    outline->rise = OUTLINE_SIZE / MAX(size.y, FLT_EPSILON);
    outline->bottom = 0.5f * OUTLINE_SIZE - middle.y * outline->rise;
    memset(outline->views, 0, sizeof outline->views);
}

/* What is under the ground adds nothing. */
static inline Spots project(const Outline *outline, const TreeVertex *vertex) {
    const Vec3 position = vertex_position(vertex);
    return (Spots){position.x * outline->across_x + position.z * outline->across_z + outline->left,
                   MAX(position.y, 0.0f) * outline->rise + outline->bottom};
}

/* The first sample at or after a coordinate. */
static int sample_from(float coordinate) {
    return OUTLINE_SIZE - (int)clampf(OUTLINE_SIZE - coordinate, 0.0f, OUTLINE_SIZE);
}

static inline Int4 samples_from(Float4 coordinates) {
    const Float4 left = lanes_max(OUTLINE_SIZE - coordinates, lanes_of(0.0f));
    return OUTLINE_SIZE - lanes_to_int(lanes_min(left, lanes_of(OUTLINE_SIZE)));
}

/* Four samples side by side. */
typedef struct Run {
    int row, column;
    float shift; /* of the row's samples, to the right */
    Int4 wanted;
} Run;

static inline void cover(OutlineView *view, Figure figure, const Patch *patch, Run run) {
    const Float4 across = (float)run.column + (Float4){0, 1, 2, 3} + run.shift - patch->origin.x;
    const float up = (float)run.row - patch->origin.y;
    const Float4 u = across * patch->to_u.x + up * patch->to_u.y;
    const Float4 v = across * patch->to_v.x + up * patch->to_v.y;
    const Int4 within = figure == FIGURE_CARD ? (u <= 1.0f) & (v <= 1.0f) : u + v <= 1.0f;
    const Int4 inside = run.wanted & within & (u >= 0.0f) & (v >= 0.0f);
    const Float4 opacity = MIDDLE_OPACITY * 4.0f * u * (1.0f - u) * 4.0f * v * (1.0f - v);

    const Float4 whole = {1, 1, 1, 1};
    Float4 *solid = (Float4 *)&view->solid[run.row][run.column];
    Float4 *leafy = (Float4 *)&view->leafy[run.row][run.column];
    const Float4 hidden = figure == FIGURE_CARD ? *leafy + (whole - *leafy) * opacity : whole;
    *solid = lanes_choose(inside, whole, *solid);
    *leafy = lanes_choose(inside, hidden, *leafy);
}

/* The figure's edges run from its first corner to the other two. Most figures are so thin that few
 * of their rows have a sample, so those are found for all the views at once. */
static void add_figure(Outline *outline, Figure figure, const TreeVertex *first,
                       const TreeVertex *second, const TreeVertex *third) {
    const Spots a = project(outline, first);
    const Spots b = project(outline, second);
    const Spots c = project(outline, third);
    const Spots d = figure == FIGURE_CARD ? (Spots){b.x + c.x - a.x, b.y + c.y - a.y} : a;
    const int first_row = sample_from(MIN(MIN(a.y, b.y), MIN(c.y, d.y)));
    const int end_row = sample_from(MAX(MAX(a.y, b.y), MAX(c.y, d.y)));
    if (first_row == end_row) {
        return;
    }
    const Float4 area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    const Int4 has_area = lanes_abs(area) >= FLT_EPSILON;
    const Float4 u_by_x = (c.y - a.y) / area;
    const Float4 u_by_y = (a.x - c.x) / area;
    const Float4 v_by_x = (a.y - b.y) / area;
    const Float4 v_by_y = (b.x - a.x) / area;
    const Float4 left = lanes_min(lanes_min(a.x, b.x), lanes_min(c.x, d.x));
    const Float4 right = lanes_max(lanes_max(a.x, b.x), lanes_max(c.x, d.x));
    for (int row = first_row; row < end_row; row++) {
        /* Each row is shifted, so that an upright stem cannot slip between two columns. */
        const float shift = (float)hash_unit((uint32_t)row * HASH_GOLDEN);
        const Int4 starts = samples_from(left - shift);
        const Int4 ends = samples_from(right - shift) & has_area;
        if (!lanes_any(starts < ends)) {
            continue;
        }
        for (int i = 0; i < OUTLINE_VIEWS; i++) {
            const Patch patch = {{a.x[i], a.y}, {u_by_x[i], u_by_y[i]}, {v_by_x[i], v_by_y[i]}};
            for (int column = starts[i]; column < ends[i]; column += LANES) {
                cover(&outline->views[i], figure, &patch,
                      (Run){row, column, shift, column + (Int4){0, 1, 2, 3} < ends[i]});
            }
        }
    }
}

static void add_triangles(Outline *outline, const TreePart *part) {
    const TreeVertex *vertices = part->vertices.items;
    for (size_t i = 0; i < part->indices.count; i += 3) {
        const uint32_t *corners = &part->indices.items[i];
        add_figure(outline, FIGURE_TRIANGLE, &vertices[corners[0]], &vertices[corners[1]],
                   &vertices[corners[2]]);
    }
}

void outline_add_wood(Outline *outline, const TreeMesh *mesh) {
    add_triangles(outline, &mesh->parts[WEALD_PART_BARK]);
    add_triangles(outline, &mesh->parts[WEALD_PART_BARE_WOOD]);
    add_triangles(outline, &mesh->parts[WEALD_PART_TRELLIS]);
}

WIDE_LANES void outline_add_cards(Outline *outline, const TreePart *leaves) {
    for (size_t i = 0; i < leaves->vertices.count; i += CARD_CORNERS) {
        const TreeVertex *card = &leaves->vertices.items[i];
        add_figure(outline, FIGURE_CARD, &card[0], &card[1], &card[3]);
    }
}

typedef struct Area {
    float solid, leafy;
} Area;

/* It starts from one sample, so that two empty views are alike. */
static Area view_area(const OutlineView *view) {
    Area sum = {1.0f, 1.0f};
    for (int row = 0; row < OUTLINE_SIZE; row++) {
        for (int column = 0; column < OUTLINE_SIZE; column++) {
            sum.solid += view->solid[row][column];
            sum.leafy += view->leafy[row][column];
        }
    }
    return sum;
}

OutlineMatch outline_compare(const Outline *outline, const Outline *reference) {
    float least = FLT_MAX;
    float greatest = 0.0f;
    for (int i = 0; i < OUTLINE_VIEWS; i++) {
        const Area area = view_area(&outline->views[i]);
        const Area wanted = view_area(&reference->views[i]);
        const float solid = area.solid / wanted.solid;
        const float leafy = area.leafy / wanted.leafy;
        least = MIN(least, MIN(solid, leafy));
        greatest = MAX(greatest, MAX(solid, leafy));
    }
    return (OutlineMatch){0.5f * (greatest + least), 0.5f * (greatest - least)};
}
