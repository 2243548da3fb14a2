#include "export/gltf/prop/gltf_herb.h"

#include "base/color.h"
#include "export/gltf/asset/vertex_colors.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_texture.h"

#define HERB_ROUGHNESS 0.9
#define PETAL_TRANSLUCENCY 0.45

/* The palette has every mixture of 16 levels of sRGB. A swatch is one block of a GPU's compressed
 * formats, so an importer that compresses it mixes no two. */
enum {
    LEVELS = 16,
    LEVEL_STEP = UINT8_MAX / (LEVELS - 1),
    SWATCHES_ACROSS = 64,
    SWATCH_SIZE = 4,
    PALETTE_SIZE = SWATCHES_ACROSS * SWATCH_SIZE,
};

/* Cycles per m, so that the stems of a clump nod apart; as in herb.vert. */
static const Vec3 stem_phase_rate = {1.9f, 0.0f, 1.3f};

typedef struct HerbVertex {
    uint8_t color[4];
    uint16_t uv[2], stem_wind[2], leaf_wind[2];
} HerbVertex;

static int add_palette(Gltf *gltf) {
    Image image = {0};
    if (gltf->json.failed || !image_create(&image, PALETTE_SIZE, PALETTE_SIZE, gltf->json.error)) {
        gltf->json.failed = true;
        return GLTF_NONE;
    }
    for (int y = 0; y < PALETTE_SIZE; y++) {
        for (int x = 0; x < PALETTE_SIZE; x++) {
            uint8_t *texel = image_texel(&image, x, y);
            int swatch = y / SWATCH_SIZE * SWATCHES_ACROSS + x / SWATCH_SIZE;
            for (int channel = 0; channel < 3; channel++, swatch /= LEVELS) {
                texel[channel] = (uint8_t)(swatch % LEVELS * LEVEL_STEP);
            }
            texel[3] = UINT8_MAX;
        }
    }
    const int texture = gltf_add_lossless_texture(gltf, "palette", &image, true);
    image_release(&image);
    return texture;
}

int gltf_add_herb_material(Gltf *gltf, const char *name, const Shape *sample) {
    double thin = 0.0;
    for (size_t i = 0; i < sample->vertices.count; i++) {
        thin += (double)sample->vertices.items[i].thin / UINT8_MAX;
    }
    Material material = plain_material(name, vec3(1.0f, 1.0f, 1.0f), HERB_ROUGHNESS);
    material.color_texture = add_palette(gltf);
    material.is_double_sided = material.is_matt = true;
    material.translucency = PETAL_TRANSLUCENCY * thin / (double)sample->vertices.count;
    return gltf_add_material(gltf, &material);
}

/* Takes the darkest swatch that is as bright as `brightest`, since vertex colours only darken. */
static void color_vertex(HerbVertex *vertex, Vec3 color, Vec3 brightest) {
    const float own[] = {color.x, color.y, color.z};
    const float most[] = {brightest.x, brightest.y, brightest.z};
    int swatch = 0;
    for (int channel = 2; channel >= 0; channel--) {
        const double level =
            clamp(ceil(srgb_from_linear(most[channel]) * (LEVELS - 1)), 1.0, LEVELS - 1);
        vertex->color[channel] = to_byte(own[channel] / linear_from_srgb(level / (LEVELS - 1)));
        swatch = swatch * LEVELS + (int)level;
    }
    const int column = swatch % SWATCHES_ACROSS;
    const int row = swatch / SWATCHES_ACROSS;
    vertex->color[3] = UINT8_MAX;
    vertex->uv[0] = to_word((column + 0.5) / SWATCHES_ACROSS);
    vertex->uv[1] = to_word((row + 0.5) / SWATCHES_ACROSS);
}

static void color_vertices(Gltf *gltf, HerbVertex *vertices, const Shape *shape) {
    Vec3 *brightest = gltf_allocate(gltf, shape->vertices.count, sizeof *brightest);
    uint32_t *surfaces = brightest ? shape_find_surfaces(shape, gltf->json.error) : NULL;
    gltf->json.failed = !surfaces;
    for (size_t i = 0; surfaces && i < shape->vertices.count; i++) {
        const Vec3 color = shape_vertex_color(&shape->vertices.items[i]);
        brightest[surfaces[i]] = vec3_max(brightest[surfaces[i]], color);
    }
    for (size_t i = 0; surfaces && i < shape->vertices.count; i++) {
        color_vertex(&vertices[i], shape_vertex_color(&shape->vertices.items[i]),
                     brightest[surfaces[i]]);
    }
    free(surfaces);
    free(brightest);
}

GltfPrimitive gltf_add_herb(Gltf *gltf, const Shape *shape, const Vec3 *anchors, float height) {
    const ShapeVertex *first = shape->vertices.items;
    const size_t count = shape->vertices.count;
    HerbVertex *vertices = gltf_allocate(gltf, count, sizeof *vertices);
    if (!vertices) {
        return gltf_primitive(GLTF_NONE);
    }
    color_vertices(gltf, vertices, shape);
    for (size_t i = 0; i < count; i++) {
        const Vec3 anchor = anchors ? anchors[i] : first[i].position;
        const uint16_t phase = to_word(wrap(vec3_dot(anchor, stem_phase_rate), 1.0));
        vertices[i].stem_wind[0] = to_word(height > 0.0f ? anchor.y / height : 0.0f);
        vertices[i].leaf_wind[0] = to_word((double)first[i].thin / UINT8_MAX);
        vertices[i].stem_wind[1] = vertices[i].leaf_wind[1] = phase;
    }
    const size_t stride = sizeof *vertices;
    GltfPrimitive made = gltf_primitive(
        gltf_add_attribute(gltf, GLTF_POSITIONS, &first->position, sizeof *first, count));
    made.normal = gltf_add_attribute(gltf, GLTF_NORMALS, &first->normal, sizeof *first, count);
    made.color = gltf_add_attribute(gltf, GLTF_UNIT_BYTE_4, vertices->color, stride, count);
    made.uv = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, vertices->uv, stride, count);
    made.limb_wind =
        gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, vertices->stem_wind, stride, count);
    made.leaf_wind =
        gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, vertices->leaf_wind, stride, count);
    made.indices = gltf_add_indices(gltf, shape->indices.items, shape->indices.count, count);
    free(vertices);
    return made;
}
