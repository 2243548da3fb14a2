/* Prints the processor time from an edit to a view that is ready to draw it, on one thread:
 * `build/edit SCENE...`. A tree's name times its slider, and a scene's its brushes and handles. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "platform/headless.h"

#define STEPS 5    /* of each drag, whose median is printed */
#define STRIDE 1.0 /* m */
#define RADIUS 4.0

typedef struct Bench {
    weald_source *source;
    weald_world *world;
    weald_view *view;
    weald_target target;
    double x, z; /* what the camera looks at */
    weald_picked_tree plant;
    char layer[64];
    weald_error error;
} Bench;

typedef bool Edit(Bench *bench, int step);

static bool slide(Bench *bench, int step) {
    char setting[64];
    snprintf(setting, sizeof setting, "branch.angle.1=%d", 50 + step);
    return weald_source_set(bench->source, setting, &bench->error);
}

static bool brush(Bench *bench, int step, weald_brush kind, double level) {
    const double x = bench->x + STRIDE * step;
    const weald_stroke stroke = {{x - STRIDE, bench->z}, {x, bench->z}, RADIUS, level};
    return weald_source_brush(bench->source, bench->world, &kind, &stroke, &bench->error);
}

static bool mow(Bench *bench, int step) {
    return brush(bench, step, (weald_brush){WEALD_BRUSH_MASK, .target = "grass"}, 0);
}

static bool clear_layer(Bench *bench, int step) {
    const char *layer = weald_world_layer(bench->world, 1).name;
    return brush(bench, step, (weald_brush){WEALD_BRUSH_MASK, .target = layer}, 0);
}

static bool raise_land(Bench *bench, int step) {
    return brush(bench, step, (weald_brush){.kind = WEALD_BRUSH_RAISE}, 0.5);
}

static bool drag_river(Bench *bench, int step) {
    const double x = bench->x;
    const double z = bench->z;
    char setting[256];
    snprintf(setting, sizeof setting, "rivers.bench.through=[[%g,%g],[%g,%g],[%g,%g],[%g,%g]]",
             x - 60, z - 20, x - 20, z - 10, x + 20, z - 10 + STRIDE * step, x + 60, z - 20);
    return weald_source_set(bench->source, setting, &bench->error);
}

static bool drag_plant(Bench *bench, int step) {
    weald_picked_tree *plant = &bench->plant;
    if (step == 0 && !weald_view_pick_tree(bench->view, (double[]){16, 9}, (double[]){8, 4}, plant,
                                           &bench->error)) {
        return false;
    }
    if (step == 0) {
        snprintf(bench->layer, sizeof bench->layer, "%s", plant->layer ? plant->layer : "");
        plant->layer = bench->layer;
    }
    const double to[] = {plant->x + STRIDE, plant->z};
    const bool moved =
        weald_source_move_plant(bench->source, bench->world, plant, to, 0, &bench->error);
    plant->x = to[0];
    return moved;
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static int compare(const void *first, const void *second) {
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static bool show(Bench *bench) {
    return weald_view_update(bench->view, bench->world, bench->source, &bench->error) &&
           weald_view_prepare(bench->view, 0, &bench->target, &bench->error);
}

static void time_drag(Bench *bench, const char *source, const char *name, Edit *edit) {
    double times[STEPS];
    for (int step = 0; step < STEPS; step++) {
        const double start = milliseconds();
        if (!weald_view_set_dragging(bench->view, true, &bench->error) || !edit(bench, step) ||
            !show(bench)) {
            fprintf(stderr, "%s, %s: %s\n", source, name, bench->error.message);
            return;
        }
        times[step] = milliseconds() - start;
    }
    qsort(times, STEPS, sizeof *times, compare);
    const double start = milliseconds();
    const bool ended = weald_view_set_dragging(bench->view, false, &bench->error) &&
                       weald_source_end_drag(bench->source, &bench->error) && show(bench);
    printf("%-10s %-14s %6.1f ms a step, and %6.1f ms at the end\n", source, name, times[STEPS / 2],
           ended ? milliseconds() - start : NAN);
}

static bool time_source(Bench *bench, const char *name) {
    const weald_view_def def = weald_view_default_def();
    const weald_host host = weald_disk_host();
    bench->source = weald_source_open(name, &host, &bench->error);
    bench->view = bench->source
                      ? weald_view_grow(bench->source, 1, &def, &bench->world, &bench->error)
                      : NULL;
    if (!bench->view || !weald_view_prepare(bench->view, 0, &bench->target, &bench->error)) {
        return false;
    }
    const weald_camera camera = weald_view_camera(bench->view);
    bench->x = camera.target[0];
    bench->z = camera.target[2];
    if (weald_source_kind(bench->source) == WEALD_KIND_TREE) {
        time_drag(bench, name, "slider", slide);
        return true;
    }
    time_drag(bench, name, "moved plant", drag_plant);
    /* The rest are seen as the studio's "From above" shows them. */
    const double y = weald_world_ground_height(bench->world, bench->x, bench->z);
    const weald_camera above = {
        {bench->x, y + 48, bench->z + 32}, {bench->x, y, bench->z}, camera.fov};
    if (!weald_view_set_camera(bench->view, &above, &bench->error)) {
        return false;
    }
    time_drag(bench, name, "grass mask", mow);
    time_drag(bench, name, "layer mask", clear_layer);
    time_drag(bench, name, "height", raise_land);
    time_drag(bench, name, "river point", drag_river);
    return true;
}

int main(int count, char **names) {
    weald_error error;
    Headless *headless = headless_create(1280, 720, NULL, &error);
    bool ok = headless != NULL;
    for (int i = 1; ok && i < count; i++) {
        Bench bench = {.target = headless_target(headless)};
        ok = time_source(&bench, names[i]);
        error = bench.error;
        weald_view_destroy(bench.view);
        weald_world_destroy(bench.world);
        weald_source_destroy(bench.source);
    }
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    headless_destroy(headless);
    return !ok;
}
