#include "export/gltf_shape.h"

#include "export/gltf_accessor.h"
#include "export/stock_look.h"

/* Linear colours as dark as soil would show bands in 8 bits. */
static int add_colors(Gltf *gltf, const Shape *shape) {
    uint16_t(*colors)[4] = gltf_allocate(gltf, shape->vertices.count, sizeof *colors);
    if (!colors) {
        return GLTF_NONE;
    }
    for (size_t i = 0; i < shape->vertices.count; i++) {
        const Vec3 color = stock_shape_color(&shape->vertices.items[i]);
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
    const int position = gltf_add_attribute(gltf, GLTF_POSITIONS, &first->position, stride, count);
    const int normal = gltf_add_attribute(gltf, GLTF_FLOAT_3, &first->normal, stride, count);
    const int color = add_colors(gltf, shape);
    const int indices = gltf_add_indices(gltf, shape->indices.items, shape->indices.count, count);

    const int mesh = gltf_begin(gltf, GLTF_MESHES);
    gltf_text(gltf, "name", name);
    json_write_key(&gltf->json, "primitives");
    json_write_raw(&gltf->json, "[");
    json_begin_object(&gltf->json);
    gltf_object(gltf, "attributes");
    gltf_number(gltf, "POSITION", position);
    gltf_number(gltf, "NORMAL", normal);
    gltf_number(gltf, "COLOR_0", color);
    gltf_end(gltf);
    gltf_number(gltf, "indices", indices);
    gltf_number(gltf, "material", material);
    gltf_end(gltf);
    json_write_raw(&gltf->json, "]");
    gltf_end(gltf);
    return mesh;
}
