#include "app/gesture.h"

#include "base/scalar.h"

#define CLICK_PIXELS 6.0
#define CLICK_SECONDS 0.7

/* A press that has once strayed stays a drag, even if it comes back. */
static Gesture move(Pointer *pointer, const weald_event *event) {
    const Gesture drag = {GESTURE_DRAG, event->x - pointer->x, event->y - pointer->y};
    if (!pointer->dragging && square(drag.dx) + square(drag.dy) <= square(CLICK_PIXELS)) {
        return (Gesture){.kind = GESTURE_NONE};
    }
    pointer->dragging = true;
    pointer->x = event->x;
    pointer->y = event->y;
    return drag;
}

Gesture pointer_follow(Pointer *pointer, const weald_event *event) {
    if (event->kind == WEALD_EVENT_PRESS) {
        *pointer = (Pointer){.down = true, .press = *event, .x = event->x, .y = event->y};
        return (Gesture){.kind = GESTURE_NONE};
    }
    if (!pointer->down || event->kind == WEALD_EVENT_CANCEL) {
        pointer->down = false;
        return (Gesture){.kind = GESTURE_NONE};
    }
    Gesture gesture = move(pointer, event);
    if (event->kind == WEALD_EVENT_RELEASE) {
        pointer->down = false;
        const bool brief = event->seconds - pointer->press.seconds <= CLICK_SECONDS;
        if (brief && !pointer->dragging && !pointer->press.secondary) {
            gesture.kind = GESTURE_CLICK;
        }
    }
    return gesture;
}
