/* Butterflies. One is modelled a unit from wing tip to wing tip, facing +Z, with its wings flat. */
#include "base/color.h"
#include "life/fauna/population.h"
#include "life/motion.h"

#define ROOSTING_SUN (-2.0) /* degrees of elevation */
#define WINGSPAN 0.2        /* m: larger than life, so that it shows from across a meadow */
#define LOWEST 0.8          /* m above the ground or the water */
#define ROAM 2.6            /* m to each side of home that the middle of its round wanders */
#define FLAP_PERIOD 0.16    /* s */
#define GUST_SECONDS 0.3    /* a gust carries it as far as the air moves in this time */
#define MOMENT 0.1          /* s over which its speed is measured */
#define WING_VEINS 9

enum {
    BODY,
    LEFT_WINGS,
    RIGHT_WINGS
};

/* Each names a seed of the butterfly's own. */
enum {
    ROUND,
    ROAM_X,
    ROAM_Z,
    JINK_X,
    JINK_Z,
    CLIMB,
    FLIT,
    GLIDE,
    FLAP
};

typedef struct Pattern {
    uint32_t root, field, border, spots;
} Pattern;

static const Pattern patterns[] = {
    {0xb8400a, 0xff8410, 0x1c120c, 0xfff4e0}, /* orange, as a monarch */
    {0xb8b8a0, 0xfffbe8, 0xd8d4c0, 0x383430}, /* a white */
    {0x2038a0, 0x48a0ff, 0x10142c, 0xe8f0ff}, /* a blue */
    {0xa89020, 0xffe040, 0x2c2410, 0xffe878}, /* yellow, as a swallowtail */
};

/* A fan of veins from the shoulder. Angles are radians from straight ahead. */
typedef struct Wing {
    double first, last;
    double lengths[WING_VEINS];
    float y;
} Wing;

static const Wing wings[] = {
    {0.62, 1.68, {0.4, 0.55, 0.59, 0.57, 0.53, 0.49, 0.46, 0.44, 0.4}, 0.004f},
    {1.55, 2.95, {0.33, 0.4, 0.42, 0.42, 0.43, 0.42, 0.43, 0.36, 0.25}, 0},
};

static const BodyMaterial wing_scales = {0xffffff, 230, 0};
static const BodyMaterial fur = {0x281c14, 0, 10};

static void model_wing(Modeller *modeller, const Wing *wing, const Pattern *pattern) {
    const struct {
        double reach;
        uint32_t on_vein, between;
    } bands[] = {
        {0.03, fur.color, fur.color},
        {0.25, pattern->root, pattern->field},
        {0.5, pattern->field, pattern->field},
        {0.76, pattern->root, pattern->field},
        {0.81, pattern->border, pattern->border},
        {0.9, pattern->border, pattern->spots},
        {1, pattern->border, pattern->border},
    };
    for (size_t row = 0; row < COUNT_OF(bands); row++) {
        for (int vein = 0; vein < WING_VEINS; vein++) {
            const Point out =
                heading_direction(lerp(wing->first, wing->last, vein / (WING_VEINS - 1.0)));
            const double reach = bands[row].reach * wing->lengths[vein];
            const Vec3 place = to_vec3(dvec3(out.x * reach, wing->y, out.z * reach));
            model_vertex(modeller, place, &wing_scales, 0, (Binding)ON(LEFT_WINGS))->color =
                color_from_hex(vein % 2 == 0 ? bands[row].on_vein : bands[row].between);
        }
    }
    model_surface(modeller, WING_VEINS, false);
}

static void model_butterfly(Modeller *modeller, const Creature *butterfly) {
    const Ring body[] = {
        {{0, -0.03f, -0.24f}, 0, 0, &fur, ON(BODY), 0, 0},
        {{0, -0.015f, -0.14f}, 0.02f, 0.02f, &fur, ON(BODY), 0, 0},
        {{0, 0, 0.03f}, 0.03f, 0.032f, &fur, ON(BODY), 0, 0},
        {{0, 0, 0.1f}, 0.016f, 0.016f, &fur, ON(BODY), 0, 0},
        {{0, 0, 0.125f}, 0.024f, 0.022f, &fur, ON(BODY), 0, 0},
        {{0, 0, 0.155f}, 0, 0, &fur, ON(BODY), 0, 0},
    };
    const Ring feeler[] = {
        {{0.008f, 0.01f, 0.14f}, 0.003f, 0.003f, &fur, ON(BODY), 0, 0},
        {{0.07f, 0.06f, 0.3f}, 0.003f, 0.003f, &fur, ON(BODY), 0, 0},
        {{0.085f, 0.065f, 0.325f}, 0.008f, 0.008f, &fur, ON(BODY), 0, 0},
    };
    const Pattern *pattern = &patterns[(size_t)butterfly->index % COUNT_OF(patterns)];
    model_loft(modeller, &(Loft){RINGS(body), .sides = 5, .across = {1, 0, 0}});
    modeller->first_paired_bone = LEFT_WINGS;
    for (uint8_t side = 0; side < 2; side++) {
        modeller->mirror = side;
        model_loft(modeller, &(Loft){RINGS(feeler), .sides = 3, .across = {1, 0, 0}});
        for (size_t i = 0; i < COUNT_OF(wings); i++) {
            model_wing(modeller, &wings[i], pattern);
        }
    }
}

static double whim(const Creature *butterfly, int use, double seconds, double period) {
    return wander(hash_mix(butterfly->seed, (uint32_t)use), seconds, period);
}

/* How far gusts have carried it. It makes up the ground in the lulls. */
static Point blown(const Habitat *habitat, Point place, double seconds) {
    const Wind *wind = &habitat->world->wind;
    const int samples = 8;
    const double gap = 0.2; /* s */
    Point sum = {0, 0};
    for (int i = 0; i < samples; i++) {
        sum = point_step(sum, wind_at(wind, place.x, place.z, seconds - gap * i), 1.0 / samples);
    }
    const WindState mean = wind_state(wind, seconds - gap * (samples - 1) / 2);
    const Point gust = point_step(sum, mean.downwind, -mean.speed);
    const double farthest = 1.5; /* m */
    return (Point){soft_limit(GUST_SECONDS * gust.x, farthest),
                   soft_limit(GUST_SECONDS * gust.z, farthest)};
}

/* The middle of the round that it flies. A crowd of them spreads farther. */
static Point round_middle(const Creature *butterfly, double seconds) {
    const double roam = ROAM * MAX(1, sqrt(butterfly->count / 8.0));
    const double jink = 0.3; /* m */
    Point middle = butterfly->habitat->home;
    middle.x += roam * whim(butterfly, ROAM_X, seconds, 9);
    middle.z += roam * whim(butterfly, ROAM_Z, seconds, 9);
    middle = point_step(middle, blown(butterfly->habitat, middle, seconds), 1);
    middle.x += jink * whim(butterfly, JINK_X, seconds, 0.55);
    middle.z += jink * whim(butterfly, JINK_Z, seconds, 0.55);
    return middle;
}

/* It rises to pass over the player's head. */
static double height_at(const Creature *butterfly, const LifePose *now, Point place) {
    const double climb = 0.55 * (1 + whim(butterfly, CLIMB, now->seconds, 2.6));
    const double flit = 0.15 * (1 + whim(butterfly, FLIT, now->seconds, 0.3));
    const double from_player = point_distance(place, (Point){now->player.x, now->player.z});
    const double over = now->has_player ? 0.5 * smoothstep(1.6, 0.3, from_player) : 0;
    return habitat_surface(butterfly->habitat, place) + LOWEST + WINGSPAN + climb + flit + over;
}

static void pose_butterfly(const Creature *butterfly, const LifePose *now, Bone *bones) {
    Rng rng = {hash_u32(butterfly->seed)};
    const double radius = rng_range(&rng, 0.9, 1.8);
    const double speed = rng_range(&rng, 0.7, 1);
    const double flap_period = FLAP_PERIOD * rng_range(&rng, 0.9, 1.15);
    const double hand = butterfly->index % 2 == 0 ? 1 : -1;
    const double seconds = now->seconds;

    const double angle =
        hand * cycle_angle(hash_mix(butterfly->seed, ROUND), seconds, TAU * radius / speed);
    const Point middle = round_middle(butterfly, seconds);
    const Point place = point_step(middle, heading_direction(angle), radius);
    const Point drift = point_sub(middle, round_middle(butterfly, seconds - MOMENT));
    const Point facing = heading_direction(
        heading_with_drift(heading_direction(angle + hand * PI / 2), drift, speed * MOMENT));

    /* The body bobs against the wings, and levels out in a glide. */
    const double effort = smoothstep(-0.4, -0.15, whim(butterfly, GLIDE, seconds, 0.7));
    const double flap =
        effort * exact_sin(cycle_angle(hash_mix(butterfly->seed, FLAP), seconds, flap_period));
    /* At sunset, and in rain and snow, it goes down into the grass, and is gone. */
    const World *world = butterfly->habitat->world;
    const WeatherDef weather = weather_state(&world->weather, seconds);
    const double sun_up = smoothstep(ROOSTING_SUN, 0.0, world_heavens(world, seconds).elevation);
    const double out = weather_fairness(&weather) * sun_up * season_warmth(world->def.season);
    const double flying = height_at(butterfly, now, place) - 0.012 * flap;
    const double hidden =
        out < 1.0 ? habitat_surface(butterfly->habitat, place) - WINGSPAN : flying;
    const DVec3 at = dvec3(place.x, lerp(hidden, flying, out), place.z);
    const Bone level =
        bone_place(vec3(0, 1, 0), to_vec3(dvec3(facing.x, 0, facing.z)),
                   to_vec3(dvec3_sub(at, now->origin)), (float)(WINGSPAN * MAX(out, 0.01)));
    const double bank = -0.25 * hand + 0.5 * whim(butterfly, JINK_X, seconds, 0.55);
    const Vec3 hinge = {0, 0, 0};
    bones[BODY] = bone_turn(&level, hinge, to_vec3(dvec3(-0.25 - 0.3 * effort, 0, bank)));
    const float lift = (float)(0.4 + 0.1 * effort + 0.85 * flap);
    bones[LEFT_WINGS] = bone_turn(&bones[BODY], hinge, vec3(0, 0, lift));
    bones[RIGHT_WINGS] = bone_turn(&bones[BODY], hinge, vec3(0, 0, -lift));
}

static int count_butterflies(const Habitat *habitat) {
    return habitat->world->def.life.butterflies;
}

const Species butterfly_species = {"butterflies", count_butterflies, model_butterfly,
                                   pose_butterfly, 0};
