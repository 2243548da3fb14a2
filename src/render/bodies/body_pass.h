/* Draws the bodies that life poses afresh each frame. */
#pragma once

#include "render/frame/frame.h"

/* Starts as all zeros. */
typedef struct BodyPass {
    Geometry geometry;
    size_t index_count;
    Batch batches[VIEW_COUNT];
} BodyPass;

bool body_pass_gather(BodyPass *pass, Frame *frame, weald_error *error);

/* Sends this frame's poses to the GPU. */
void body_pass_upload(const BodyPass *pass, const Frame *frame);

void body_pass_draw(const BodyPass *pass, Frame *frame, ViewId view);
void body_pass_release(BodyPass *pass);
