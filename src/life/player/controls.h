/* What a player asks for, in the world's terms, and the fixed step on which it is obeyed. */
#pragma once

#include <stdbool.h>

#include "life/plane.h"

#define LIFE_RATE 60 /* steps a second */
#define LIFE_STEP (1.0 / LIFE_RATE)

/* All zeros asks for nothing. The walker heeds only `steering`. */
typedef struct Controls {
    Point steering; /* the way to go, of length 0 to 1 */
    Point facing;   /* the way to look meanwhile */
    double climb;   /* -1 to 1 */
    double boost;   /* 0 to 1 */
} Controls;

static inline bool controls_are_pushed(const Controls *controls) {
    return point_length(controls->steering) > 0 || controls->climb != 0;
}
