#include "export/ground/surface_mesh.h"

#include "land/water/water.h"

void surface_mesh_smooth(SurfaceMesh *mesh) {
    SurfaceVertex *vertices = mesh->vertices.items;
    for (size_t i = 0; i < mesh->indices.count; i += 3) {
        const uint32_t *corners = &mesh->indices.items[i];
        const Vec3 first = vertices[corners[0]].position;
        const Vec3 area = vec3_cross(vec3_sub(vertices[corners[1]].position, first),
                                     vec3_sub(vertices[corners[2]].position, first));
        for (int corner = 0; corner < 3; corner++) {
            vertices[corners[corner]].normal = vec3_add(vertices[corners[corner]].normal, area);
        }
    }
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const Vec3 sum = vertices[i].normal;
        vertices[i].normal =
            sum.y > 0.0f ? vec3_normalize(vec3_scale(sum, 1.0f / sum.y)) : vec3(0.0f, 1.0f, 0.0f);
    }
}

bool surface_mesh_compact(SurfaceMesh *mesh, weald_error *error) {
    const size_t count = mesh->vertices.count;
    uint32_t *numbers = allocate(count, sizeof *numbers, error); /* from 1; 0 is not yet used */
    if (!numbers) {
        return false;
    }
    uint32_t used = 0;
    for (size_t i = 0; i < mesh->indices.count; i++) {
        uint32_t *number = &numbers[mesh->indices.items[i]];
        *number = *number == 0 ? ++used : *number;
    }
    SurfaceVertex *ordered = allocate(used, sizeof *ordered, error);
    if (!ordered) {
        free(numbers);
        return false;
    }
    for (size_t i = 0; i < mesh->indices.count; i++) {
        const uint32_t old = mesh->indices.items[i];
        mesh->indices.items[i] = numbers[old] - 1;
        ordered[numbers[old] - 1] = mesh->vertices.items[old];
    }
    free(numbers);
    free(mesh->vertices.items);
    mesh->vertices.items = ordered;
    mesh->vertices.capacity = mesh->vertices.count = used;
    return true;
}

static SurfaceVertex water_vertex(const Ground *ground, Vec3 bed, Flood flood) {
    const DVec3 place = dvec3(flood.origin.x + bed.x, bed.y, flood.origin.z + bed.z);
    const Water water =
        flood.with_rivers ? water_over(ground, place) : water_still_over(ground, place);
    const double speed = ground->stream.speed;
    return (SurfaceVertex){
        .position = {bed.x, (float)water.level, bed.z},
        .normal = {0.0f, 1.0f, 0.0f},
        .uv = {(float)(water.depth / WATER_DEPTH_SCALE), (float)(water.foam - water.open)},
        .second_uv = {(float)(speed * water.flow.x), (float)(speed * water.flow.z)},
    };
}

/* Waves may run up a shore by `run_up` m. */
static bool is_wet(const SurfaceMesh *water, const uint32_t corners[3], double run_up) {
    const SurfaceVertex *vertices = water->vertices.items;
    const float deepest = MAX(vertices[corners[0]].uv[0],
                              MAX(vertices[corners[1]].uv[0], vertices[corners[2]].uv[0]));
    return deepest > -run_up / WATER_DEPTH_SCALE;
}

bool surface_mesh_flood(SurfaceMesh *water, const SurfaceMesh *land, const Ground *ground,
                        Flood flood, weald_error *error) {
    if (!ground_has_water(ground)) {
        return true;
    }
    bool made = true;
    for (size_t i = 0; made && i < land->vertices.count; i++) {
        made = ARRAY_PUSH(&water->vertices,
                          water_vertex(ground, land->vertices.items[i].position, flood), error);
    }
    for (size_t i = 0; made && i < land->indices.count; i++) {
        made = !is_wet(water, &land->indices.items[i - i % 3], WAVE_RUN_UP * ground->wave_height) ||
               ARRAY_PUSH(&water->indices, land->indices.items[i], error);
    }
    return made && surface_mesh_compact(water, error);
}

void surface_mesh_release(SurfaceMesh *mesh) {
    free(mesh->vertices.items);
    free(mesh->indices.items);
    *mesh = (SurfaceMesh){0};
}
