/* Tells a click from a drag. */
#pragma once

#include <weald/weald.h>

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_DRAG,
    GESTURE_CLICK, /* at the event's own place */
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    double dx, dy; /* of a drag since the last, pixels */
} Gesture;

/* Starts as all zeros. */
typedef struct Pointer {
    bool down;
    bool dragging;
    weald_event press;
    double x, y; /* up to where the drag has been reported */
} Pointer;

/* Takes a press, move, release or cancel. */
Gesture pointer_follow(Pointer *pointer, const weald_event *event);
