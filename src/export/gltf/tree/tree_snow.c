#include "export/gltf/tree/tree_snow.h"

#include <string.h>

#include "assets/tree/tree_part.h"
#include "base/color.h"
#include "export/gltf/asset/vertex_colors.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_texture.h"
#include "sky/snow.h"

#define SNOW_ROUGHNESS 0.8
#define WOOD_CUTOFF 0.5f
#define PAD_CUTOFF 0.12f
#define PAD_TEXELS 32
#define THICKNESS 0.012f /* m by which it stands off what it lies on */

typedef struct SnowVertex {
    Vec3 position;
    VertexColor color;
} SnowVertex;

static Material snow_material(float cutoff) {
    Material snow = plain_material("snow", SNOW_COLOR, SNOW_ROUGHNESS);
    snow.is_cutout = snow.is_matt = true;
    snow.alpha_cutoff = cutoff;
    return snow;
}

Material tree_snow_wood_material(void) {
    return snow_material(WOOD_CUTOFF);
}

/* The mean alpha of the leaves under a texel of the pads' picture, and a little way round it. */
static uint8_t thickness_of_leaves(const Image *leaves, int column, int row) {
    const int samples = 12;   /* each way */
    const double reach = 1.6; /* texels */
    int sum = 0;
    for (int i = 0; i < samples * samples; i++) {
        const int across = i % samples;
        const int down = i / samples;
        const double u = (column + 0.5 + reach * ((across + 0.5) / samples - 0.5)) / PAD_TEXELS;
        const double v = (row + 0.5 + reach * ((down + 0.5) / samples - 0.5)) / PAD_TEXELS;
        sum += image_texel(leaves, (int)(saturate(u) * (leaves->width - 1)),
                           (int)(saturate(v) * (leaves->height - 1)))[3];
    }
    return (uint8_t)(sum / (samples * samples));
}

Material tree_snow_leaf_material(Gltf *gltf, const Image *leaves) {
    Material snow = snow_material(PAD_CUTOFF);
    snow.is_double_sided = true;
    Image pads = {0};
    if (!image_create(&pads, PAD_TEXELS, PAD_TEXELS, gltf->json.error)) {
        gltf->json.failed = true;
        return snow;
    }
    for (int i = 0; i < PAD_TEXELS * PAD_TEXELS; i++) {
        uint8_t *texel = image_texel(&pads, i % PAD_TEXELS, i / PAD_TEXELS);
        memset(texel, UINT8_MAX, IMAGE_CHANNELS);
        texel[3] = thickness_of_leaves(leaves, i % PAD_TEXELS, i / PAD_TEXELS);
    }
    snow.color_texture = gltf_add_texture(gltf, "snow", &pads, GLTF_CUTOUT);
    image_release(&pads);
    return snow;
}

/* On leaves it is such that the cutoff falls where leaves.frag has it. */
static double alpha_of(const TreeVertex *vertex, bool is_leaves, double depth) {
    const double wood_edge = 0.5; /* wide, so that the cut falls between vertices */
    const double uneven = 0.5;    /* this and the next two are as in tree.vert */
    const double spray_lift = 0.22;
    const double for_snow = 23.0; /* makes another random number from a sprig's variety */
    SnowSite site = {depth, vertex->normal[1], .sky = (double)vertex->sky / UINT8_MAX};
    if (!is_leaves) {
        return snow_on_top(site, wood_edge);
    }
    site.rag = spray_lift + uneven * (wrap(for_snow * vertex->variety / UINT8_MAX, 1.0) - 0.5);
    return PAD_CUTOFF / MAX(1.0 - sqrt(snow_on_crown(site)), PAD_CUTOFF);
}

static bool holds_snow(const TreePart *part, const uint32_t *corners, bool is_leaves,
                       double depth) {
    const double thickest_leaves = 0.7;
    const uint8_t least = to_byte(is_leaves ? PAD_CUTOFF / thickest_leaves : WOOD_CUTOFF);
    for (int i = 0; i < 3; i++) {
        if (to_byte(alpha_of(&part->vertices.items[corners[i]], is_leaves, depth)) > least) {
            return true;
        }
    }
    return false;
}

size_t tree_triangles_with_snow(const TreeMesh *mesh, double depth) {
    size_t count = tree_mesh_triangles(mesh);
    for (int i = 0; depth > 0.0 && i < WEALD_PART_COUNT; i++) {
        const TreePart *part = &mesh->parts[i];
        for (size_t first = 0; first < part->indices.count; first += 3) {
            count += holds_snow(part, &part->indices.items[first], i == WEALD_PART_LEAVES, depth);
        }
    }
    return count;
}

/* The snow's share depends on the mesh, so the bare tree's budget is lowered until both fit. Half
 * of the whole always does. */
bool tree_build_with_snow(Tree *tree, const TreeDef *def, size_t triangles, double depth,
                          weald_error *error) {
    const double margin = 0.98; /* so that the second try is nearly always the last */
    size_t budget = triangles;
    while (tree_build_within(tree, def, budget, error)) {
        const size_t total = tree_triangles_with_snow(&tree->levels[0], depth);
        if (triangles == 0 || total <= triangles) {
            return true;
        }
        const double bare_share = (double)tree_mesh_triangles(&tree->levels[0]) / (double)total;
        budget = MAX((size_t)(margin * bare_share * (double)triangles), 1);
        tree_release(tree);
    }
    if (budget != triangles) {
        error_prefix(error, "snow takes %zu of the %zu triangles", triangles - budget, triangles);
    }
    return false;
}

/* A card's snow lies on whichever side is up. */
static void lift_card(SnowVertex *vertices, const TreePart *part, const uint32_t *corners) {
    Vec3 points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = vertex_position(&part->vertices.items[corners[i]]);
    }
    const Vec3 face =
        vec3_normalize(vec3_cross(vec3_sub(points[1], points[0]), vec3_sub(points[2], points[0])));
    for (int i = 0; i < 3; i++) {
        vertices[corners[i]].position =
            vec3_step(points[i], face, face.y < 0.0f ? -THICKNESS : THICKNESS);
    }
}

/* Returns how many indices it kept. */
static size_t lay_snow(SnowVertex *vertices, uint32_t *indices, const TreePart *part,
                       bool is_leaves, double depth) {
    for (size_t i = 0; i < part->vertices.count; i++) {
        const TreeVertex *own = &part->vertices.items[i];
        const double alpha = alpha_of(own, is_leaves, depth);
        const Vec3 normal = vertex_normal(own);
        vertices[i] = (SnowVertex){
            vec3_step(vertex_position(own), normal, THICKNESS * (float)alpha),
            {UINT8_MAX, UINT8_MAX, UINT8_MAX, to_byte(alpha)},
        };
    }
    size_t count = 0;
    for (size_t first = 0; first < part->indices.count; first += 3) {
        const uint32_t *corners = &part->indices.items[first];
        if (holds_snow(part, corners, is_leaves, depth)) {
            memcpy(&indices[count], corners, 3 * sizeof *corners);
            count += 3;
        }
        if (is_leaves) {
            lift_card(vertices, part, corners);
        }
    }
    return count;
}

bool tree_snow_add(Gltf *gltf, GltfPrimitive *primitive, const TreePart *part, bool is_leaves,
                   double depth) {
    const size_t count = part->vertices.count;
    const size_t stride = sizeof(SnowVertex);
    SnowVertex *vertices = gltf_allocate(gltf, count, stride);
    uint32_t *indices = gltf_allocate(gltf, part->indices.count, sizeof *indices);
    const size_t kept =
        vertices && indices ? lay_snow(vertices, indices, part, is_leaves, depth) : 0;
    if (kept > 0) {
        primitive->position =
            gltf_add_attribute(gltf, GLTF_POSITIONS, &vertices->position, stride, count);
        primitive->color =
            gltf_add_attribute(gltf, GLTF_UNIT_BYTE_4, &vertices->color, stride, count);
        primitive->tangent = GLTF_NONE;
        primitive->indices = gltf_add_indices(gltf, indices, kept, count);
    }
    free(indices);
    free(vertices);
    return kept > 0;
}
