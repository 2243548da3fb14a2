#include "render/quality.h"

static const Quality qualities[] = {
    [WEALD_QUALITY_LOW] = {.samples = 2,
                           .shadow_size = 1024,
                           .cascade_count = 2,
                           .cascade_ends = {20.0f, 100.0f},
                           .grass_full = 6.0f,
                           .grass_reach = 60.0f,
                           .detail = 0.6f},
    [WEALD_QUALITY_MEDIUM] = {.samples = 4,
                              .shadow_size = 1024,
                              .cascade_count = 3,
                              .cascade_ends = {11.0f, 36.0f, 130.0f},
                              .grass_full = 10.0f,
                              .grass_reach = 90.0f,
                              .detail = 1.0f},
    [WEALD_QUALITY_HIGH] = {.samples = 4,
                            .shadow_size = 2048,
                            .cascade_count = 3,
                            .cascade_ends = {14.0f, 48.0f, 200.0f},
                            .grass_full = 18.0f,
                            .grass_reach = 140.0f,
                            .detail = 1.8f},
};

const Quality *quality_of(weald_quality level) {
    return &qualities[level];
}
