#include "assets/textures/species.h"

#include <stddef.h>

const char *const species_names[] = {"oak",  "ash",    "aspen", "birch",   "beech", "willow",
                                     "pine", "spruce", "hazel", "juniper", NULL};
