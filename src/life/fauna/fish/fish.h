/* A fish is modelled one unit long, facing +Z, with its nose at z = 0.4. */
#pragma once

#include "life/fauna/population.h"

#define FISH_BONE_COUNT 6 /* along its spine, from the head */
#define FISH_JOINT_GAP 0.16f

/* Where a bone hinges on the one before it. */
static inline float fish_joint_z(int bone) {
    return 0.32f - FISH_JOINT_GAP * (float)bone;
}

void fish_model(Modeller *modeller, const Creature *fish);
