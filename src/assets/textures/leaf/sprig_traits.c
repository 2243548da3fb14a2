#include "assets/textures/leaf/sprig_traits.h"

#include <assert.h>

// clang-format off
static const SprigTraits traits[SPECIES_COUNT] = {
    [SPECIES_OAK] = {
        .shoots = {
            {.longest = 0.88f, .radius = 0.008f, .bare = 0.88f, .color = 0x564a36},
            {.spacing = 0.1f, .first = 0.06f, .angle = 64, .curl = 10, .longest = 0.66f,
             .radius = 0.0048f, .bare = 0.66f, .color = 0x564a36},
            {.spacing = 0.045f, .first = 0.15f, .angle = 60, .curl = 8, .longest = 0.34f,
             .radius = 0.003f, .bare = 0.62f, .color = 0x5e5436},
        },
        .tuft_spacing = 0.2f, .zigzag = 13, .leaf_length = 0.118f, .leaf_spacing = 0.022f,
        .leaf_angle = 54, .stalk = 0.004f, .rosette = 5,
        .blade = {.width = 0.64f, .base_taper = 0.95f, .tip_taper = 0.55f, .veins = 3.8f,
                  .sweep = 0.5f, .lobes = 0.45f, .quilt = 0.5f},
        .cool = 0x4a7c36, .warm = 0x709232, .pale = 0x9cb45e,
    },
    [SPECIES_ASH] = {
        .shoots = {
            {.longest = 0.7f, .radius = 0.009f, .bare = 1, .color = 0x6c6a54},
            {.spacing = 0.23f, .first = 0.1f, .angle = 56, .curl = 20, .longest = 0.48f,
             .radius = 0.006f, .bare = 1, .paired = true, .color = 0x6c6a54},
            {.spacing = 0.13f, .first = 0.42f, .angle = 66, .curl = -14, .longest = 0.235f,
             .radius = 0.0025f, .bare = 0.22f, .paired = true, .color = 0x869a48},
        },
        .tuft_spacing = 0.11f, .zigzag = 2, .pinnate = true,
        .leaf_length = 0.094f, .leaf_spacing = 0.04f,
        .leaf_angle = 58, .stalk = 0.002f, .rosette = 1,
        .blade = {.width = 0.4f, .base_taper = 0.7f, .tip_taper = 0.85f, .point = 0.08f},
        .cool = 0x528a48, .warm = 0x7aa244, .pale = 0x9cbc66,
    },
    [SPECIES_ASPEN] = {
        .shoots = {
            {.longest = 0.88f, .radius = 0.007f, .bare = 0.75f, .color = 0x6e5e44},
            {.spacing = 0.11f, .first = 0.06f, .angle = 58, .curl = 18, .longest = 0.62f,
             .radius = 0.004f, .bare = 0.65f, .color = 0x74603e},
            {.spacing = 0.07f, .first = 0.2f, .angle = 54, .curl = 8, .longest = 0.28f,
             .radius = 0.003f, .bare = 0.7f, .color = 0x74603e},
        },
        .tuft_spacing = 0.22f, .zigzag = 7, .leaf_length = 0.098f, .leaf_spacing = 0.045f,
        .leaf_angle = 66, .stalk = 0.03f, .rosette = 3,
        .blade = {.width = 1.02f, .base_taper = 0.45f, .tip_taper = 0.58f, .point = 0.06f,
                  .heart = 0.04f, .veins = 4.5f, .sweep = 0.8f, .teeth = 0.03f,
                  .teeth_per_vein = 2.5f, .quilt = 0.25f},
        .cool = 0x588648, .warm = 0x7e9c3e, .pale = 0xacc284,
    },
    [SPECIES_BIRCH] = {
        .shoots = {
            {.longest = 0.9f, .radius = 0.005f, .bare = 0.15f, .color = 0x523a2e},
            {.spacing = 0.15f, .first = 0.04f, .angle = 58, .curl = 36, .longest = 0.68f,
             .radius = 0.0032f, .bare = 0.18f, .color = 0x5a3e2e},
            {.spacing = 0.15f, .first = 0.25f, .angle = 40, .curl = 24, .longest = 0.22f,
             .radius = 0.0022f, .bare = 0.3f, .color = 0x5a3e2e},
        },
        .tuft_spacing = 0.2f, .zigzag = 7, .leaf_length = 0.106f, .leaf_spacing = 0.032f,
        .leaf_angle = 44, .stalk = 0.018f, .hang = 0.15f, .rosette = 1,
        .blade = {.width = 0.8f, .base_taper = 0.55f, .tip_taper = 1.0f, .point = 0.06f,
                  .veins = 7, .sweep = 0.7f, .teeth = 0.04f, .teeth_per_vein = 2, .quilt = 0.4f},
        .cool = 0x5a8a36, .warm = 0x82a034, .pale = 0xaac262,
    },
    [SPECIES_BEECH] = {
        .shoots = {
            {.longest = 0.92f, .radius = 0.006f, .bare = 0.55f, .color = 0x5c4836},
            {.spacing = 0.15f, .first = 0.05f, .angle = 54, .curl = 8, .longest = 0.74f,
             .radius = 0.0038f, .bare = 0.3f, .color = 0x644c36},
            {.spacing = 0.08f, .first = 0.2f, .angle = 48, .curl = 6, .longest = 0.27f,
             .radius = 0.0024f, .bare = 0.4f, .color = 0x644c36},
        },
        .tuft_spacing = 0.19f, .zigzag = 9, .leaf_length = 0.092f, .leaf_spacing = 0.024f,
        .leaf_angle = 48, .stalk = 0.005f, .rosette = 2,
        .blade = {.width = 0.64f, .base_taper = 0.62f, .tip_taper = 0.7f, .point = 0.07f,
                  .veins = 5, .sweep = 0.85f, .lobes = 0.06f, .quilt = 0.8f},
        .cool = 0x4a822c, .warm = 0x769a28, .pale = 0xa2be54,
    },
    [SPECIES_WILLOW] = {
        .shoots = {
            {.longest = 0.92f, .radius = 0.004f, .bare = 0.05f, .color = 0x968a3e},
            {.longest = 0.9f, .radius = 0.0025f, .bare = 0.2f, .color = 0x9a9442},
        },
        .strands = 4, .zigzag = 2, .leaf_length = 0.115f, .leaf_spacing = 0.016f, .leaf_angle = 24,
        .stalk = 0.003f, .hang = 0.3f, .rosette = 1,
        .blade = {.width = 0.235f, .base_taper = 0.6f, .tip_taper = 0.95f, .point = 0.04f},
        .cool = 0x628c48, .warm = 0x88a240, .pale = 0xacc28c,
    },
    [SPECIES_PINE] = {
        .shoots = {
            {.longest = 0.88f, .radius = 0.01f, .bare = 0.7f, .color = 0x685038},
            {.spacing = 0.25f, .first = 0.12f, .angle = 58, .curl = 20, .longest = 0.6f,
             .radius = 0.0065f, .bare = 0.55f, .paired = true, .color = 0x74583a},
            {.spacing = 0.17f, .first = 0.34f, .angle = 52, .curl = 14, .longest = 0.25f,
             .radius = 0.0045f, .bare = 0.35f, .paired = true, .color = 0x74583a},
        },
        .tuft_spacing = 0.14f, .zigzag = 5, .needles = true,
        .leaf_length = 0.088f, .leaf_spacing = 0.0032f,
        .leaf_angle = 60, .rosette = 16, .needle_radius = 0.0037f,
        .cool = 0x3a6446, .warm = 0x587e3e, .pale = 0x7c9c52,
    },
    [SPECIES_SPRUCE] = {
        .shoots = {
            {.longest = 0.92f, .radius = 0.007f, .bare = 0.1f, .color = 0x6e5232},
            {.spacing = 0.165f, .first = 0.06f, .angle = 62, .curl = 12, .longest = 0.62f,
             .radius = 0.004f, .bare = 0.08f, .paired = true, .color = 0x7a6034},
            {.spacing = 0.06f, .first = 0.2f, .angle = 42, .curl = 6, .longest = 0.16f,
             .radius = 0.003f, .color = 0x7a6a36},
        },
        .zigzag = 2, .needles = true, .leaf_length = 0.042f, .leaf_spacing = 0.0055f,
        .leaf_angle = 54, .rosette = 6, .needle_radius = 0.0042f,
        .cool = 0x2c5434, .warm = 0x426a30, .pale = 0x7aa244,
    },
    [SPECIES_HAZEL] = {
        .shoots = {
            {.longest = 0.86f, .radius = 0.006f, .bare = 0.55f, .color = 0x72583a},
            {.spacing = 0.13f, .first = 0.06f, .angle = 60, .curl = 10, .longest = 0.62f,
             .radius = 0.004f, .bare = 0.4f, .color = 0x7a663c},
            {.spacing = 0.12f, .first = 0.25f, .angle = 50, .curl = 6, .longest = 0.24f,
             .radius = 0.003f, .bare = 0.5f, .color = 0x7a663c},
        },
        .tuft_spacing = 0.24f, .zigzag = 11, .leaf_length = 0.15f, .leaf_spacing = 0.065f,
        .leaf_angle = 58, .stalk = 0.014f, .rosette = 1,
        .blade = {.width = 0.88f, .base_taper = 0.52f, .tip_taper = 0.5f, .point = 0.11f,
                  .heart = 0.09f, .veins = 6.5f, .sweep = 0.75f, .lobes = 0.06f, .teeth = 0.028f,
                  .teeth_per_vein = 3, .quilt = 1},
        .cool = 0x528236, .warm = 0x769834, .pale = 0xa0ba60,
    },
    [SPECIES_JUNIPER] = {
        .shoots = {
            {.longest = 0.94f, .radius = 0.007f, .bare = 0.2f, .color = 0x684a36},
            {.spacing = 0.056f, .first = 0.05f, .angle = 62, .curl = 30, .longest = 0.62f,
             .radius = 0.004f, .bare = 0.1f, .color = 0x6e5838},
            {.spacing = 0.06f, .first = 0.16f, .angle = 40, .curl = 12, .longest = 0.19f,
             .radius = 0.003f, .color = 0x62703e},
        },
        .zigzag = 7, .needles = true, .leaf_length = 0.042f, .leaf_spacing = 0.011f,
        .leaf_angle = 46, .rosette = 3, .needle_radius = 0.0045f,
        .cool = 0x3c6850, .warm = 0x567c4a, .pale = 0x7ea272,
    },
};
// clang-format on

const SprigTraits *sprig_traits(Species species) {
    assert((unsigned)species < SPECIES_COUNT);
    return &traits[species];
}
