/* The girl's limbs, and the putting together of all her parts. */
#include "life/player/girl/parts.h"

static const BodyMaterial knee_skin = {0xd08c7c, 50, 15};
static const BodyMaterial leather = {0x381a16, 0, 150};

static void model_arm(Modeller *modeller) {
    const Binding upper = ON(BONE_UPPER_ARM);
    const Binding fore = ON(BONE_FOREARM);
    const Binding elbow = BETWEEN(BONE_UPPER_ARM, BONE_FOREARM, 0.5f);
    const Ring arm[] = {
        {{ARM_X, 0.855f, 0}, 0.027f, 0.028f, &skin, upper, 0.4f, 0},
        {{ARM_X, 0.795f, 0}, 0.025f, 0.027f, &skin, upper, 0.15f, 0},
        {{ARM_X, ELBOW_Y, 0}, 0.024f, 0.027f, &skin, elbow, 0.1f, 0},
        {{ARM_X, 0.727f, 0}, 0.024f, 0.026f, &skin, fore, 0.1f, 0},
        {{ARM_X, 0.642f, 0}, 0.0155f, 0.018f, &skin, fore, 0.1f, 0},
        /* The hand, with its fingers together and a little curled. */
        {{ARM_X + 0.003f, 0.619f, 0}, 0.016f, 0.026f, &skin, fore, 0.1f, 0},
        {{ARM_X + 0.003f, 0.594f, 0}, 0.014f, 0.029f, &skin, fore, 0.1f, 0},
        {{ARM_X - 0.006f, 0.572f, 0}, 0.01f, 0.022f, &knee_skin, fore, 0.1f, 0},
        {{ARM_X - 0.013f, 0.564f, 0}, 0, 0.007f, &knee_skin, fore, 0.1f, 0},
    };
    const Ring thumb[] = {
        {{ARM_X, 0.631f, 0.008f}, 0.011f, 0.011f, &skin, fore, 0.1f, 0},
        {{ARM_X - 0.006f, 0.612f, 0.03f}, 0.009f, 0.009f, &skin, fore, 0.1f, 0},
        {{ARM_X - 0.011f, 0.598f, 0.037f}, 0.007f, 0.007f, &knee_skin, fore, 0.1f, 0},
        {{ARM_X - 0.013f, 0.592f, 0.039f}, 0, 0, &knee_skin, fore, 0.1f, 0},
    };
    model_loft(modeller, &(Loft){RINGS(arm), .sides = 10, .across = {1, 0, 0}});
    model_loft(modeller, &(Loft){RINGS(thumb), .sides = 5, .across = {1, 0, 0}});
}

static void model_leg(Modeller *modeller) {
    const Binding thigh = ON(BONE_THIGH);
    const Binding shin = ON(BONE_SHIN);
    const Binding knee = BETWEEN(BONE_THIGH, BONE_SHIN, 0.5f);
    const Ring leg[] = {
        {{LEG_X, 0.5f, 0}, 0.047f, 0.05f, &skin, thigh, 0.9f, 0},
        {{LEG_X, 0.375f, 0}, 0.039f, 0.041f, &skin, thigh, 0.5f, 0},
        {{LEG_X, KNEE_Y, 0.002f}, 0.036f, 0.04f, &knee_skin, knee, 0.35f, 0},
        {{LEG_X, 0.285f, -0.002f}, 0.034f, 0.036f, &skin, shin, 0.3f, 0},
        {{LEG_X, 0.232f, -0.005f}, 0.036f, 0.039f, &skin, shin, 0.25f, 0},
        /* The sock, turned down at the top. */
        {{LEG_X, 0.231f, -0.005f}, 0.04f, 0.043f, &cotton, shin, 0.25f, 0},
        {{LEG_X, 0.205f, -0.005f}, 0.039f, 0.042f, &cotton, shin, 0.25f, 0},
        {{LEG_X, 0.2f, -0.005f}, 0.035f, 0.038f, &cotton, shin, 0.4f, 0},
        {{LEG_X, 0.095f, -0.002f}, 0.024f, 0.026f, &cotton, shin, 0.3f, 0},
        {{LEG_X, 0.04f, 0.004f}, 0.026f, 0.036f, &cotton, ON(BONE_FOOT), 0.35f, 0},
    };
    model_loft(modeller, &(Loft){RINGS(leg), .sides = 9, .across = {1, 0, 0}});
}

/* Lofted from the heel to the toe. The sock's instep shows above it, under a strap. */
static void model_shoe(Modeller *modeller) {
    const Binding foot = ON(BONE_FOOT);
    const Ring shoe[] = {
        {{LEG_X, 0.025f, -0.04f}, 0, 0, &leather, foot, 0.3f, 0},
        {{LEG_X, 0.025f, -0.034f}, 0.022f, 0.022f, &leather, foot, 0.3f, 0},
        {{LEG_X, 0.025f, -0.012f}, 0.033f, 0.03f, &leather, foot, 0.3f, 0},
        {{LEG_X, 0.022f, 0.04f}, 0.036f, 0.026f, &leather, foot, 0.3f, 0},
        {{LEG_X, 0.02f, 0.08f}, 0.035f, 0.024f, &leather, foot, 0.3f, 0},
        {{LEG_X, 0.018f, 0.104f}, 0.024f, 0.018f, &leather, foot, 0.3f, 0},
        {{LEG_X, 0.016f, 0.114f}, 0, 0, &leather, foot, 0.3f, 0},
    };
    const Ring instep[] = {
        {{LEG_X, 0.052f, 0}, 0.024f, 0.024f, &cotton, foot, 0.3f, 0},
        {{LEG_X, 0.042f, 0.03f}, 0.027f, 0.022f, &cotton, foot, 0.3f, 0},
        {{LEG_X, 0.042f, 0.031f}, 0.032f, 0.025f, &leather, foot, 0.3f, 0},
        {{LEG_X, 0.038f, 0.044f}, 0.032f, 0.024f, &leather, foot, 0.3f, 0},
        {{LEG_X, 0.038f, 0.045f}, 0.027f, 0.02f, &cotton, foot, 0.3f, 0},
        {{LEG_X, 0.028f, 0.078f}, 0.018f, 0.014f, &cotton, foot, 0.3f, 0},
    };
    const Loft loft = {RINGS(shoe), .sides = 10, .across = {1, 0, 0}};
    model_rings(modeller, &loft);
    for (int i = 0; i < modeller->count; i++) {
        /* The sole is flat. */
        Vec3 *position = &modeller->vertices[i].position;
        position->y = position->y < 0.012f ? 0 : position->y;
    }
    model_surface(modeller, loft.sides, true);
    model_loft(modeller, &(Loft){RINGS(instep), .sides = 6, .across = {1, 0, 0}});
}

bool girl_model(SkinnedMesh *mesh, weald_error *error) {
    Modeller modeller = {
        .mesh = mesh, .error = error, .ok = true, .first_paired_bone = BONE_UPPER_ARM};
    model_head(&modeller);
    model_dress(&modeller);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        modeller.mirror = side == SIDE_RIGHT ? BONES_A_SIDE : 0;
        model_head_side(&modeller);
        model_dress_side(&modeller);
        model_arm(&modeller);
        model_leg(&modeller);
        model_shoe(&modeller);
    }
    return modeller.ok;
}
