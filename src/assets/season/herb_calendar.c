#include "assets/season/herb_calendar.h"

#include "base/color.h"

/* How long each change takes, in seasons. */
#define GROWING 0.5
#define GREENING 0.3
#define WITHERING 0.6
#define BLOOMING 0.3
#define DARKENING 0.6 /* from fresh green to summer's */

#define WITHERED_SIZE 0.75
#define USUAL_HERB 0.16f /* the luminance that takes a calendar's colours as they are */

static const Param calendar_params[] = {
    {SPAN_ROW("grows", HerbCalendar, grows),
     .help = "The seasons from and until which it has its full size. Outside them it dies back."},
    {SPAN_ROW("green", HerbCalendar, green),
     .help = "The seasons from and until which it has its own colours. Outside them it withers."},
    {PARAM("witheredColor", PARAM_COLOR, HerbCalendar, withered_color), .initial = "#94743c",
     .help = "The colour that it withers to."},
    {PARAM("witheredHeight", PARAM_NUMBER, HerbCalendar, withered_height), .initial = "1",
     .min = 0.05, .max = 1,
     .help = "The share of its height that it sinks to once it has withered, as a fern lies flat."},
    {PARAM("freshColor", PARAM_COLOR, HerbCalendar, fresh_color),
     .help = "The colour of its new shoots, as it turns green. Unset, they have summer's."},
    {SPAN_ROW("bloom", HerbCalendar, bloom),
     .help = "The seasons from and until which it has the parts that are marked `blooms`."},
};

const ParamTable herb_calendar_table = PARAM_TABLE(HerbCalendar, calendar_params);

HerbSeason herb_calendar_at(const HerbCalendar *calendar, double season) {
    const double effect = season_effect(season);
    const double grown = span_share(calendar->grows, season, GROWING, GROWING);
    const double bloom = span_share(calendar->bloom, season, BLOOMING, BLOOMING);
    const double withered = 1.0 - span_share(calendar->green, season, GREENING, WITHERING);
    const double greening[] = {calendar->green[0], calendar->green[0]};
    const bool has_shoots = calendar->fresh_color != NO_COLOR;
    const double fresh =
        has_shoots * span_share(greening, season + GREENING, GREENING, GREENING + DARKENING);
    return (HerbSeason){
        .size = (float)lerp(1.0, grown * lerp(1.0, WITHERED_SIZE, square(withered)), effect),
        .bloom = (float)lerp(1.0, bloom, effect),
        .withered = (float)(effect * withered),
        .fresh = (float)(effect * fresh),
        .withered_height = (float)calendar->withered_height,
        .fresh_color = color_from_hex(calendar->fresh_color),
        .withered_color = color_from_hex(calendar->withered_color),
    };
}

Vec3 herb_season_color(const HerbSeason *season, Vec3 color) {
    const float light = sqrtf(color_luminance(color) / USUAL_HERB);
    const Vec3 living = vec3_lerp(color, vec3_scale(season->fresh_color, light), season->fresh);
    const Vec3 withered = vec3_scale(season->withered_color, light);
    return vec3_min(vec3_lerp(living, withered, season->withered), vec3(1, 1, 1));
}
