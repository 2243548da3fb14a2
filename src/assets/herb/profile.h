/* The outline of a part, as its width at each row of vertices. */
#pragma once

#include "assets/herb/herb_def.h"

/* Ends with NULL. */
extern const char *const herb_outline_names[];

typedef struct ProfilePoint {
    float along, width; /* shares of the part's length and width */
} ProfilePoint;

typedef struct Profile {
    ProfilePoint points[MAX_SURFACE_SIDE];
    int count; /* 0 for a part that is not drawn, and otherwise at least 2 */
} Profile;

/* A part's outline with the rows that it has at one level of detail. */
Profile profile_of_part(const HerbPartDef *part, int level);

/* The greatest width that it has so far along, or 0 past its ends. */
float profile_width_at(const Profile *profile, float along);
