/* What web/studio/tools/tool-engine.ts calls. Each edit changes the draft. */
#include <string.h>

#include "platform/browser/viewer.h"

/* The stroke's six numbers, and then the brush's height, are in the viewer's numbers. `target` may
 * be NULL. */
EXPORTED bool studio_stroke(Viewer *viewer, weald_brush_kind kind, const char *target) {
    const double *numbers = viewer->numbers;
    const weald_stroke stroke = {
        {numbers[0], numbers[1]}, {numbers[2], numbers[3]}, numbers[4], numbers[5]};
    const weald_brush brush = {kind, target, numbers[6]};
    return weald_source_brush(viewer->draft, viewer->world, &brush, &stroke, &viewer->error);
}

EXPORTED void studio_set_dragging(Viewer *viewer, bool is_dragging) {
    weald_view_set_dragging(viewer->view, is_dragging);
}

EXPORTED bool studio_is_catching_up(const Viewer *viewer) {
    return weald_view_is_catching_up(viewer->view);
}

EXPORTED bool studio_end_drag(Viewer *viewer) {
    return weald_source_end_drag(viewer->draft, &viewer->error);
}

/* Writes the name of the plant's layer, if there is one, and gives the rest as numbers. */
EXPORTED bool studio_pick_plant(Viewer *viewer, double width, double height, double x, double y) {
    const weald_sink sink = viewer_output_sink(viewer);
    weald_picked_tree plant;
    if (!weald_view_pick_tree(viewer->view, (double[]){width, height}, (double[]){x, y}, &plant,
                              &viewer->error)) {
        return false;
    }
    const double numbers[] = {plant.x, plant.z, plant.height, plant.radius, plant.turn};
    memcpy(viewer->numbers, numbers, sizeof numbers);
    return !plant.layer || sink.write(sink.user, plant.layer, strlen(plant.layer), &viewer->error);
}

EXPORTED bool studio_remove_plant(Viewer *viewer, const char *layer, double x, double z) {
    const weald_picked_tree plant = {.layer = layer, .x = x, .z = z};
    return weald_source_remove_plant(viewer->draft, viewer->world, &plant, &viewer->error);
}

EXPORTED bool studio_move_plant(Viewer *viewer, const char *layer, double x, double z, double to_x,
                                double to_z, double turn) {
    const weald_picked_tree plant = {.layer = layer, .x = x, .z = z};
    return weald_source_move_plant(viewer->draft, viewer->world, &plant, (double[]){to_x, to_z},
                                   turn, &viewer->error);
}

/* Gives the branch and the share as numbers, and writes the lines' doubles to the output. */
EXPORTED bool studio_pick_limb(Viewer *viewer, double width, double height, double x, double y) {
    const weald_sink sink = viewer_output_sink(viewer);
    weald_picked_limb limb;
    if (!weald_view_pick_limb(viewer->view, (double[]){width, height}, (double[]){x, y}, &limb,
                              &viewer->error)) {
        return false;
    }
    viewer->numbers[0] = limb.branch;
    viewer->numbers[1] = limb.at;
    return limb.line_count == 0 ||
           sink.write(sink.user, limb.lines, limb.line_count * sizeof *limb.lines, &viewer->error);
}
