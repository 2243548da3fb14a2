#include "render/vegetation/grass/grass_mesh.h"

#include "gpu/software_drivers.h"
#include "render/pipelines/vertex_layouts.h"
#include "world/placement/grass_scatter.h"

#define MOST_SEGMENTS 4

/* One row of a stalk in seed. */
typedef struct StalkRow {
    float along, half_width;
} StalkRow;

typedef struct Strip {
    int segments;
    float widened; /* one triangle has less area than the blade that it stands for */
    StalkRow stalk[MOST_SEGMENTS + 1];
} Strip;

static const Strip strips[GRASS_MESH_COUNT] = {
    {4, 1.0f, {{0, 0.3f}, {0.5f, 0.22f}, {0.8f, 0.18f}, {0.87f, 1.0f}, {1, 0}}},
    {2, 1.0f, {{0, 0.3f}, {0.8f, 0.55f}, {1, 0}}},
    {1, 1.35f, {{0, 0.3f}, {1, 0}}},
};

/* Two for each row, and one for the tip. */
static int corner_count(const Strip *strip) {
    return 2 * strip->segments + 1;
}

size_t grass_mesh_index_count(int mesh, size_t blades) {
    return blades * 3 * (size_t)(corner_count(&strips[mesh]) - 2);
}

/* Rows crowd toward the tip, where a blade curves most. */
static BladeVertex blade_vertex(const Strip *strip, int blade, int corner) {
    const int row = corner / 2;
    const float share = (float)row / (float)strip->segments;
    const float along = share * (1.3f - 0.3f * share);
    const float half_width = 1.0f - along * along * along;
    const float sign = corner % 2 ? 1.0f : -1.0f;
    return (BladeVertex){
        .blade = (float)blade,
        .along = along,
        .side = sign * strip->widened * half_width,
        .stalk_along = strip->stalk[row].along,
        .stalk_side = sign * strip->stalk[row].half_width,
    };
}

static void fill_strips(const Strip *strip, BladeVertex *vertices, uint32_t *indices) {
    const int corners = corner_count(strip);
    for (int blade = 0; blade < PATCH_BLADES; blade++) {
        for (int corner = 0; corner < corners; corner++) {
            *vertices++ = blade_vertex(strip, blade, corner);
        }
        for (int triangle = 0; triangle + 2 < corners; triangle++) {
            for (int i = 0; i < 3; i++) {
                *indices++ = (uint32_t)(blade * corners + triangle + i);
            }
        }
    }
}

bool grass_mesh_create(Geometry *geometry, int mesh, weald_error *error) {
    const size_t vertex_count = (size_t)PATCH_BLADES * corner_count(&strips[mesh]);
    const size_t index_count = grass_mesh_index_count(mesh, PATCH_BLADES);
    BladeVertex *vertices = allocate(vertex_count, sizeof *vertices, error);
    uint32_t *indices = allocate(index_count, sizeof *indices, error);
    const bool allocated = vertices && indices;
    if (allocated) {
        fill_strips(&strips[mesh], vertices, indices);
        triangles_reorder(indices, index_count);
        *geometry = geometry_create(&blade_layout, vertices, vertex_count, indices, index_count);
    }
    free(vertices);
    free(indices);
    return allocated;
}
