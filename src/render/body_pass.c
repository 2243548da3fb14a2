#include "render/body_pass.h"

typedef struct BodyInstance {
    Vec3 origin; /* from the eye */
    float scale;
} BodyInstance;

bool body_pass_gather(BodyPass *pass, Frame *frame, weald_error *error) {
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

static Geometry geometry_from_shape(const Shape *shape) {
    const size_t stride = sizeof(ShapeVertex);
    const Geometry geometry = geometry_create(shape->vertices.items, shape->vertices.count * stride,
                                              shape->indices.items, shape->indices.count);
    geometry_attribute(0, 3, GL_FLOAT, stride, offsetof(ShapeVertex, position));
    geometry_attribute(1, 3, GL_FLOAT, stride, offsetof(ShapeVertex, normal));
    geometry_attribute(2, 3, GL_FLOAT, stride, offsetof(ShapeVertex, color));
    geometry_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(ShapeVertex, thin));
    return geometry;
}

void body_pass_upload(BodyPass *pass, const Frame *frame) {
    const Shape *bodies = frame->life->bodies;
    if (!bodies || bodies->indices.count == 0) {
        return;
    }
    if (pass->index_count == 0) {
        pass->geometry = geometry_from_shape(bodies);
        pass->index_count = bodies->indices.count;
    }
    glBindBuffer(GL_ARRAY_BUFFER, pass->geometry.vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(bodies->vertices.count * sizeof(ShapeVertex)),
                 bodies->vertices.items, GL_STREAM_DRAW);
}

void body_pass_draw(const BodyPass *pass, Frame *frame, LensId lens) {
    frame_use_program(frame, lens_is_cascade(lens) ? PROGRAM_BODIES_SHADOW : PROGRAM_BODIES);
    frame_draw(frame, &pass->geometry, (IndexRange){0, pass->index_count}, pass->batches[lens]);
}

void body_pass_release(BodyPass *pass) {
    geometry_release(&pass->geometry);
    *pass = (BodyPass){0};
}
