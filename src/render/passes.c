#include "render/passes.h"

#include "render/bodies/body_pass.h"
#include "render/ground/ground_pass.h"
#include "render/meshes/scatter_pass.h"
#include "render/sky/sky_pass.h"
#include "render/vegetation/grass/grass_pass.h"
#include "render/vegetation/trees/tree_pass.h"
#include "render/weather/fall_pass.h"

static const Pass *const table[PASS_COUNT] = {
    [PASS_GROUND] = &ground_pass,   [PASS_GRASS] = &grass_pass, [PASS_TREES] = &tree_pass,
    [PASS_SCATTER] = &scatter_pass, [PASS_BODIES] = &body_pass, [PASS_SKY] = &sky_pass,
    [PASS_FALL] = &fall_pass,
};

typedef struct DrawStep {
    const char *name; /* in reports */
    PassDraw *draw;
    PassId pass;
    ViewSet views;
} DrawStep;

#define CAMERA (1u << VIEW_CAMERA)
#define MIRROR (1u << VIEW_MIRROR)

/* What hides most comes first, so that less is shaded, and what is blended comes last. Ripples blur
 * a reflection, so the mirror has no blades, and only impostors for trees. */
static const DrawStep draw_order[] = {
    {"bodies", body_pass_draw, PASS_BODIES, ALL_VIEWS},
    {"grass", grass_pass_draw, PASS_GRASS, CAMERA},
    {"props", scatter_pass_draw, PASS_SCATTER, ALL_VIEWS},
    {"trees", tree_pass_draw, PASS_TREES, ALL_VIEWS & ~MIRROR},
    {"ground", ground_pass_draw, PASS_GROUND, ALL_VIEWS},
    {"impostors", tree_pass_draw_impostors, PASS_TREES, ALL_VIEWS},
    {"sky", sky_pass_draw, PASS_SKY, CAMERA | MIRROR},
    {"water", ground_pass_draw_water, PASS_GROUND, CAMERA},
    {"fireflies", sky_pass_draw_fireflies, PASS_SKY, CAMERA},
    {"pollen", sky_pass_draw_pollen, PASS_SKY, CAMERA},
    {"fall", fall_pass_draw, PASS_FALL, CAMERA},
};

/* Destroys each of `losers` that has a counterpart in `made`, but for what `survivors` share. */
static void destroy_replaced(const Passes *losers, const Passes *survivors, const Passes *made) {
    for (PassId id = 0; id < PASS_COUNT; id++) {
        if (made->states[id] && losers->states[id]) {
            table[id]->destroy(losers->states[id], survivors->states[id]);
        }
    }
}

static bool needs_creating(const Passes *passes, PassId id, const Frame *frame, unsigned stale) {
    const Pass *pass = table[id];
    if (!(pass->made_anew & stale) || (frame->subject && !pass->in_cutouts)) {
        return false;
    }
    return !(passes->states[id] && pass->can_follow && pass->can_follow(passes->states[id], frame));
}

bool passes_need_recreating(const Passes *passes, const Frame *frame, unsigned stale) {
    for (PassId id = 0; id < PASS_COUNT; id++) {
        if (needs_creating(passes, id, frame, stale)) {
            return true;
        }
    }
    return false;
}

bool passes_recreate(Passes *passes, const Frame *frame, unsigned stale, weald_error *error) {
    if (!passes_need_recreating(passes, frame, stale)) {
        return true;
    }
    Passes made = {0};
    bool created = true;
    for (PassId id = 0; created && id < PASS_COUNT; id++) {
        if (needs_creating(passes, id, frame, stale)) {
            made.states[id] = table[id]->create(frame, passes->states[id], error);
            created = made.states[id] != NULL;
        }
    }
    if (!created || !gl_check("loading the scene", error)) {
        destroy_replaced(&made, passes, &made);
        return false;
    }
    for (PassId id = 0; id < PASS_COUNT; id++) {
        if (made.states[id] && passes->states[id] && table[id]->inherit) {
            table[id]->inherit(made.states[id], passes->states[id]);
        }
    }
    destroy_replaced(passes, &made, &made);
    for (PassId id = 0; id < PASS_COUNT; id++) {
        passes->states[id] = made.states[id] ? made.states[id] : passes->states[id];
    }
    return true;
}

void passes_refresh(const Passes *passes, Frame *frame, unsigned stale) {
    for (PassId id = 0; id < PASS_COUNT; id++) {
        if (passes->states[id] && table[id]->refresh) {
            table[id]->refresh(passes->states[id], frame, stale);
        }
    }
}

TileCaches passes_caches(const Passes *passes, const Frame *frame) {
    TileCaches caches = {.frame = frame->number};
    for (PassId id = 0; id < PASS_COUNT; id++) {
        if (passes->states[id] && table[id]->list_caches) {
            table[id]->list_caches(passes->states[id], &caches);
        }
    }
    return caches;
}

bool passes_gather(const Passes *passes, Frame *frame, weald_error *error) {
    for (PassId id = 0; id < PASS_COUNT; id++) {
        if (passes->states[id] && table[id]->gather &&
            !table[id]->gather(passes->states[id], frame, error)) {
            return false;
        }
    }
    return true;
}

void passes_prepare(const Passes *passes, Frame *frame) {
    for (PassId id = 0; id < PASS_COUNT; id++) {
        if (passes->states[id] && table[id]->prepare) {
            table[id]->prepare(passes->states[id], frame);
        }
    }
}

const char *passes_step_name(size_t step) {
    return step < COUNT_OF(draw_order) ? draw_order[step].name : NULL;
}

bool passes_step_draws(const Passes *passes, size_t step, ViewId view) {
    return passes->states[draw_order[step].pass] && view_is_in(draw_order[step].views, view);
}

void passes_draw_step(const Passes *passes, Frame *frame, size_t step, ViewId view) {
    const PassId pass = draw_order[step].pass;
    /* Blades and herbs are lit at their vertices, and shadows not at all. */
    frame->throttle.is_light = view_is_cascade(view) || pass == PASS_GRASS || pass == PASS_SCATTER;
    draw_order[step].draw(passes->states[pass], frame, view);
}

void passes_draw(const Passes *passes, Frame *frame, ViewId view, PassTimer *timer) {
    for (size_t step = 0; step < COUNT_OF(draw_order); step++) {
        if (passes_step_draws(passes, step, view)) {
            passes_draw_step(passes, frame, step, view);
            if (timer) {
                pass_timer_lap(timer, draw_order[step].name);
            }
        }
    }
}

void passes_release(Passes *passes) {
    destroy_replaced(passes, &(Passes){0}, passes);
    *passes = (Passes){0};
}
