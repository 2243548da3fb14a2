#include "render/quality.h"

static const Quality qualities[] = {
    [WEALD_QUALITY_LOW] = {.samples = 2,
                           .shadow_size = 1024,
                           .cascade_count = 3,
                           .cascade_ends = {22.0f, 110.0f, 700.0f},
                           .near_shadow_level = 2,
                           .impostor_size = 128,
                           .dome_size = 384,
                           .shaft_steps = 0,
                           .mirror_shrink = 4,
                           .grass_full = 6.0f,
                           .grass_reach = 60.0f,
                           .detail = 0.6f},
    [WEALD_QUALITY_MEDIUM] = {.samples = 4,
                              .shadow_size = 1024,
                              .cascade_count = 4,
                              .cascade_ends = {11.0f, 38.0f, 140.0f, 800.0f},
                              .near_shadow_level = 2,
                              .impostor_size = 192,
                              .dome_size = 512,
                              .shaft_steps = 12,
                              .mirror_shrink = 3,
                              .grass_full = 10.0f,
                              .grass_reach = 90.0f,
                              .detail = 1.0f},
    [WEALD_QUALITY_HIGH] = {.samples = 4,
                            .shadow_size = 2048,
                            .cascade_count = 4,
                            .cascade_ends = {16.0f, 64.0f, 220.0f, 1000.0f},
                            .near_shadow_level = 1,
                            .impostor_size = 256,
                            .dome_size = 768,
                            .shaft_steps = 24,
                            .mirror_shrink = 2,
                            .grass_full = 18.0f,
                            .grass_reach = 140.0f,
                            .detail = 1.5f},
};

const Quality *quality_of(weald_quality level) {
    return &qualities[level];
}
