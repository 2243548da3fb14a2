#include "render/frame/frame.h"

bool frame_add_batch(Frame *frame, const void *instances, size_t count, size_t size, Batch *batch,
                     weald_error *error) {
    *batch = (Batch){.offset = frame->instances.count, .count = count, .size = size};
    return bytes_append(&frame->instances, instances, count * size, error);
}

bool frame_take_batch(Frame *frame, const void *instances, size_t *count, size_t size, Batch *batch,
                      weald_error *error) {
    const bool added = frame_add_batch(frame, instances, *count, size, batch, error);
    *count = 0;
    return added;
}

const Program *frame_use_program(const Frame *frame, ProgramId id) {
    return programs_use(frame->programs, id);
}

/* GLES 3.0 has no base instance, so the attributes move instead. */
static void bind_batch(const Frame *frame, const Geometry *geometry, Batch batch) {
    glBindVertexArray(geometry->array);
    glBindBuffer(GL_ARRAY_BUFFER, frame->instance_buffer);
    geometry_read_instances(batch.size, batch.offset);
}

void frame_draw_edges(Frame *frame, const Geometry *geometry, GLuint edges, IndexRange range,
                      Batch batch) {
    bind_batch(frame, geometry, batch);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, edges);
    glDrawElementsInstanced(GL_LINES, (GLsizei)(2 * range.count), GL_UNSIGNED_INT,
                            buffer_offset(2 * range.first * sizeof(uint32_t)),
                            (GLsizei)batch.count);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry->indices);
    frame->stats.calls++;
    frame->stats.triangles += range.count / 3 * batch.count;
}

static void draw_batch(Frame *frame, const Geometry *geometry, IndexRange range, Batch batch) {
    if (batch.count == 0 || range.count == 0) {
        return;
    }
    bind_batch(frame, geometry, batch);
    draw_throttle_wait(&frame->throttle, range.count / 3 * batch.count);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)range.count, GL_UNSIGNED_INT,
                            buffer_offset(range.first * sizeof(uint32_t)), (GLsizei)batch.count);
    frame->stats.calls++;
    frame->stats.triangles += range.count / 3 * batch.count;
}

void frame_draw(Frame *frame, const Geometry *geometry, IndexRange range, Batch batch) {
    const size_t at_once =
        MIN(draw_throttle_instances(&frame->throttle, range.count / 3), batch.count);
    for (size_t first = 0; first < batch.count; first += at_once) {
        const Batch part = {.offset = batch.offset + first * batch.size,
                            .count = MIN(at_once, batch.count - first),
                            .size = batch.size};
        draw_batch(frame, geometry, range, part);
    }
}

void frame_draw_triangles(Frame *frame, ProgramId id, int count) {
    frame_use_program(frame, id);
    glBindVertexArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3 * count);
    frame->stats.calls++;
    frame->stats.triangles += (size_t)count;
}

void frame_draw_screen(Frame *frame, ProgramId id) {
    frame_draw_triangles(frame, id, 1);
}
