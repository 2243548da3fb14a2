/* Poses `player.model`, which takes the place of the body that the scene begins with. The result
 * places the middle of the model's base. */
#pragma once

#include "life/player/drone/flight.h"
#include "life/player/gait.h"

Plant user_model_walking(const World *world, const GaitPose *gait_pose);
Plant user_model_flying(const World *world, const Attitude *attitude);

static inline bool user_model_replaces(const World *world, PlayerKind kind) {
    return world->def.player.model && world->def.player.kind == (int)kind;
}
