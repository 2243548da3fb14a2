#include "land/water/river_bed.h"

#define BAR_HEIGHT 0.07 /* m above the water */

RiverSite river_site_of(const CoursePoint *point, Point direction, double across) {
    const double half_width = point->half_width;
    const double spread = (fabs(across) - half_width) / (point->reach - half_width);
    if (spread >= 1.0) {
        return NO_RIVER;
    }
    const double out = across / half_width;
    const double power = square(across) - square(half_width);
    /* A bar takes the outer part of one side, and runs up onto the bank. */
    const double bar = fabsf(point->bar) * smoothstep(-0.35, 0.5, point->bar < 0.0f ? -out : out);
    return (RiverSite){
        .spread = spread,
        .power = spread > 0.0 ? power / (1.0 - square(spread)) : power,
        .bed = point->depth * MAX(1.0 - square(out), 0.0),
        .level = point->level,
        .half_width = half_width,
        .depth = point->depth,
        .foam = point->foam,
        .bar = bar,
        .flow = {direction.x * point->pace, direction.z * point->pace},
    };
}

RiverBlend river_blend_begin(double least_power) {
    return (RiverBlend){.least_power = least_power, .sum = {.spread = 1.0, .power = least_power}};
}

/* The blend is narrow in the water, so that falls stay sharp, and widens up the banks, so that no
 * step shows where two stretches of different levels are equally near. */
void river_blend_add(RiverBlend *blend, const RiverSite *site) {
    if (!river_reaches(site)) {
        return;
    }
    RiverSite *sum = &blend->sum;
    sum->spread = MIN(sum->spread, site->spread);
    sum->bed = MAX(sum->bed, site->bed);
    const double range = square(0.5 * site->half_width) + MAX(blend->least_power, 0.0);
    const double behind = site->power - blend->least_power;
    if (behind >= range) {
        return;
    }
    const double weight = square(1.0 - behind / range);
    /* A running mean, which leaves equal levels exactly as they are. */
    blend->weight += weight;
    const double share = weight / blend->weight;
    sum->level = lerp(sum->level, site->level, share);
    sum->half_width = lerp(sum->half_width, site->half_width, share);
    sum->depth = lerp(sum->depth, site->depth, share);
    sum->foam = lerp(sum->foam, site->foam, share);
    sum->bar = lerp(sum->bar, site->bar, share);
    sum->flow.x = lerp(sum->flow.x, site->flow.x, share);
    sum->flow.z = lerp(sum->flow.z, site->flow.z, share);
}

RiverSite river_blend_end(const RiverBlend *blend) {
    return blend->weight > 0.0 ? blend->sum : NO_RIVER;
}

double river_carve(const RiverSite *site, double land, double lake_level) {
    const double dip_filled_to = 0.25; /* spread */
    const double clear_of_lake = 0.1;  /* m */
    const double rise = 1.0 - square(1.0 - saturate(site->spread / BANK_TOP));
    const double plain = rise * river_freeboard(site->depth) - site->bed;
    const double shaped = site->level + lerp(plain, BAR_HEIGHT, site->bar);
    if (shaped < land) {
        return lerp(shaped, land, smoothstep(0.0, 1.0, site->spread));
    }
    /* Levels lie below the land at their points, so this only closes dips between those. */
    const double filled = smoothstep(dip_filled_to, BANK_TOP, site->spread) *
                          smoothstep(0.0, clear_of_lake, site->level - lake_level);
    return lerp(land, MAX(MIN(shaped, site->level + BAR_HEIGHT), land), filled);
}

double river_level_over(const RiverSite *site, double height) {
    const double sinking = 10.0; /* m for each unit of spread */
    const double highest = height + sinking * (BANK_TOP - site->spread);
    return site->spread > 0.0 ? MIN(site->level, highest) : site->level;
}
