/* Each branch and each card is already one flat chart in its picture's coordinates. The charts are
 * given square cells by their area, and the cells are packed on shelves. */
#include "export/gltf/tree/lightmap_layout.h"

#include "assets/tree/tree_part.h"

#define GUTTER 0.1f      /* share of a cell's side that is left empty at each edge */
#define LEAST_SIDE 0.02f /* m */

/* There is one for each vertex. Only that of a chart's root vertex describes it. */
typedef struct Chart {
    uint32_t parent;       /* in a disjoint-set forest */
    float low[2], high[2]; /* of its picture's coordinates */
    float area;            /* m^2 */
    float corner[2], side; /* of its cell, m */
} Chart;

static uint32_t root_of(Chart *charts, uint32_t vertex) {
    while (charts[vertex].parent != vertex) {
        charts[vertex].parent = charts[charts[vertex].parent].parent;
        vertex = charts[vertex].parent;
    }
    return vertex;
}

static void join(Chart *charts, uint32_t a, uint32_t b) {
    Chart *kept = &charts[root_of(charts, a)];
    Chart *other = &charts[root_of(charts, b)];
    if (kept == other) {
        return;
    }
    other->parent = kept->parent;
    kept->area += other->area;
    for (int axis = 0; axis < 2; axis++) {
        kept->low[axis] = MIN(kept->low[axis], other->low[axis]);
        kept->high[axis] = MAX(kept->high[axis], other->high[axis]);
    }
}

/* `first` is the number of the part's first vertex, among the whole mesh's. */
static void find_charts(Chart *charts, const TreePart *part, uint32_t first) {
    for (uint32_t i = 0; i < part->vertices.count; i++) {
        const float *uv = part->vertices.items[i].uv;
        charts[first + i] =
            (Chart){.parent = first + i, .low = {uv[0], uv[1]}, .high = {uv[0], uv[1]}};
    }
    for (size_t i = 0; i < part->indices.count; i += 3) {
        const uint32_t *corners = &part->indices.items[i];
        const Vec3 a = vertex_position(&part->vertices.items[corners[0]]);
        const Vec3 b = vertex_position(&part->vertices.items[corners[1]]);
        const Vec3 c = vertex_position(&part->vertices.items[corners[2]]);
        join(charts, first + corners[0], first + corners[1]);
        join(charts, first + corners[0], first + corners[2]);
        charts[root_of(charts, first + corners[0])].area +=
            0.5f * vec3_length(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)));
    }
}

static int compare_largest_first(const void *a, const void *b) {
    const Chart *first = *(const Chart *const *)a;
    const Chart *second = *(const Chart *const *)b;
    if (first->side != second->side) {
        return first->side > second->side ? -1 : 1;
    }
    return first->parent < second->parent ? -1 : 1;
}

/* `order` has room for every chart. Returns the side of a square that holds all the cells. */
static float pack(Chart *charts, size_t vertex_count, Chart **order) {
    size_t count = 0;
    float area = 0.0f;
    for (size_t i = 0; i < vertex_count; i++) {
        if (charts[i].parent == i) {
            charts[i].side = MAX(sqrtf(charts[i].area), LEAST_SIDE);
            area += charts[i].side * charts[i].side;
            order[count++] = &charts[i];
        }
    }
    qsort((void *)order, count, sizeof(Chart *), compare_largest_first);
    const float slack = 1.05f;
    const float width = slack * sqrtf(area);
    float x = width;
    float shelf = 0.0f;
    float next_shelf = 0.0f;
    for (size_t i = 0; i < count; i++) {
        if (x + order[i]->side > width) {
            x = 0.0f;
            shelf = next_shelf;
            next_shelf += order[i]->side;
        }
        order[i]->corner[0] = x;
        order[i]->corner[1] = shelf;
        x += order[i]->side;
    }
    return MAX(width, next_shelf);
}

static uint16_t place(const Chart *chart, const TreeVertex *vertex, int axis, float whole) {
    const float extent = chart->high[axis] - chart->low[axis];
    const float within = extent > 0.0f ? (vertex->uv[axis] - chart->low[axis]) / extent : 0.0f;
    return to_word((chart->corner[axis] + chart->side * lerpf(GUTTER, 1.0f - GUTTER, within)) /
                   whole);
}

LightmapUv *lightmap_layout(const TreeMesh *mesh, weald_error *error) {
    const TreePart *end = mesh->parts + WEALD_PART_COUNT;
    size_t count = 0;
    for (const TreePart *part = mesh->parts; part < end; part++) {
        count += part->vertices.count;
    }
    Chart *charts = allocate(count + 1, sizeof *charts, error);
    Chart **order = charts ? (Chart **)allocate(count + 1, sizeof(Chart *), error) : NULL;
    LightmapUv *layout = order ? allocate(count + 1, sizeof *layout, error) : NULL;
    if (layout) {
        uint32_t number = 0;
        for (const TreePart *part = mesh->parts; part < end; part++) {
            find_charts(charts, part, number);
            number += (uint32_t)part->vertices.count;
        }
        const float whole = pack(charts, count, order);
        number = 0;
        for (const TreePart *part = mesh->parts; part < end; part++) {
            for (size_t i = 0; i < part->vertices.count; i++, number++) {
                const Chart *chart = &charts[root_of(charts, number)];
                layout[number] = (LightmapUv){place(chart, &part->vertices.items[i], 0, whole),
                                              place(chart, &part->vertices.items[i], 1, whole)};
            }
        }
    }
    free(charts);
    free((void *)order);
    return layout;
}
