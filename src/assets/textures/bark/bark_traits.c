#include "assets/textures/bark/bark_traits.h"

#include <assert.h>

// clang-format off
static const BarkTraits traits[SPECIES_COUNT] = {
    [SPECIES_OAK] = {
        .ridges = {.count = 14, .waves = 1, .weave = 0.15f, .stray = 1.1f, .crown = 0.36f,
                   .flank = 0.35f, .depth = 22, .plates = 5, .gap = 26, .shift = 0.1f,
                   .taper = 0.15f, .step = 7, .lift = 1, .ragged = 9, .tint = 0.55f},
        .flakes = {.noise = {40, 18, 4, 0.6f}, .layers = 2.5f, .thickness = 0.9f, .tint = 0.4f},
        .grain = {56, 22, 4, 0.75f}, .grain_relief = 1.3f, .grain_contrast = 0.2f,
        .mottle = {7, 4, 5, 0.8f},
        .faces = {0x7e705e, 0x968c7c}, .flank = 0x665442, .crevice = 0x34291f,
        .lichen = 0x9ea68c, .lichen_amount = 0.35f, .algae_amount = 0.28f,
    },
    [SPECIES_ASH] = {
        .ridges = {.count = 20, .waves = 1, .weave = 0.36f, .stray = 1.3f, .crown = 0.36f,
                   .flank = 0.42f, .depth = 13, .plates = 6, .gap = 6, .shift = 0.08f,
                   .step = 2.5f, .ragged = 5, .tint = 0.3f},
        .flakes = {.noise = {44, 26, 3, 0.6f}, .layers = 2, .thickness = 0.5f, .tint = 0.3f},
        .grain = {64, 28, 4, 0.8f}, .grain_relief = 0.7f, .grain_contrast = 0.15f,
        .mottle = {6, 4, 5, 0.8f},
        .faces = {0x8a8270, 0xa6a08e}, .flank = 0x70624e, .crevice = 0x443a2e,
        .lichen = 0xb2b698, .lichen_amount = 0.3f, .algae_amount = 0.2f,
    },
    [SPECIES_ASPEN] = {
        .flakes = {.noise = {7, 22, 5, 0.65f}, .layers = 2, .thickness = 0.2f, .tint = 0.2f},
        .marks = {
            {.count = 480, .width = 24, .height = 15, .ragged = 0.5f, .relief = 1,
             .opacity = 0.75f, .color = 0x4a483c},
            {.count = 110, .width = 110, .height = 5, .roundness = 1, .ragged = 0.7f, .relief = 0.6f,
             .opacity = 0.6f, .color = 0x666652},
            {.count = 10, .width = 110, .height = 32, .roundness = 0.3f, .droop = 0.3f,
             .ragged = 0.7f, .relief = 2.5f, .opacity = 0.85f, .color = 0x35322b},
        },
        .grain = {30, 50, 4, 0.85f}, .grain_relief = 0.25f, .grain_contrast = 0.09f,
        .mottle = {4, 7, 5, 0.7f},
        .faces = {0x9ea08c, 0xc2c2b0}, .algae_amount = 0.12f,
    },
    [SPECIES_BIRCH] = {
        .flakes = {.noise = {3, 20, 5, 0.6f}, .layers = 2, .thickness = 0.4f, .tint = 0.5f},
        .marks = {
            {.count = 620, .width = 56, .height = 4, .roundness = 1, .ragged = 0.3f,
             .relief = 0.5f, .opacity = 0.75f, .color = 0x54483e},
            {.count = 80, .width = 150, .height = 9, .roundness = 0.7f, .ragged = 1,
             .relief = 1, .opacity = 0.9f, .color = 0x38332e},
            {.count = 9, .width = 170, .height = 62, .droop = 0.45f, .ragged = 0.9f, .relief = -2.5f,
             .opacity = 1, .color = 0x302c28},
        },
        .grain = {22, 56, 4, 0.85f}, .grain_relief = 0.25f, .grain_contrast = 0.06f,
        .mottle = {3, 9, 5, 0.75f},
        .faces = {0xc4bcae, 0xdfdcd4}, .algae_amount = 0.1f,
    },
    [SPECIES_BEECH] = {
        .flakes = {.noise = {14, 16, 5, 0.7f}, .layers = 2, .thickness = 0.15f, .tint = 0.25f},
        .marks = {
            {.count = 500, .width = 12, .height = 4, .roundness = 1, .ragged = 0.3f, .relief = 0.5f,
             .opacity = 0.35f, .color = 0x5a564c},
            {.count = 60, .width = 190, .height = 6, .roundness = 1, .ragged = 0.8f, .relief = 0.8f,
             .opacity = 0.28f, .color = 0x5c5a50},
            {.count = 4, .width = 150, .height = 24, .roundness = 0.5f, .droop = 1.2f,
             .ragged = 0.8f, .relief = 2, .opacity = 0.55f, .color = 0x4c4940},
        },
        .grain = {26, 44, 4, 0.85f}, .grain_relief = 0.3f, .grain_contrast = 0.1f,
        .mottle = {7, 4, 5, 0.7f},
        .faces = {0x78766c, 0x96958c},
        .lichen = 0xa8ac9e, .lichen_amount = 0.35f, .algae_amount = 0.22f,
    },
    [SPECIES_WILLOW] = {
        .ridges = {.count = 14, .waves = 1, .weave = 0.33f, .stray = 1.4f, .crown = 0.36f,
                   .flank = 0.46f, .depth = 24, .plates = 6, .gap = 6, .shift = 0.1f, .step = 5,
                   .lift = 1, .ragged = 5, .tint = 0.4f},
        .flakes = {.noise = {56, 8, 4, 0.6f}, .layers = 2.5f, .thickness = 1, .tint = 0.45f},
        .grain = {56, 20, 4, 0.75f}, .grain_relief = 1, .grain_contrast = 0.18f,
        .mottle = {7, 3, 5, 0.8f},
        .faces = {0x80725e, 0x9a907e}, .flank = 0x6a563e, .crevice = 0x3a2e22,
        .lichen = 0xa6a678, .lichen_amount = 0.2f, .algae_amount = 0.2f,
    },
    [SPECIES_PINE] = {
        .ridges = {.count = 14, .waves = 2, .weave = 0.1f, .stray = 0.6f, .crown = 0.7f,
                   .flank = 0.27f, .depth = 10, .plates = 5, .gap = 22, .shift = 0.1f, .taper = 0.45f, .step = 3,
                   .ragged = 7, .tint = 0.6f},
        .flakes = {.noise = {22, 13, 4, 0.55f}, .layers = 3, .thickness = 2, .tint = 0.8f},
        .grain = {36, 26, 4, 0.7f}, .grain_relief = 0.6f, .grain_contrast = 0.15f,
        .mottle = {6, 4, 5, 0.7f},
        .faces = {0x827064, 0xa07858}, .flank = 0x7e5236, .crevice = 0x34261e,
        .lichen = 0x9c9a8a, .lichen_amount = 0.15f,
    },
    [SPECIES_SPRUCE] = {
        .ridges = {.count = 34, .waves = 5, .weave = 0.2f, .stray = 0.6f, .crown = 1.05f,
                   .flank = 0.3f, .depth = 4, .plates = 26, .gap = 5, .shift = 0.3f,
                   .taper = 0.8f, .step = 2,
                   .lift = 1.2f, .ragged = 6, .tint = 0.7f},
        .flakes = {.noise = {36, 30, 3, 0.6f}, .layers = 2, .thickness = 0.9f, .tint = 0.35f},
        .grain = {48, 40, 4, 0.75f}, .grain_relief = 0.6f, .grain_contrast = 0.15f,
        .mottle = {6, 4, 5, 0.7f},
        .faces = {0x785e4c, 0x8a7e72}, .flank = 0x6a4e3c, .crevice = 0x463428,
        .lichen = 0x9aa290, .lichen_amount = 0.25f, .algae_amount = 0.15f,
    },
    [SPECIES_HAZEL] = {
        .flakes = {.noise = {9, 12, 5, 0.7f}, .layers = 1.5f, .thickness = 0.25f, .tint = 0.3f},
        .marks = {
            {.count = 800, .width = 16, .height = 4.5f, .roundness = 1, .ragged = 0.2f,
             .relief = 0.7f, .opacity = 0.7f, .color = 0xc2ae8e},
            {.count = 40, .width = 90, .height = 10, .roundness = 0.8f, .ragged = 0.9f,
             .relief = 0.4f, .opacity = 0.4f, .color = 0xaa9c88},
        },
        .grain = {18, 56, 4, 0.8f}, .grain_relief = 0.15f, .grain_contrast = 0.12f,
        .mottle = {6, 5, 5, 0.7f},
        .faces = {0x7c5e46, 0x8a7c6a},
        .lichen = 0xa6a694, .lichen_amount = 0.12f, .algae_amount = 0.08f,
    },
    [SPECIES_JUNIPER] = {
        .ridges = {.count = 44, .waves = 2, .weave = 0.45f, .stray = 1, .crown = 0.85f,
                   .flank = 0.36f, .depth = 6, .plates = 4, .gap = -80, .shift = 0.3f, .taper = 1, .step = 4,
                   .lift = 2, .ragged = 4, .tint = 0.7f},
        .flakes = {.noise = {90, 4, 3, 0.6f}, .layers = 2, .thickness = 0.7f, .tint = 0.5f},
        .grain = {100, 7, 3, 0.85f}, .grain_relief = 0.6f, .grain_contrast = 0.25f,
        .mottle = {12, 2, 5, 0.7f},
        .faces = {0x80624c, 0x94887a}, .flank = 0x684834, .crevice = 0x3e2a20,
        .lichen = 0xa0a492, .lichen_amount = 0.1f,
    },
};
// clang-format on

const BarkTraits *bark_traits(Species species) {
    assert((unsigned)species < SPECIES_COUNT);
    return &traits[species];
}
