/* The walker's body: a small girl in a red dress. She is modelled standing on the origin, facing
 * +Z, with her left hand toward +X and her limbs straight down. Lengths are metres. */
#pragma once

#include "life/mesh/skinned_mesh.h"
#include "life/player/gait.h"

#define SKIRT_PANELS 8

typedef enum GirlBone {
    BONE_HIPS,
    BONE_CHEST,
    BONE_HEAD,
    BONE_EYES,
    BONE_SKIRT, /* the panel at her front; the others follow round by her left */
    /* Her left side. The same for her right come after these. */
    BONE_UPPER_ARM = BONE_SKIRT + SKIRT_PANELS,
    BONE_FOREARM,
    BONE_THIGH,
    BONE_SHIN,
    BONE_FOOT,
    BONE_PIGTAIL,
    BONE_PIGTAIL_TIP,
    BONE_RIGHT_SIDE,
} GirlBone;

#define BONES_A_SIDE (BONE_RIGHT_SIDE - BONE_UPPER_ARM)
#define GIRL_BONE_COUNT (BONE_RIGHT_SIDE + BONES_A_SIDE)

/* Where her joints are. */
#define LEG_X ((float)STANCE_HALF_WIDTH)
#define ANKLE_Y 0.06f
#define KNEE_Y 0.33f
#define HIP_Y 0.6f
#define TOE_Z 0.105f
#define WAIST_Y 0.745f
#define WAIST_RADIUS 0.082f
#define HEM_Y 0.41f
#define HEM_RADIUS 0.215f
#define ARM_X 0.105f
#define SHOULDER_Y 0.908f
#define ELBOW_Y 0.762f
#define NECK_Y 0.985f
#define HEAD_Y 1.096f
#define EYE_Y (HEAD_Y - 0.02f)
#define PIGTAIL_ROOT vec3(0.112f, HEAD_Y + 0.045f, -0.05f)
#define PIGTAIL_BEND vec3(0.185f, HEAD_Y - 0.03f, -0.066f)

/* Fills an empty mesh. */
bool girl_model(SkinnedMesh *mesh, weald_error *error);

/* Poses her on world axes, measured from `origin`. */
void girl_pose(const World *world, const GaitPose *gait_pose, DVec3 origin, double seconds,
               Bone bones[GIRL_BONE_COUNT]);
