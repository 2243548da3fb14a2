#include "sky/weather_def.h"

#include "base/vec.h"

#define CLOSED_SKY 0.4   /* the rain or snow that closes the sky wholly */
#define FALLEN_SNOW 0.4  /* m that lie where the most falls */
#define FOUL_FALL 0.15   /* the rain or snow that clears the air of insects and pollen */
#define FOUL_DEPTH 0.04  /* m of lying snow, likewise */
#define BOUGHS_CLEAR 0.3 /* the thaw by which snow is left only on the ground */
#define CROWDED_SKY 0.7  /* the cover of heaps from which they spread into a deck */
#define FULL_CLOUD 0.9   /* the overcast that they come to */

static const Param weather_params[] = {
    {PARAM("overcast", PARAM_NUMBER, WeatherDef, overcast), .initial = "0", .min = 0, .max = 1,
     .help = "A grey deck of cloud. At 1 it hides the sun, and nothing casts a shadow."},
    {PARAM("mist", PARAM_NUMBER, WeatherDef, mist), .initial = "0", .min = 0, .max = 1,
     .help = "Mist, which lies in hollows and over water. At 1 it is a fog."},
    {PARAM("rain", PARAM_NUMBER, WeatherDef, rain), .initial = "0", .min = 0, .max = 1,
     .help = "From a drizzle to a downpour. It brings its own overcast."},
    {PARAM("snow", PARAM_NUMBER, WeatherDef, snow), .initial = "0", .min = 0, .max = 1,
     .help =
         "Falling snow, from a few flakes to a blizzard. It brings its own overcast, and lies."},
    {PARAM("snowDepth", PARAM_NUMBER, WeatherDef, snow_depth), .min = 0,
     .max = WEALD_MAX_SNOW_DEPTH, .unit = "m", .usual = {0, 0.5},
     .help = "Of the snow that lies in the open, under any sky. Without this it is 0.4 of `snow`."},
    {PARAM("thaw", PARAM_NUMBER, WeatherDef, thaw), .initial = "0", .min = 0, .max = 1,
     .help =
         "Melts that snow: first from boughs and stones, then from the ground, where it lies on "
         "in patches."},
};

const ParamTable weather_table = PARAM_TABLE(WeatherDef, weather_params);

double weather_snow_depth(const WeatherDef *def) {
    return is_set(def->snow_depth) ? def->snow_depth : FALLEN_SNOW * def->snow;
}

double weather_fresh_snow(const WeatherDef *def) {
    return weather_snow_depth(def) * square(saturate(1.0 - def->thaw / BOUGHS_CLEAR));
}

WeatherDef weather_settled(const WeatherDef *def, const SkyDef *sky) {
    WeatherDef settled = *def;
    const double from_falling = saturate(MAX(def->rain, def->snow) / CLOSED_SKY);
    const double from_heaps = FULL_CLOUD * smoothstep(CROWDED_SKY, 1.0, sky->clouds);
    settled.overcast = MAX(def->overcast, MAX(from_falling, from_heaps));
    settled.snow_depth = weather_snow_depth(def);
    return settled;
}

double weather_fairness(const WeatherDef *state) {
    return smoothstep(FOUL_FALL, 0.0, MAX(state->rain, state->snow)) *
           smoothstep(FOUL_DEPTH, 0.0, weather_fresh_snow(state));
}

void weather_settle(Weather *weather, const WeatherDef *def, const SkyDef *sky) {
    const WeatherDef settled = weather_settled(def, sky);
    easing_reset(&weather->overcast, settled.overcast);
    easing_reset(&weather->mist, settled.mist);
    easing_reset(&weather->rain, settled.rain);
    easing_reset(&weather->snow, settled.snow);
    easing_reset(&weather->snow_depth, settled.snow_depth);
    easing_reset(&weather->thaw, settled.thaw);
}

void weather_change(Weather *weather, const WeatherDef *def, const SkyDef *sky, double seconds) {
    const WeatherDef settled = weather_settled(def, sky);
    easing_aim(&weather->overcast, settled.overcast, seconds);
    easing_aim(&weather->mist, settled.mist, seconds);
    easing_aim(&weather->rain, settled.rain, seconds);
    easing_aim(&weather->snow, settled.snow, seconds);
    easing_aim(&weather->snow_depth, settled.snow_depth, seconds);
    easing_aim(&weather->thaw, settled.thaw, seconds);
}

WeatherDef weather_state(const Weather *weather, double seconds) {
    return (WeatherDef){
        .overcast = saturate(easing_at(&weather->overcast, seconds).value),
        .mist = saturate(easing_at(&weather->mist, seconds).value),
        .rain = saturate(easing_at(&weather->rain, seconds).value),
        .snow = saturate(easing_at(&weather->snow, seconds).value),
        .snow_depth = saturate(easing_at(&weather->snow_depth, seconds).value),
        .thaw = saturate(easing_at(&weather->thaw, seconds).value),
    };
}
