#include "export/gltf/gltf_shape.h"

#include "export/gltf/vertex_colors.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_mesh.h"

#define SHAPE_ROUGHNESS 0.9

int gltf_add_shape_material(Gltf *gltf, const char *name) {
    Material material = plain_material(name, vec3(1.0f, 1.0f, 1.0f), SHAPE_ROUGHNESS);
    material.is_double_sided = material.is_matt = true;
    return gltf_add_material(gltf, &material);
}

/* Linear colours as dark as soil would show bands in 8 bits. */
static int add_colors(Gltf *gltf, const Shape *shape) {
    uint16_t(*colors)[4] = gltf_allocate(gltf, shape->vertices.count, sizeof *colors);
    if (!colors) {
        return GLTF_NONE;
    }
    for (size_t i = 0; i < shape->vertices.count; i++) {
        const Vec3 color = shape_vertex_color(&shape->vertices.items[i]);
        colors[i][0] = to_word(color.x);
        colors[i][1] = to_word(color.y);
        colors[i][2] = to_word(color.z);
        colors[i][3] = UINT16_MAX;
    }
    const int accessor =
        gltf_add_attribute(gltf, GLTF_UNIT_SHORT_4, colors, sizeof *colors, shape->vertices.count);
    free(colors);
    return accessor;
}

int gltf_add_shape(Gltf *gltf, const char *name, const Shape *shape, int material) {
    const ShapeVertex *first = shape->vertices.items;
    const size_t stride = sizeof *first;
    const size_t count = shape->vertices.count;
    GltfPrimitive made =
        gltf_primitive(gltf_add_attribute(gltf, GLTF_POSITIONS, &first->position, stride, count));
    made.normal = gltf_add_attribute(gltf, GLTF_FLOAT_3, &first->normal, stride, count);
    made.color = add_colors(gltf, shape);
    made.indices = gltf_add_indices(gltf, shape->indices.items, shape->indices.count, count);
    made.material = material;
    return gltf_add_mesh(gltf, name, &made, 1);
}
