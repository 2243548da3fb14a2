/* The kinds of tree whose bark and leaves Weald can paint. */
#pragma once

typedef enum Species {
    SPECIES_OAK,
    SPECIES_ASH,
    SPECIES_ASPEN,
    SPECIES_BIRCH,
    SPECIES_BEECH,
    SPECIES_WILLOW,
    SPECIES_PINE,
    SPECIES_SPRUCE,
    SPECIES_HAZEL,
    SPECIES_JUNIPER,
    SPECIES_COUNT,
} Species;

/* In the order above, then NULL. */
extern const char *const species_names[];
