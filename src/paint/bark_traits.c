#include "paint/bark_traits.h"

#include <assert.h>

// clang-format off
static const BarkTraits traits[SPECIES_COUNT] = {
    [SPECIES_OAK] = {
        .cracks = {
            {.across = 17, .down = 4, .disorder = 0.9f, .width = 0.5f, .depth = 13, .healed = 0.15f,
             .step = 3, .tint = 0.3f, .shade = 1},
            {.across = 22, .down = 20, .disorder = 1, .width = 0.13f, .depth = 2, .healed = 0.5f,
             .step = 2.5f, .lift = 1.5f, .tint = 0.4f, .shade = 0.55f},
        },
        .wander = 10,
        .grain = {56, 22, 4, 0.75f}, .grain_relief = 1.3f, .grain_contrast = 0.2f,
        .mottle = {7, 4, 5, 0.8f},
        .faces = {0x786a58, 0x928a78}, .flank = 0x5e4c3a, .crevice = 0x2a2119,
        .lichen = 0x9ea68c, .lichen_amount = 0.35f, .algae_amount = 0.35f,
    },
    [SPECIES_ASH] = {
        .cracks = {
            {.across = 24, .down = 8, .disorder = 0.6f, .width = 0.55f, .depth = 7, .healed = 0.15f,
             .step = 1, .tint = 0.2f, .shade = 0.85f},
            {.across = 26, .down = 34, .disorder = 1, .width = 0.14f, .depth = 0.8f, .healed = 0.7f,
             .step = 0.8f, .tint = 0.25f, .shade = 0.4f},
        },
        .wander = 7,
        .grain = {64, 28, 4, 0.8f}, .grain_relief = 0.7f, .grain_contrast = 0.15f,
        .mottle = {6, 4, 5, 0.8f},
        .faces = {0x8a8270, 0xa6a08e}, .flank = 0x70624e, .crevice = 0x382f25,
        .lichen = 0xb2b698, .lichen_amount = 0.3f, .algae_amount = 0.2f,
    },
    [SPECIES_ASPEN] = {
        .wander = 4,
        .marks = {
            {.count = 420, .width = 20, .height = 15, .ragged = 0.5f, .relief = 1,
             .opacity = 0.8f, .color = 0x4a483c},
            {.count = 110, .width = 80, .height = 5, .roundness = 1, .ragged = 0.7f, .relief = 0.6f,
             .opacity = 0.5f, .color = 0x666652},
            {.count = 7, .width = 130, .height = 52, .roundness = 0.3f, .droop = 0.3f,
             .ragged = 0.7f, .relief = 2.5f, .opacity = 0.95f, .color = 0x35322b},
        },
        .grain = {20, 52, 4, 0.8f}, .grain_relief = 0.25f, .grain_contrast = 0.06f,
        .mottle = {4, 7, 5, 0.7f},
        .faces = {0x9ca284, 0xc0c2aa}, .algae_amount = 0.12f,
    },
    [SPECIES_BIRCH] = {
        .cracks = {
            {.across = 3, .down = 22, .disorder = 1, .width = 0.08f, .depth = 0.3f, .healed = 0.7f,
             .step = 0.5f, .tint = 0.6f, .shade = 0.3f},
        },
        .wander = 4,
        .marks = {
            {.count = 620, .width = 46, .height = 4.5f, .roundness = 1, .ragged = 0.3f,
             .relief = 0.5f, .opacity = 0.75f, .color = 0x54483e},
            {.count = 40, .width = 130, .height = 16, .roundness = 0.7f, .ragged = 0.95f,
             .relief = 1, .opacity = 0.9f, .color = 0x38332e},
            {.count = 7, .width = 170, .height = 76, .droop = 0.45f, .ragged = 0.9f, .relief = -2.5f,
             .opacity = 1, .color = 0x2a2724},
        },
        .grain = {14, 60, 4, 0.8f}, .grain_relief = 0.25f, .grain_contrast = 0.05f,
        .mottle = {3, 9, 5, 0.75f},
        .faces = {0xc6bcac, 0xe4e1d8}, .flank = 0xa8947c, .crevice = 0x6a5846, .algae_amount = 0.1f,
    },
    [SPECIES_BEECH] = {
        .wander = 6,
        .marks = {
            {.count = 500, .width = 12, .height = 4, .roundness = 1, .ragged = 0.3f, .relief = 0.5f,
             .opacity = 0.35f, .color = 0x5a564c},
            {.count = 60, .width = 190, .height = 6, .roundness = 1, .ragged = 0.8f, .relief = 0.8f,
             .opacity = 0.28f, .color = 0x5c5a50},
            {.count = 4, .width = 150, .height = 24, .roundness = 0.5f, .droop = 1.2f,
             .ragged = 0.8f, .relief = 2, .opacity = 0.55f, .color = 0x4c4940},
        },
        .grain = {26, 44, 4, 0.85f}, .grain_relief = 0.3f, .grain_contrast = 0.08f,
        .mottle = {7, 4, 5, 0.7f},
        .faces = {0x78766c, 0x96958c},
        .lichen = 0xa8ac9e, .lichen_amount = 0.45f, .algae_amount = 0.35f,
    },
    [SPECIES_WILLOW] = {
        .cracks = {
            {.across = 14, .down = 2, .disorder = 0.8f, .width = 0.8f, .depth = 19, .healed = 0.1f,
             .step = 4, .tint = 0.3f, .shade = 1},
            {.across = 48, .down = 6, .disorder = 1, .width = 0.4f, .depth = 2.2f, .healed = 0.4f,
             .step = 1.5f, .tint = 0.35f, .shade = 0.45f},
        },
        .wander = 20,
        .grain = {64, 14, 4, 0.8f}, .grain_relief = 1, .grain_contrast = 0.18f,
        .mottle = {7, 3, 5, 0.8f},
        .faces = {0x82725a, 0x9e927c}, .flank = 0x6a563e, .crevice = 0x30261b,
        .lichen = 0xa6a678, .lichen_amount = 0.2f, .algae_amount = 0.35f,
    },
    [SPECIES_PINE] = {
        .cracks = {
            {.across = 10, .down = 4, .disorder = 1, .width = 0.26f, .depth = 10, .healed = 0.2f,
             .step = 3, .tint = 0.4f, .shade = 1},
            {.across = 26, .down = 18, .disorder = 1, .width = 0.1f, .depth = 0.7f, .healed = 0.45f,
             .step = 2.2f, .lift = 1.5f, .tint = 0.7f, .shade = 0.4f},
        },
        .wander = 12,
        .grain = {36, 20, 4, 0.7f}, .grain_relief = 0.9f, .grain_contrast = 0.15f,
        .mottle = {6, 4, 5, 0.7f},
        .faces = {0x8a7262, 0xb87c50}, .flank = 0x74482e, .crevice = 0x2e211a,
        .lichen = 0x9c9a8a, .lichen_amount = 0.15f,
    },
    [SPECIES_SPRUCE] = {
        .cracks = {
            {.across = 13, .down = 6, .disorder = 1, .width = 0.2f, .depth = 3, .healed = 0.7f,
             .step = 1, .tint = 0.15f, .shade = 0.7f},
            {.across = 36, .down = 28, .disorder = 1, .width = 0.2f, .depth = 1.2f, .healed = 0.35f,
             .step = 1.6f, .lift = 3, .tint = 0.6f, .shade = 0.65f},
        },
        .wander = 9,
        .grain = {48, 40, 4, 0.75f}, .grain_relief = 0.6f, .grain_contrast = 0.15f,
        .mottle = {6, 4, 5, 0.7f},
        .faces = {0x7a5c48, 0x8c7e70}, .flank = 0x5c4232, .crevice = 0x30241c,
        .lichen = 0x9aa290, .lichen_amount = 0.25f, .algae_amount = 0.15f,
    },
    [SPECIES_HAZEL] = {
        .cracks = {
            {.across = 16, .down = 4, .disorder = 1, .width = 0.06f, .depth = 0.4f, .healed = 0.85f,
             .step = 0.2f, .tint = 0.15f, .shade = 0.4f},
        },
        .wander = 5,
        .marks = {
            {.count = 800, .width = 16, .height = 4.5f, .roundness = 1, .ragged = 0.2f,
             .relief = 0.7f, .opacity = 0.7f, .color = 0xc2ae8e},
            {.count = 40, .width = 90, .height = 10, .roundness = 0.8f, .ragged = 0.9f,
             .relief = 0.4f, .opacity = 0.4f, .color = 0xaa9c88},
        },
        .grain = {18, 56, 4, 0.8f}, .grain_relief = 0.15f, .grain_contrast = 0.09f,
        .mottle = {6, 5, 5, 0.7f},
        .faces = {0x865e40, 0x90806a}, .flank = 0x6c5038, .crevice = 0x463424,
        .lichen = 0xa6a694, .lichen_amount = 0.22f, .algae_amount = 0.15f,
    },
    [SPECIES_JUNIPER] = {
        .cracks = {
            {.across = 24, .down = 2, .disorder = 1, .width = 0.35f, .depth = 5, .healed = 0.3f,
             .step = 4, .lift = 5, .tint = 0.6f, .shade = 0.95f},
            {.across = 72, .down = 4, .disorder = 1, .width = 0.4f, .depth = 1.2f, .healed = 0.4f,
             .step = 1.4f, .lift = 2, .tint = 0.55f, .shade = 0.5f},
        },
        .wander = 12,
        .grain = {100, 7, 3, 0.85f}, .grain_relief = 0.6f, .grain_contrast = 0.2f,
        .mottle = {12, 2, 5, 0.7f},
        .faces = {0x845e46, 0x988a7c}, .flank = 0x6c422e, .crevice = 0x322018,
        .lichen = 0xa0a492, .lichen_amount = 0.1f,
    },
};
// clang-format on

const BarkTraits *bark_traits(Species species) {
    assert((unsigned)species < SPECIES_COUNT);
    return &traits[species];
}
