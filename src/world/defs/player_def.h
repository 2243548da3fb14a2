/* Who moves through a scene. */
#pragma once

#include "settings/param.h"

typedef enum PlayerKind {
    PLAYER_NONE,
    PLAYER_WALKER,
    PLAYER_DRONE,
} PlayerKind;

typedef struct PlayerDef {
    int kind;        /* PlayerKind */
    Model *model;    /* optional: in place of the body of `kind` */
    double start[2]; /* x, z */
    double goal[2];  /* optional: where she heads at once; the key is `goto` */
    double heading;  /* degrees from +Z toward +X, at the start */
    double height;   /* optional: of the drone over the ground at the start, m */
    double speed;    /* on foot, m/s */
    double range;    /* she stays within so many metres of the origin; 0 is anywhere */
} PlayerDef;

extern const ParamTable player_table;
