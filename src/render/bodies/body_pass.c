#include "render/bodies/body_pass.h"

#include <string.h>

#include "gpu/software_drivers.h"
#include "render/pipelines/vertex_layouts.h"

typedef struct BodyPass {
    Geometry geometry;
    size_t index_count; /* 0 until a frame has bodies */
    Batch batch;
} BodyPass;

typedef struct BodyInstance {
    Vec3 origin; /* from the eye */
    float scale;
    float river_fish[2]; /* the span of their vertices */
    float fish_depth;    /* m, for all of them, as a river has no one level */
    float padding;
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

static void *create(const Frame *frame, const void *earlier, weald_error *error) {
    (void)frame;
    (void)earlier;
    return allocate(1, sizeof(BodyPass), error);
}

static bool gather(void *state, Frame *frame, weald_error *error) {
    BodyPass *pass = state;
    const Shape *bodies = frame->life->bodies;
    const bool unloaded = pass->index_count == 0 && bodies && bodies->indices.count > 0;
    if (unloaded && !load_bodies(pass, bodies, error)) {
        return false;
    }
    const float usual_fish_depth = 0.2f;
    const IndexSpan fish =
        ground_has_rivers(&frame->world->ground) ? frame->life->fish_vertices : (IndexSpan){0};
    const BodyInstance instance = {
        .origin = frame_from_eye(frame, frame->life->origin),
        .scale = 1.0f,
        .river_fish = {(float)fish.first, (float)fish.end},
        .fish_depth = usual_fish_depth,
    };
    return frame_add_batch(frame, &instance, 1, sizeof instance, &pass->batch, error);
}

static void upload_poses(void *state, Frame *frame) {
    const BodyPass *pass = state;
    const Shape *bodies = frame->life->bodies;
    if (pass->index_count == 0) {
        return;
    }
    buffer_stream(GL_ARRAY_BUFFER, pass->geometry.vertices, bodies->vertices.items,
                  bodies->vertices.count * sizeof(ShapeVertex));
}

/* Draws from `first` up to a span, and returns where to go on. Only whole groups can be left out,
 * as triangles have been moved about within each. */
static size_t draw_up_to(const BodyPass *pass, Frame *frame, size_t first, IndexSpan left_out) {
    const size_t group = 3 * TRIANGLE_GROUP;
    const size_t skip_from = (left_out.first + group - 1) / group * group;
    const size_t skip_to = left_out.end / group * group;
    if (skip_to <= skip_from) {
        return first;
    }
    frame_draw(frame, &pass->geometry, (IndexRange){first, skip_from - first}, pass->batch);
    return skip_to;
}

void body_pass_draw(void *state, Frame *frame, ViewId view) {
    const BodyPass *pass = state;
    if (frame->views[view].still) {
        return;
    }
    frame_use_program(frame, view_is_cascade(view) ? PROGRAM_BODIES_SHADOW : PROGRAM_BODIES);
    size_t first = draw_up_to(pass, frame, 0, frame->life->unseen);
    if (view != VIEW_CAMERA) {
        /* The mirror does not see under water, and the bed takes the shade of the surface. */
        first = draw_up_to(pass, frame, first, frame->life->submerged);
    }
    frame_draw(frame, &pass->geometry, (IndexRange){first, pass->index_count - first}, pass->batch);
}

static void destroy(void *state, const void *survivor) {
    (void)survivor;
    BodyPass *pass = state;
    geometry_release(&pass->geometry);
    free(pass);
}

const Pass body_pass = {
    .made_anew = STALE_LIFE,
    .create = create,
    .gather = gather,
    .prepare = upload_poses,
    .destroy = destroy,
};
