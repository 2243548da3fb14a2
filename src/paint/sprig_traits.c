#include "paint/sprig_traits.h"

#include <assert.h>

// clang-format off
static const SprigTraits traits[SPECIES_COUNT] = {
    [SPECIES_OAK] = {
        .shoots = {
            {.longest = 0.78f, .radius = 0.007f, .bare = 0.25f, .color = 0x564a36},
            {.spacing = 0.105f, .first = 0.08f, .angle = 62, .curl = 15, .longest = 0.46f,
             .radius = 0.005f, .bare = 0.3f, .color = 0x5e5436},
        },
        .zigzag = 10, .leaf_length = 0.255f, .leaf_spacing = 0.1f, .leaf_angle = 55,
        .stalk = 0.012f, .rosette = 3,
        .blade = {.width = 0.64f, .base_taper = 0.95f, .tip_taper = 0.55f, .veins = 4.8f,
                  .sweep = 0.5f, .lobes = 0.5f, .quilt = 0.5f},
        .cool = 0x4a7c36, .warm = 0x709232, .pale = 0x9cb45e,
    },
    [SPECIES_ASH] = {
        .shoots = {
            {.longest = 0.56f, .radius = 0.009f, .bare = 1, .color = 0x6c6a54},
            {.spacing = 0.16f, .first = 0.2f, .angle = 66, .curl = 4, .longest = 0.42f,
             .radius = 0.0035f, .bare = 0.2f, .paired = true, .color = 0x869a48},
        },
        .zigzag = 2, .pinnate = true, .leaf_length = 0.165f, .leaf_spacing = 0.066f,
        .leaf_angle = 60, .stalk = 0.004f, .rosette = 1,
        .blade = {.width = 0.42f, .base_taper = 0.7f, .tip_taper = 0.85f, .point = 0.08f,
                  .veins = 7, .sweep = 1.0f, .teeth = 0.012f, .teeth_per_vein = 2, .quilt = 0.3f},
        .cool = 0x4c823c, .warm = 0x709836, .pale = 0x9cbc66,
    },
    [SPECIES_ASPEN] = {
        .shoots = {
            {.longest = 0.82f, .radius = 0.007f, .bare = 0.2f, .color = 0x6e5e44},
            {.spacing = 0.11f, .first = 0.08f, .angle = 56, .curl = 22, .longest = 0.42f,
             .radius = 0.004f, .bare = 0.3f, .color = 0x74603e},
        },
        .zigzag = 7, .leaf_length = 0.158f, .leaf_spacing = 0.08f, .leaf_angle = 60,
        .stalk = 0.06f, .rosette = 2,
        .blade = {.width = 1.02f, .base_taper = 0.45f, .tip_taper = 0.58f, .point = 0.06f,
                  .heart = 0.04f, .veins = 4.5f, .sweep = 0.8f, .teeth = 0.03f,
                  .teeth_per_vein = 2.5f, .quilt = 0.25f},
        .cool = 0x588648, .warm = 0x7e9c3e, .pale = 0xacc284,
    },
    [SPECIES_BIRCH] = {
        .shoots = {
            {.longest = 0.86f, .radius = 0.005f, .bare = 0.15f, .color = 0x523a2e},
            {.spacing = 0.09f, .first = 0.06f, .angle = 62, .curl = 32, .longest = 0.6f,
             .radius = 0.0035f, .bare = 0.2f, .color = 0x5a3e2e},
        },
        .zigzag = 7, .leaf_length = 0.176f, .leaf_spacing = 0.07f, .leaf_angle = 48,
        .stalk = 0.03f, .hang = 0.15f, .rosette = 1,
        .blade = {.width = 0.8f, .base_taper = 0.55f, .tip_taper = 1.0f, .point = 0.06f,
                  .veins = 7, .sweep = 0.7f, .teeth = 0.04f, .teeth_per_vein = 2, .quilt = 0.4f},
        .cool = 0x5a8a36, .warm = 0x82a034, .pale = 0xaac262,
    },
    [SPECIES_BEECH] = {
        .shoots = {
            {.longest = 0.8f, .radius = 0.006f, .bare = 0.2f, .color = 0x5c4836},
            {.spacing = 0.105f, .first = 0.07f, .angle = 60, .curl = 14, .longest = 0.52f,
             .radius = 0.004f, .bare = 0.25f, .color = 0x644c36},
        },
        .zigzag = 11, .leaf_length = 0.215f, .leaf_spacing = 0.068f, .leaf_angle = 52,
        .stalk = 0.014f, .rosette = 1,
        .blade = {.width = 0.64f, .base_taper = 0.62f, .tip_taper = 0.7f, .point = 0.07f,
                  .veins = 8, .sweep = 0.85f, .lobes = 0.06f, .quilt = 0.8f},
        .cool = 0x4a822c, .warm = 0x769a28, .pale = 0xa2be54,
    },
    [SPECIES_WILLOW] = {
        .shoots = {
            {.longest = 0.8f, .radius = 0.0045f, .bare = 0.1f, .color = 0x968a3e},
            {.spacing = 0.08f, .first = 0.03f, .angle = 56, .curl = 54, .longest = 0.68f,
             .radius = 0.003f, .bare = 0.15f, .color = 0x9a9442},
        },
        .zigzag = 2, .leaf_length = 0.215f, .leaf_spacing = 0.048f, .leaf_angle = 36,
        .stalk = 0.006f, .hang = 0.45f, .rosette = 1,
        .blade = {.width = 0.235f, .base_taper = 0.6f, .tip_taper = 0.95f, .point = 0.04f},
        .cool = 0x628c48, .warm = 0x88a240, .pale = 0xacc28c,
    },
    [SPECIES_PINE] = {
        .shoots = {
            {.longest = 0.80f, .radius = 0.011f, .bare = 0.4f, .color = 0x685038},
            {.spacing = 0.19f, .first = 0.1f, .angle = 68, .curl = 26, .longest = 0.56f,
             .radius = 0.008f, .bare = 0.3f, .paired = true, .color = 0x74583a},
        },
        .zigzag = 4, .needles = true, .leaf_length = 0.15f, .leaf_spacing = 0.004f,
        .leaf_angle = 60, .rosette = 22, .needle_radius = 0.004f,
        .cool = 0x3a6446, .warm = 0x587e3e, .pale = 0x7c9c52,
    },
    [SPECIES_SPRUCE] = {
        .shoots = {
            {.longest = 0.92f, .radius = 0.007f, .bare = 0.1f, .color = 0x6e5232},
            {.spacing = 0.125f, .first = 0.07f, .angle = 66, .curl = 14, .longest = 0.57f,
             .radius = 0.004f, .bare = 0.08f, .paired = true, .color = 0x7a6034},
            {.spacing = 0.075f, .first = 0.22f, .angle = 44, .curl = 6, .longest = 0.17f,
             .radius = 0.003f, .color = 0x7a6a36},
        },
        .zigzag = 2, .needles = true, .leaf_length = 0.054f, .leaf_spacing = 0.007f,
        .leaf_angle = 54, .rosette = 6, .needle_radius = 0.0047f,
        .cool = 0x2c5434, .warm = 0x426a30, .pale = 0x7aa244,
    },
    [SPECIES_HAZEL] = {
        .shoots = {
            {.longest = 0.76f, .radius = 0.007f, .bare = 0.25f, .color = 0x72583a},
            {.spacing = 0.105f, .first = 0.08f, .angle = 64, .curl = 12, .longest = 0.48f,
             .radius = 0.0045f, .bare = 0.35f, .color = 0x7a663c},
        },
        .zigzag = 11, .leaf_length = 0.225f, .leaf_spacing = 0.085f, .leaf_angle = 58,
        .stalk = 0.022f, .rosette = 1,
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
