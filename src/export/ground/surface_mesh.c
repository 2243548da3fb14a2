#include "export/ground/surface_mesh.h"

#include "land/water/stream.h"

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

/* m/s. It dies away beside the stream, where that runs through a lake. */
static Point flow_at(const StreamDef *stream, double x, double z) {
    if (!stream->enabled) {
        return (Point){0.0, 0.0};
    }
    const StreamOffset offset = stream_offset(stream, x, z);
    const double reach = stream_water_reach(stream);
    const double speed = stream->speed * smoothstep(3.0 * reach, 1.5 * reach, fabs(offset.across));
    return (Point){speed * offset.flow.x, speed * offset.flow.z};
}

static SurfaceVertex water_over(const Ground *ground, Vec3 bed, Point origin) {
    const double level = ground->still_level;
    const Point flow = flow_at(&ground->stream, origin.x + bed.x, origin.z + bed.z);
    return (SurfaceVertex){
        .position = {bed.x, (float)level, bed.z},
        .normal = {0.0f, 1.0f, 0.0f},
        .uv = {(float)((level - bed.y) / WATER_DEPTH_SCALE), 0.5f},
        .second_uv = {(float)flow.x, (float)flow.z},
    };
}

static bool is_wet(const SurfaceMesh *water, const uint32_t corners[3]) {
    const SurfaceVertex *vertices = water->vertices.items;
    return vertices[corners[0]].uv[0] > 0.0f || vertices[corners[1]].uv[0] > 0.0f ||
           vertices[corners[2]].uv[0] > 0.0f;
}

bool surface_mesh_flood(SurfaceMesh *water, const SurfaceMesh *land, const Ground *ground,
                        Point origin, weald_error *error) {
    if (!ground_has_water(ground)) {
        return true;
    }
    bool made = true;
    for (size_t i = 0; made && i < land->vertices.count; i++) {
        made = ARRAY_PUSH(&water->vertices,
                          water_over(ground, land->vertices.items[i].position, origin), error);
    }
    for (size_t i = 0; made && i < land->indices.count; i++) {
        made = !is_wet(water, &land->indices.items[i - i % 3]) ||
               ARRAY_PUSH(&water->indices, land->indices.items[i], error);
    }
    return made && surface_mesh_compact(water, error);
}

void surface_mesh_release(SurfaceMesh *mesh) {
    free(mesh->vertices.items);
    free(mesh->indices.items);
    *mesh = (SurfaceMesh){0};
}
