/* A herb's year: when it is above the ground, when it is green, and when it flowers or fruits. */
#pragma once

#include "assets/season/season.h"

typedef struct HerbCalendar {
    double grows[2], green[2], bloom[2]; /* spans of the year */
    uint32_t withered_color;
    uint32_t fresh_color; /* optional */
    double withered_height;
} HerbCalendar;

extern const ParamTable herb_calendar_table;

/* Each is a share, 0 to 1. */
typedef struct HerbSeason {
    float size, bloom;
    float withered, fresh;
    float withered_height;
    Vec3 withered_color, fresh_color; /* linear */
} HerbSeason;

HerbSeason herb_calendar_at(const HerbCalendar *calendar, double season);

/* The colour of a part of it, as in herb.vert. */
Vec3 herb_season_color(const HerbSeason *season, Vec3 color);
