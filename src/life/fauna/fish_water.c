#include "life/fauna/fish_water.h"

#include "life/plane.h"

#define SEARCH_STRIDES 200 /* along the channel, each way from home */
#define MOST_FOAM 0.35
#define LEAST_DEPTH_SHARE 0.35 /* of the channel's own depth, over a gravel bar */

static ChannelOffset stride_along(const Ground *ground, const ChannelOffset *from, double metres) {
    return water_nearest_channel(ground, point_step(from->middle.place, from->direction, metres));
}

static bool suits_fish(const Ground *ground, const ChannelOffset *channel) {
    const Point place = channel->middle.place;
    return channel->middle.foam < MOST_FOAM && region_holds(ground->bounds, place.x, place.z) &&
           water_at(ground, place.x, place.z).depth > LEAST_DEPTH_SHARE * channel->middle.depth;
}

/* Moves *channel along for as far as it suits fish, up to `metres`. Returns how far that was. */
static double follow(const Ground *ground, ChannelOffset *channel, double metres) {
    const double stride = copysign(0.5, metres);
    double gone = 0.0;
    while (gone < fabs(metres)) {
        const ChannelOffset next = stride_along(ground, channel, stride);
        const double moved = point_distance(next.middle.place, channel->middle.place);
        if (moved < 0.5 * fabs(stride) || !suits_fish(ground, &next)) {
            break;
        }
        *channel = next;
        gone += fabs(stride);
    }
    return gone;
}

/* The head of the calm water round `middle`. Its length goes in *found. */
static ChannelOffset head_of_calm(const Ground *ground, ChannelOffset middle, double wanted,
                                  double *found) {
    ChannelOffset foot = middle;
    follow(ground, &foot, 0.5 * wanted);
    ChannelOffset head = foot;
    *found = follow(ground, &head, -wanted);
    *found += follow(ground, &foot, wanted - *found);
    return head;
}

static void trace_line(FishWater *water, const Ground *ground, ChannelOffset channel) {
    const double bar_share =
        0.45; /* of the half width, by which a bar moves the deep water aside */
    water->half_width = water->depth = INFINITY;
    for (int i = 0; i < FISH_WATER_POINTS; i++) {
        const CoursePoint *middle = &channel.middle;
        const double aside = -bar_share * middle->bar * middle->half_width;
        const Point place = point_step(middle->place, left_of(channel.direction), aside);
        const Water here = water_at(ground, place.x, place.z);
        water->points[i] = dvec3(place.x, here.level, place.z);
        water->half_width = MIN(water->half_width, middle->half_width - 1.4 * fabs(aside));
        water->depth = MIN(water->depth, here.depth);
        channel = stride_along(ground, &channel, water->step);
    }
}

void fish_water_find(FishWater *water, const Ground *ground, Point home, double length) {
    const double enough = 0.7; /* share of the length */
    const ChannelOffset nearest = water_nearest_channel(ground, home);
    ChannelOffset tried[] = {nearest, nearest}; /* upstream, and downstream */
    ChannelOffset best = nearest;
    double longest = 0.0;
    for (int i = 0;
         nearest.middle.half_width > 0.0f && i < 2 * SEARCH_STRIDES && longest < enough * length;
         i++) {
        ChannelOffset *channel = &tried[i % 2];
        double found = 0.0;
        const ChannelOffset head =
            suits_fish(ground, channel) ? head_of_calm(ground, *channel, length, &found) : best;
        if (found > longest) {
            longest = found;
            best = head;
        }
        *channel = stride_along(ground, channel, (i % 2 ? 1.0 : -1.0) * channel->middle.half_width);
    }
    water->found = longest > 0.0;
    water->step = longest / (FISH_WATER_POINTS - 1);
    if (water->found) {
        trace_line(water, ground, best);
        water->found = water->depth > 0.0;
    }
}

static Point direction_at(const FishWater *water, int index) {
    const int span = 4; /* points each way, which smooths the corners of a course */
    const DVec3 before = water->points[MAX(index - span, 0)];
    const DVec3 after = water->points[MIN(index + span, FISH_WATER_POINTS - 1)];
    return point_normalize(point_sub(on_plane(after), on_plane(before)));
}

FishPlace fish_water_at(const FishWater *water, Point offset) {
    const int last = FISH_WATER_POINTS - 1;
    const double steps = clamp(offset.z / water->step + 0.5 * last, 0.0, last);
    const int index = MIN((int)steps, last - 1);
    const double share = steps - index;
    const Point from = direction_at(water, index);
    const Point downstream =
        point_normalize(point_step(from, point_sub(direction_at(water, index + 1), from), share));
    const Point across = left_of(downstream);
    const DVec3 middle = dvec3_lerp(water->points[index], water->points[index + 1], share);
    return (FishPlace){dvec3_step(middle, dvec3(across.x, 0.0, across.z), offset.x), downstream};
}

Point fish_water_offset(const FishWater *water, Point place) {
    const int rounds = 3;
    Point offset = {0.0, 0.0};
    for (int round = 0; round < rounds; round++) {
        const double half = 0.5 * fish_water_length(water);
        const double along = clamp(offset.z, -half, half);
        const FishPlace foot = fish_water_at(water, (Point){0.0, along});
        const Point out = point_sub(place, on_plane(foot.surface));
        offset = (Point){point_dot(out, left_of(foot.downstream)),
                         along + point_dot(out, foot.downstream)};
    }
    return offset;
}
