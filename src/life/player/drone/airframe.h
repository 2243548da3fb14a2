/* The drone's body: a quadcopter, 0.9 m across, modelled about its middle with its nose to +Z. */
#pragma once

#include "life/mesh/skinned_mesh.h"

#define ROTOR_COUNT 4

enum {
    AIRFRAME_HULL,
    AIRFRAME_GIMBAL,
    AIRFRAME_FIRST_ROTOR,
    AIRFRAME_BONE_COUNT = AIRFRAME_FIRST_ROTOR + ROTOR_COUNT
};

bool airframe_model(SkinnedMesh *mesh, weald_error *error);

/* `hull` places and turns the whole of it. The rotors spin with `seconds`. */
void airframe_pose(const Bone *hull, double seconds, Bone bones[AIRFRAME_BONE_COUNT]);
