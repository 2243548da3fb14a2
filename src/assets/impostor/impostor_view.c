#include "assets/impostor/impostor_view.h"

#include "base/trig.h"

ImpostorSize impostor_size(const Tree *tree) {
    const float least = 0.01f; /* m */
    float squared = 0.0f;
    for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
        const TreePart *mesh = impostor_mesh(tree, part);
        for (size_t i = 0; i < mesh->vertices.count; i++) {
            const float *position = mesh->vertices.items[i].position;
            squared = MAX(squared, position[0] * position[0] + position[2] * position[2]);
        }
    }
    const float height = (1.0f + 2.0f * IMPOSTOR_FOOT_MARGIN) * tree->high.y;
    return (ImpostorSize){MAX(sqrtf(squared), least), MAX(height, least)};
}

static ImpostorView view_from(ImpostorSize size, int level_height, SinCos azimuth,
                              SinCos elevation) {
    const Vec3 toward = vec3((float)(azimuth.sin * elevation.cos), (float)elevation.sin,
                             (float)(azimuth.cos * elevation.cos));
    const Vec3 right = vec3((float)azimuth.cos, 0.0f, (float)-azimuth.sin);
    const float half_height = 0.5f * size.height;
    return (ImpostorView){
        .center = impostor_center(size),
        .right = right,
        .up = vec3_cross(toward, right),
        .toward = toward,
        .extent = {size.radius, (float)(size.radius * elevation.sin + half_height * elevation.cos),
                   sqrtf(size.radius * size.radius + half_height * half_height)},
        .width = impostor_view_width(level_height),
        .height = level_height,
    };
}

ImpostorView impostor_view(ImpostorSize size, int level_height, int column, int row) {
    ImpostorView view =
        view_from(size, level_height, exact_sincos(TAU * column / IMPOSTOR_AZIMUTHS),
                  exact_sincos(IMPOSTOR_ROW_ELEVATION * row));
    if (row > 0) {
        view.height = level_height / 2;
        view.top = level_height + (row - 1) * view.height;
    }
    return view;
}

ImpostorView impostor_top_view(ImpostorSize size, int level_height) {
    return view_from(size, level_height, (SinCos){.cos = 1.0}, (SinCos){.sin = 1.0});
}
