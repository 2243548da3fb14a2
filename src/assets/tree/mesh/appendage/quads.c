#include "assets/tree/mesh/appendage/quads.h"

#include "assets/tree/tree_part.h"

void quad_write(const QuadWriter *writer, const QuadCorner corners[QUAD_CORNERS], uint32_t hash) {
    TreePart *part = writer->part;
    const uint32_t first = (uint32_t)part->vertices.count;
    /* Stock viewers reverse the normal on a quad's back, so its front is the side
     * of its normals. */
    const Vec3 front = vec3_cross(vec3_sub(corners[2].position, corners[0].position),
                                  vec3_sub(corners[3].position, corners[1].position));
    const bool is_reversed = vec3_dot(front, vec3_add(corners[0].normal, corners[2].normal)) < 0.0f;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        const QuadCorner *corner = &corners[is_reversed ? i ^ 1 : i];
        TreeVertex *vertex = &part->vertices.items[part->vertices.count++];
        *vertex = (TreeVertex){
            .uv = {corner->u, corner->v},
            .wind = {rig_swing(writer->rig, corner->distance),
                     rig_phase(writer->rig, corner->distance), to_wind(corner->flutter),
                     (uint16_t)(hash >> 16)},
            .pivot = writer->rig->pivot,
            .sky = UINT8_MAX,
            /* The same at every level, so that a whole frond gives way to its coarser self. */
            .variety = (uint8_t)(writer->seed >> 8),
        };
        vertex_place(vertex, corner->position, vec3_normalize(corner->normal));
    }
    uint32_t *out = &part->indices.items[part->indices.count];
    out = write_triangle(out, first, first + 1, first + 2);
    out = write_triangle(out, first, first + 2, first + 3);
    part->indices.count = (size_t)(out - part->indices.items);
}

Ring quad_ring_at(const QuadWriter *writer, float share) {
    return skeleton_ring_at(writer->skeleton, writer->branch, share * writer->length);
}

/* It is flat above, and keeled below. Its base flares. */
static QuadCorner tube_corner(const QuadWriter *writer, const StalkTube *tube, int section,
                              int side) {
    static const float outline[STALK_SIDES][2] = {{1.0f, 0.3f}, {-1.0f, 0.3f}, {0.0f, -0.9f}};
    const float share = tube->end * (float)section / (float)tube->sections;
    const Ring ring = quad_ring_at(writer, share);
    const float *corner = outline[side % STALK_SIDES];
    const Vec3 out = vec3_step(vec3_scale(ring.axes.x, corner[0]), ring.axes.z, corner[1]);
    const float left = 1.0f - share;
    const float radius = lerpf(tube->tip_radius, tube->base_radius, left * left * left);
    return (QuadCorner){
        .position = vec3_step(ring.position, out, radius),
        .normal = vec3_step(out, ring.axes.y, 0.3f),
        .distance = ring.distance,
    };
}

void stalk_tube_write(const QuadWriter *writer, StalkTube tube) {
    for (int section = 0; section < tube.sections; section++) {
        for (int side = 0; side < STALK_SIDES; side++) {
            QuadCorner corners[QUAD_CORNERS];
            for (int i = 0; i < QUAD_CORNERS; i++) {
                const int across = i == 1 || i == 2;
                const int up = i / 2;
                corners[i] = tube_corner(writer, &tube, section + up, side + across);
                quad_map(&corners[i], tube.patch, (float)across, (float)up);
            }
            quad_write(writer, corners, writer->seed);
        }
    }
}

void stalk_write(const QuadWriter *writer, int quads) {
    const int sections = (int)writer->branch->ring_count - 1;
    const bool is_stub = writer->branch->appendage == APPENDAGE_STUB;
    const StalkTube tube = {
        .patch = frond_patches[is_stub ? PATCH_DEAD_STALK : PATCH_FRUIT_STALK],
        .end = 1.0f,
        .base_radius = writer->rings[0].radius,
        .tip_radius = writer->rings[sections].radius,
        .sections = MIN(quads / STALK_SIDES, sections),
    };
    stalk_tube_write(writer, tube);
}
