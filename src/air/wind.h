/* The one wind: a mean flow, with gusts and eddies that it carries along. The pattern is a small
 * repeating table, which wind.glsl reads in the same way as wind_at(). */
#pragma once

#include "settings/param.h"

#define WIND_TABLE_SIZE 128 /* texels along each side */
#define WIND_PERIOD 192.0   /* m of ground that the table covers */

typedef struct WindDef {
    double speed;     /* m/s */
    double direction; /* degrees from +Z toward +X; the wind blows toward it */
    double gust;      /* how far the speed strays from the mean, as a share of it */
    double strength;  /* scales how far plants bend */
} WindDef;

extern const ParamTable wind_table;

typedef struct Wind {
    WindDef def;
    Point downwind; /* unit vector */
    /* How much the wind gains along its way and across it: 0 to 255 stand for -1 to 1. */
    uint8_t table[WIND_TABLE_SIZE][WIND_TABLE_SIZE][2];
} Wind;

void wind_init(Wind *wind, const WindDef *def, uint32_t seed);

/* How far the air has moved after so many seconds, m. */
Point wind_travel(const Wind *wind, double seconds);

/* The velocity at a place and time, m/s. */
Point wind_at(const Wind *wind, double x, double z, double seconds);
