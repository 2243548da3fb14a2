#include "render/bodies/body_pass.h"

#include <string.h>

#include "gpu/triangle_order.h"
#include "render/pipelines/vertex_layouts.h"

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
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        const size_t count = frame->views[view].used && !frame->views[view].still;
        if (!frame_add_batch(frame, &instance, count, sizeof instance, &pass->batches[view],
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

/* Draws from `first` up to a span, and returns where to go on. Only whole groups can be left out,
 * as triangles have been moved about within each. */
static size_t draw_up_to(const BodyPass *pass, Frame *frame, ViewId view, size_t first,
                         IndexSpan left_out) {
    const size_t group = 3 * TRIANGLE_GROUP;
    const size_t skip_from = (left_out.first + group - 1) / group * group;
    const size_t skip_to = left_out.end / group * group;
    if (skip_to <= skip_from) {
        return first;
    }
    frame_draw(frame, &pass->geometry, (IndexRange){first, skip_from - first}, pass->batches[view]);
    return skip_to;
}

void body_pass_draw(const BodyPass *pass, Frame *frame, ViewId view) {
    frame_use_program(frame, view_is_cascade(view) ? PROGRAM_BODIES_SHADOW : PROGRAM_BODIES);
    size_t first = draw_up_to(pass, frame, view, 0, frame->life->unseen);
    if (view != VIEW_CAMERA) {
        /* The mirror does not see under water, and the bed takes the shade of the surface. */
        first = draw_up_to(pass, frame, view, first, frame->life->submerged);
    }
    frame_draw(frame, &pass->geometry, (IndexRange){first, pass->index_count - first},
               pass->batches[view]);
}

void body_pass_release(BodyPass *pass) {
    geometry_release(&pass->geometry);
    *pass = (BodyPass){0};
}
