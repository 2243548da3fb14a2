/* The one wind: a mean flow, with gusts and eddies that it carries along. The pattern is a small
 * repeating table, under broad surges that cross whole hillsides. wind.glsl reads both in the same
 * way as wind_at(). */
#pragma once

#include "base/easing.h"
#include "settings/param.h"

#define WIND_TABLE_SIZE 128 /* texels along each side */
#define WIND_PERIOD 192.0   /* m of ground that the table covers */
#define SURGE_TABLES 8      /* the surges repeat after so many tables */

typedef struct WindDef {
    double speed;     /* m/s */
    double direction; /* degrees from +Z toward +X; the wind blows toward it */
    double gust;      /* how far the speed strays from the mean, as a share of it */
    double strength;  /* scales how far plants bend */
} WindDef;

extern const ParamTable wind_table;

typedef struct Wind {
    /* The def's numbers, as they ease from one setting to the next. */
    Easing speed, direction, gust, strength;
    Easing flow_x, flow_z; /* m/s at which the pattern is carried */
    Point last_downwind;   /* for the direction that it ends up at */
    /* How much the wind gains along its way and across it: 0 to 255 stand for -1 to 1. */
    uint8_t table[WIND_TABLE_SIZE][WIND_TABLE_SIZE][2];
} Wind;

void wind_init(Wind *wind, const WindDef *def, uint32_t seed);

/* The wind as a whole, at one moment. */
typedef struct WindState {
    double speed, gust, strength; /* see WindDef */
    Point downwind;               /* unit vector */
    Point travel;                 /* how far the air has moved since time 0, m */
} WindState;

/* Eases to new settings, from `seconds` on. The wind before that stays as it was. */
void wind_change(Wind *wind, const WindDef *def, double seconds);

/* Makes it as if it had always blown as `def` says. */
void wind_settle(Wind *wind, const WindDef *def);

WindState wind_state(const Wind *wind, double seconds);

/* The velocity at a place and time, m/s. */
Point wind_at(const Wind *wind, double x, double z, double seconds);
