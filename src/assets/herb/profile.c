#include "assets/herb/profile.h"

#include <assert.h>
#include <string.h>

#define STEM_TOP_WIDTH 0.65f
#define MOST_WIDENING 1.5f /* of a blade that has lost rows, to keep its area */
#define GAP_WEIGHT 0.1f    /* how much a long gap between rows counts, beside a lost corner */
#define OUTLINE_POINTS 7

const char *const herb_outline_names[] = {
    "strap", "lance", "ovate", "heart", "round", "ray",     "bell",
    "cup",   "pea",   "ball",  "dome",  "cone",  "spindle", NULL,
};

/* In the order of their names. */
static const ProfilePoint outlines[][OUTLINE_POINTS] = {
    {{0, 0.7f}, {0.15f, 0.88f}, {0.3f, 1}, {0.55f, 1}, {0.72f, 0.8f}, {0.87f, 0.5f}, {1, 0}},
    {{0, 0.2f}, {0.15f, 0.6f}, {0.3f, 0.88f}, {0.45f, 1}, {0.65f, 0.78f}, {0.85f, 0.38f}, {1, 0}},
    {{0, 0}, {0.1f, 0.55f}, {0.25f, 0.9f}, {0.42f, 1}, {0.65f, 0.8f}, {0.85f, 0.42f}, {1, 0}},
    {{0.05f, 0}, {-0.08f, 0.5f}, {0.05f, 0.9f}, {0.25f, 1}, {0.55f, 0.75f}, {0.8f, 0.3f}, {1, 0}},
    {{0, 0}, {0.15f, 0.4f}, {0.3f, 0.7f}, {0.5f, 0.9f}, {0.72f, 1}, {0.88f, 0.8f}, {1, 0.55f}},
    {{0, 0.4f}, {0.2f, 0.6f}, {0.4f, 0.78f}, {0.55f, 0.9f}, {0.7f, 1}, {0.88f, 0.75f}, {1, 0.45f}},
    {{0, 0}, {0.06f, 0.5f}, {0.2f, 0.72f}, {0.45f, 0.76f}, {0.7f, 0.74f}, {0.88f, 0.82f}, {1, 1}},
    {{0, 0}, {0.03f, 0.3f}, {0.13f, 0.55f}, {0.3f, 0.75f}, {0.5f, 0.88f}, {0.75f, 0.96f}, {1, 1}},
    {{0, 0}, {0.2f, 0.3f}, {0.4f, 0.6f}, {0.55f, 0.82f}, {0.72f, 1}, {0.9f, 0.6f}, {1, 0}},
    {{0, 0}, {0.07f, 0.5f}, {0.25f, 0.87f}, {0.5f, 1}, {0.75f, 0.87f}, {0.93f, 0.5f}, {1, 0}},
    {{0, 1}, {0.26f, 0.97f}, {0.5f, 0.87f}, {0.71f, 0.71f}, {0.87f, 0.5f}, {0.97f, 0.26f}, {1, 0}},
    {{0, 1}, {0.17f, 0.83f}, {0.33f, 0.67f}, {0.5f, 0.5f}, {0.67f, 0.33f}, {0.83f, 0.17f}, {1, 0}},
    {{0, 0}, {0.1f, 0.6f}, {0.22f, 1}, {0.4f, 0.9f}, {0.6f, 0.65f}, {0.8f, 0.35f}, {1, 0}},
};

static_assert(COUNT_OF(outlines) == COUNT_OF(herb_outline_names) - 1, "each has a name");

/* With no rows to spare, a flat stem is one triangle. */
static Profile stem_profile(int rows, int sides) {
    Profile profile = {.count = rows};
    const float top = rows == 2 && sides == 2 ? 0.0f : STEM_TOP_WIDTH;
    for (int row = 0; row < rows; row++) {
        const float along = (float)row / (float)(rows - 1);
        profile.points[row] = (ProfilePoint){along, lerpf(1.0f, top, along)};
    }
    return profile;
}

static Profile whole_outline(const HerbPartDef *part) {
    Profile profile = {.count = OUTLINE_POINTS};
    memcpy(profile.points, outlines[part->outline], sizeof outlines[0]);
    if (part->profile.count > 0) {
        profile.count = (int)part->profile.count;
        for (int i = 0; i < profile.count; i++) {
            const Point point = part->profile.items[i];
            profile.points[i] = (ProfilePoint){(float)point.x, (float)fabs(point.z)};
        }
    }
    return profile;
}

/* The area of the corner at a point, as in Visvalingam and Whyatt's simplification of lines. */
static float importance_of(const ProfilePoint *point) {
    const ProfilePoint before = {point[-1].along - point->along, point[-1].width - point->width};
    const ProfilePoint after = {point[1].along - point->along, point[1].width - point->width};
    return fabsf(before.along * after.width - before.width * after.along) +
           GAP_WEIGHT * fabsf(before.along * after.along);
}

static void drop_a_row(Profile *profile) {
    ProfilePoint *end = profile->points + profile->count;
    ProfilePoint *least = profile->points + 1;
    for (ProfilePoint *point = least; point + 1 < end; point++) {
        least = importance_of(point) < importance_of(least) ? point : least;
    }
    memmove(least, least + 1, (size_t)(end - least - 1) * sizeof *least);
    profile->count--;
}

static float gap_after(const ProfilePoint *point) {
    return fabsf(point[1].along - point->along);
}

static void split_longest_gap(Profile *profile) {
    ProfilePoint *end = profile->points + profile->count;
    ProfilePoint *longest = profile->points;
    for (ProfilePoint *point = longest; point + 1 < end; point++) {
        longest = gap_after(point) > gap_after(longest) ? point : longest;
    }
    memmove(longest + 2, longest + 1, (size_t)(end - longest - 1) * sizeof *longest);
    longest[1] = (ProfilePoint){0.5f * (longest[0].along + longest[2].along),
                                0.5f * (longest[0].width + longest[2].width)};
    profile->count++;
}

static float area_of(const Profile *profile) {
    float area = 0.0f;
    for (const ProfilePoint *point = profile->points; point + 1 < profile->points + profile->count;
         point++) {
        area += 0.5f * gap_after(point) * (point[0].width + point[1].width);
    }
    return area;
}

static void restore_area(Profile *profile, float wanted) {
    const float area = area_of(profile);
    const float widening = area > 0.0f ? clampf(wanted / area, 1.0f, MOST_WIDENING) : 1.0f;
    for (int i = 0; i < profile->count; i++) {
        profile->points[i].width *= widening;
    }
}

Profile profile_of_part(const HerbPartDef *part, int level) {
    if (part->rows[level] == 0) {
        return (Profile){0};
    }
    if (part->shape == SHAPE_STEM) {
        return stem_profile(MAX(part->rows[level], 2), part->sides[level]);
    }
    Profile profile = whole_outline(part);
    const float area = area_of(&profile);
    const bool has_two_points =
        profile.points[0].width == 0.0f && profile.points[profile.count - 1].width == 0.0f;
    const int rows = MAX(part->rows[level], has_two_points ? 3 : 2);
    while (profile.count > rows) {
        drop_a_row(&profile);
    }
    while (profile.count < rows) {
        split_longest_gap(&profile);
    }
    if (part->shape == SHAPE_BLADE) {
        restore_area(&profile, area);
    }
    return profile;
}

float profile_width_at(const Profile *profile, float along) {
    float width = 0.0f;
    for (const ProfilePoint *point = profile->points; point + 1 < profile->points + profile->count;
         point++) {
        const float gap = point[1].along - point->along;
        const float share = gap != 0.0f ? (along - point->along) / gap : -1.0f;
        if (share >= 0.0f && share <= 1.0f) {
            width = MAX(width, lerpf(point[0].width, point[1].width, share));
        }
    }
    return width;
}
