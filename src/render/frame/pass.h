/* What the renderer asks of each kind of thing that it draws. render/passes.c lists them. */
#pragma once

#include "render/frame/frame.h"
#include "render/tiles/tile_backlog.h"
#include "world/revision.h"

/* Among the Stale bits: the renderer has only just been given its world. */
#define STALE_ONLY_AT_FIRST (1u << 31)

/* `state` is what `create` returned. Only `create` and `destroy` are required. */
typedef struct Pass {
    unsigned made_anew; /* the Stale bits for which its state is created again */
    bool in_cutouts;    /* it can draw Frame.subject; the others are left out of such a picture */
    /* May share things with `earlier`, which may be NULL, but must leave it fit to draw. */
    void *(*create)(const Frame *frame, const void *earlier, weald_error *error);
    /* Takes what is of use from a state that is about to be destroyed. */
    void (*inherit)(void *state, void *earlier);
    /* Whether `refresh` is enough, whatever is stale. */
    bool (*can_follow)(const void *state, const Frame *frame);
    /* After every change to the world, once nothing can fail. The frame's blocks are bound. */
    void (*refresh)(void *state, Frame *frame, unsigned stale);
    /* Adds those of its caches whose tiles `refresh` can mark as outdated. */
    void (*list_caches)(void *state, TileCaches *caches);
    /* Adds the instances that each view sees to the frame, and draws nothing. */
    bool (*gather)(void *state, Frame *frame, weald_error *error);
    /* Uploads or bakes what the draws will need. It may spoil the frame's instance buffer. */
    void (*prepare)(void *state, Frame *frame);
    /* Leaves what it shares with `survivor`, which may be NULL. */
    void (*destroy)(void *state, const void *survivor);
} Pass;

/* Draws into the target that is bound, for a view that is in use. */
typedef void PassDraw(void *state, Frame *frame, ViewId view);
