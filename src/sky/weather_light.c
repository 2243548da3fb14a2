#include "sky/weather_light.h"

#include "base/color.h"

/* Shares of a clear day's light. An eye adapts to dull weather, so little is lost. */
#define UNDER_DECK 0.8f       /* on level ground */
#define DECK_BRIGHTNESS 0.42f /* the deck is held down, or it would be a blank white */
#define MIST_BRIGHTNESS 0.62f
#define RAIN_GLOOM 0.4f /* what a downpour takes of all three */

#define LEAST_SUN 1e-3f  /* shaders divide by the sunlight */
#define FOG_DIFFUSES 0.8 /* share of the sun's light that a fog spreads over the sky */
#define KEPT_HUE 0.4f    /* share of the hour's colour that cloud and mist take on */
#define PALE_BEAMS 0.55f /* share of the sun's colour that beams in mist lose */

/* m at which a downpour, or heavy snow, hides half of what is there. */
#define RAIN_VISIBILITY 350.0
#define SNOW_VISIBILITY 220.0

#define WHITE_LAND 0.1 /* m of snow that hide the land's colour */

/* Haze is made of dust at the first visibility, in m, and of drops at the second. */
#define DRY_HAZE 600.0
#define WET_HAZE 150.0
#define DAMP_AIR 0.4 /* the mist at which all haze is as white as it */

/* Cloud is a little blue, which also offsets the warmth that a picture is graded with. */
static const Vec3 cloud_tint = {0.85f, 1.0f, 1.12f};

static Vec3 grey_of(Vec3 color) {
    const float grey = color_luminance(color);
    return vec3(grey, grey, grey);
}

/* The light of sun and sky together, once cloud has mixed them. */
static Vec3 diffused_light(const Daylight *clear) {
    const float low_sun = 0.15f; /* share that a sun on the horizon still gives to the cloud */
    const float rise = MAX(clear->sun_direction.y, 0.0f);
    const Vec3 skylight = vec3_add(clear->ambient, clear->ambient_up);
    const Vec3 level = vec3_step(skylight, clear->sunlight, low_sun + (1 - 2 * low_sun) * rise);
    /* The sun's colour counts for less, since most of a low sun's light is lost above the cloud. */
    const Vec3 hue = vec3_step(skylight, clear->sunlight, rise * rise);
    const float gain = color_luminance(level) / MAX(color_luminance(hue), 1e-6f);
    return vec3_mul(vec3_scale(vec3_lerp(grey_of(hue), hue, KEPT_HUE), gain), cloud_tint);
}

/* Moves a `share` of the light into a sky that is three times as bright overhead as at the horizon
 * (Moon and Spencer, 1942). It gives `level` to level ground, and shapes things from above. */
static void diffuse(Daylight *daylight, Vec3 level, float share, float snow) {
    const Vec3 land = {0.07f, 0.1f, 0.04f}; /* albedos */
    const Vec3 snowfield = {0.55f, 0.55f, 0.55f};
    const Vec3 through_leaves = {0.075f, 0.09f, 0.05f};
    const Vec3 below = vec3_mul(level, vec3_lerp(land, snowfield, snow));
    daylight->sunlight = vec3_scale(daylight->sunlight, MAX(1.0f - share, LEAST_SUN));
    daylight->cloud_sunlight = vec3_scale(daylight->cloud_sunlight, 1.0f - share);
    daylight->ambient = vec3_lerp(daylight->ambient, vec3_lerp(level, below, 0.5f), share);
    daylight->ambient_up =
        vec3_lerp(daylight->ambient_up, vec3_scale(vec3_sub(level, below), 0.5f), share);
    daylight->ambient_sunward = vec3_scale(daylight->ambient_sunward, 1.0f - share);
    daylight->canopy_light =
        vec3_lerp(daylight->canopy_light, vec3_mul(level, through_leaves), share);
}

static void blend_haze(Daylight *daylight, Vec3 away, Vec3 sunward, float share) {
    daylight->haze_away = vec3_lerp(daylight->haze_away, away, share);
    daylight->haze_sunward = vec3_lerp(daylight->haze_sunward, sunward, share);
}

WeatherLight weather_relight(Daylight *daylight, const SkyDef *sky, const WeatherDef *weather) {
    const Vec3 diffused =
        vec3_scale(diffused_light(daylight), 1.0f - RAIN_GLOOM * (float)weather->rain);
    const float covered = (float)smoothstep(0.0, 1.0, weather->overcast);
    const float fogged = (float)(FOG_DIFFUSES * weather->mist * square(weather->mist));
    const float spread = 1.0f - (1.0f - covered) * (1.0f - fogged);
    diffuse(daylight, vec3_scale(diffused, UNDER_DECK), spread,
            (float)saturate(weather_fresh_snow(weather) / WHITE_LAND));

    const float damp = (float)MAX(smoothstep(DRY_HAZE, WET_HAZE, sky->visibility),
                                  saturate(weather->mist / DAMP_AIR));
    const float unlifted = sqrtf(daylight->cloud_skylight); /* at night, only the land is lifted */
    const WeatherLight light = {
        .deck = vec3_scale(diffused, DECK_BRIGHTNESS * unlifted),
        .mist = vec3_scale(diffused, MIST_BRIGHTNESS * unlifted),
        .beams = vec3_lerp(daylight->sunlight, grey_of(daylight->sunlight), PALE_BEAMS * damp),
        .haze_density = (float)(1.0 / sky->visibility + weather->rain / RAIN_VISIBILITY +
                                weather->snow / SNOW_VISIBILITY),
    };
    const float glow = 0.2f; /* share of the beams that damp haze sends on toward the eye */
    blend_haze(daylight, light.mist, vec3_step(light.mist, light.beams, glow), damp);
    blend_haze(daylight, light.deck, vec3_step(light.deck, light.beams, glow),
               covered * (1.0f - damp));
    return light;
}
