/* The settings of the weather, and their easing in a running view. */
#pragma once

#include "base/easing.h"
#include "sky/sky_def.h"

typedef struct WeatherDef {
    double overcast, mist, rain, snow; /* each 0 to 1 */
    double snow_depth;                 /* m; optional, but set by weather_settled() */
    double thaw;                       /* 0 to 1 */
} WeatherDef;

extern const ParamTable weather_table;

typedef struct Weather {
    Easing overcast, mist, rain, snow, snow_depth, thaw;
} Weather;

/* Of the snow that lies in the open, m. */
double weather_snow_depth(const WeatherDef *def);

/* Of the snow that boughs and stones hold, and that whitens the light, m. A thaw soon takes it. */
double weather_fresh_snow(const WeatherDef *def);

/* What the settings come to: rain, snow and a sky full of cloud bring an overcast of their own. */
WeatherDef weather_settled(const WeatherDef *def, const SkyDef *sky);

/* 1 in weather that butterflies and pollen are out in, falling to 0 in rain and snow. */
double weather_fairness(const WeatherDef *state);

/* Makes the weather as if it had always had these settings. */
void weather_settle(Weather *weather, const WeatherDef *def, const SkyDef *sky);

/* Starts easing to them at the world's time `seconds`. */
void weather_change(Weather *weather, const WeatherDef *def, const SkyDef *sky, double seconds);

/* The weather at a time, on its way to weather_settled(). */
WeatherDef weather_state(const Weather *weather, double seconds);
