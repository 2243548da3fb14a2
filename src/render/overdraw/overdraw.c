#include "render/overdraw/overdraw.h"

#include "render/renderer_state.h"

#define PIXEL_BYTES 4

typedef struct Counter {
    Renderer *renderer;
    RenderTexture layers; /* how many fragments each pixel has had, up to 255 */
    uint8_t *pixels;      /* room for the largest view's */
} Counter;

static void fit_to_view(Counter *counter, ViewId view) {
    const Renderer *renderer = counter->renderer;
    const RenderTexture *like =
        view == VIEW_CAMERA ? &renderer->scene.resolved : &renderer->mirror.resolved;
    const int side = renderer->quality.shadow_size;
    render_texture_fit(&counter->layers, view_is_cascade(view) ? side : like->width,
                       view_is_cascade(view) ? side : like->height, GL_RGBA8, false);
}

/* As a multiple of the picture's pixels. */
static double count_step(Counter *counter, ViewId view, size_t step) {
    Renderer *renderer = counter->renderer;
    Frame *frame = &renderer->frame;
    if (!frame->views[view].used || !passes_step_draws(&renderer->passes, step, view)) {
        return 0.0;
    }
    fit_to_view(counter, view);
    const RenderTexture *layers = &counter->layers;
    render_texture_clear(layers);
    frame_globals_use_view(&renderer->globals, view);
    passes_draw_step(&renderer->passes, frame, step, view);
    glReadPixels(0, 0, layers->width, layers->height, GL_RGBA, GL_UNSIGNED_BYTE, counter->pixels);

    size_t fragments = 0;
    for (size_t i = 0; i < (size_t)layers->width * layers->height; i++) {
        fragments += counter->pixels[i * PIXEL_BYTES];
    }
    return (double)fragments / ((double)frame->width * frame->height);
}

static double count_views(Counter *counter, ViewId first, ViewId end) {
    double sum = 0.0;
    for (ViewId view = first; view < end; view++) {
        for (size_t step = 0; passes_step_name(step); step++) {
            sum += count_step(counter, view, step);
        }
    }
    return sum;
}

static void add_pass(weald_overdraw *overdraw, const char *name, double layers) {
    overdraw->passes[overdraw->pass_count].name = name;
    overdraw->passes[overdraw->pass_count++].layers = layers;
}

static void count_passes(Counter *counter, weald_overdraw *overdraw) {
    add_pass(overdraw, "shadows", count_views(counter, VIEW_FIRST_CASCADE, VIEW_COUNT));
    add_pass(overdraw, "mirror", count_views(counter, VIEW_MIRROR, VIEW_FIRST_CASCADE));
    for (size_t step = 0; passes_step_name(step); step++) {
        add_pass(overdraw, passes_step_name(step), count_step(counter, VIEW_CAMERA, step));
    }
}

bool overdraw_measure(Renderer *renderer, weald_overdraw *overdraw, weald_error *error) {
    Frame *frame = &renderer->frame;
    const size_t side = (size_t)renderer->quality.shadow_size;
    const size_t most = MAX(((size_t)frame->width + 1) * ((size_t)frame->height + 1), side * side);
    Counter counter = {renderer, .pixels = allocate(most, PIXEL_BYTES, error)};
    Programs counting = {.options = renderer->programs.options};
    counting.options.counts_fragments = true;
    counting.expected_uses = renderer->programs.uses;

    *overdraw = (weald_overdraw){0};
    const bool ready = counter.pixels && programs_ready(&counting, &frame->world->def, error);
    if (ready) {
        frame->programs = &counting;
        count_passes(&counter, overdraw);
        frame->programs = &renderer->programs;
    }
    programs_release(&counting);
    render_texture_release(&counter.layers);
    free(counter.pixels);
    return ready && gl_check("counting fragments", error);
}
