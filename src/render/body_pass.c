#include "render/body_pass.h"

#include <string.h>

#include "render/triangle_order.h"
#include "render/vertex_layouts.h"

typedef struct BodyInstance {
    Vec3 origin; /* from the eye */
    float scale;
} BodyInstance;

static bool load_bodies(BodyPass *pass, const Shape *shape, weald_error *error) {
    uint32_t *indices = allocate(shape->indices.count, sizeof *indices, error);
    if (!indices) {
        return false;
    }
    pass->index_count = shape->indices.count;
    memcpy(indices, shape->indices.items, pass->index_count * sizeof *indices);
    triangles_reorder(indices, pass->index_count);
    pass->geometry = geometry_create(&shape_layout, NULL, 0, indices, pass->index_count);
    free(indices);
    return true;
}

bool body_pass_gather(BodyPass *pass, Frame *frame, weald_error *error) {
    const Shape *bodies = frame->life->bodies;
    const bool unloaded = pass->index_count == 0 && bodies && bodies->indices.count > 0;
    if (unloaded && !load_bodies(pass, bodies, error)) {
        return false;
    }
    const BodyInstance instance = {frame_from_eye(frame, frame->life->origin), 1.0f};
    for (LensId lens = 0; lens < LENS_COUNT; lens++) {
        const size_t count = frame->lenses[lens].used && !frame->lenses[lens].still;
        if (!frame_add_batch(frame, &instance, count, sizeof instance, &pass->batches[lens],
                             error)) {
            return false;
        }
    }
    return true;
}

void body_pass_upload(const BodyPass *pass, const Frame *frame) {
    const Shape *bodies = frame->life->bodies;
    if (pass->index_count == 0) {
        return;
    }
    buffer_stream(GL_ARRAY_BUFFER, pass->geometry.vertices, bodies->vertices.items,
                  bodies->vertices.count * sizeof(ShapeVertex));
}

void body_pass_draw(const BodyPass *pass, Frame *frame, LensId lens) {
    frame_use_program(frame, lens_is_cascade(lens) ? PROGRAM_BODIES_SHADOW : PROGRAM_BODIES);
    /* Only whole groups can be left out, as triangles have been moved about within each. */
    const size_t group = 3 * TRIANGLE_GROUP;
    const size_t skip_from = (frame->life->unseen.first + group - 1) / group * group;
    const size_t skip_to = MAX(frame->life->unseen.end / group * group, skip_from);
    frame_draw(frame, &pass->geometry, (IndexRange){0, skip_from}, pass->batches[lens]);
    frame_draw(frame, &pass->geometry, (IndexRange){skip_to, pass->index_count - skip_to},
               pass->batches[lens]);
}

void body_pass_release(BodyPass *pass) {
    geometry_release(&pass->geometry);
    *pass = (BodyPass){0};
}
