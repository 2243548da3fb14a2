/* How fish swim. Each holds a station facing upstream, darts ahead and slips back, and now and then
 * swims a circuit. Places here are offsets in a FishWater. */
#include "life/fauna/fish/fish.h"
#include "life/motion.h"

#define LONGEST 0.72    /* m, where the stream has room for it */
#define LANE_SHARE 0.5  /* of the water's reach, which they keep within */
#define DART_PERIOD 7.0 /* s */
#define DART_SECONDS 1.1
#define CIRCUIT_PERIOD 23.0 /* s */
#define CIRCUIT_SECONDS 10.0
#define BEAT_PERIOD 0.6 /* s, of the tail at rest */
#define SHY_NEAR 3.0    /* m from the water's edge to her, within which a fish is wary */
#define SHY_ALONG 4.0   /* m up and down the stream */
#define MOMENT 0.08     /* s over which speeds and turns are measured */

/* Each names a seed of the fish's own. */
enum {
    SIZE,
    SWAY,
    DART,
    CIRCUIT,
    BEAT,
    DEPTH
};

/* A fish at one moment. */
typedef struct Swim {
    Point station;  /* where it would be but for its circuit */
    Point circuit;  /* how far that takes it from there */
    Point way;      /* unit vector along the circuit; upstream between circuits */
    double strokes; /* radians that effort has added to the beat of its tail */
} Swim;

static uint32_t seed_of(const Creature *fish, int use) {
    return hash_mix(fish->seed, (uint32_t)use);
}

static const FishWater *water_of(const Creature *fish) {
    return &fish->habitat->fish_water;
}

static double length_of(const Creature *fish) {
    const FishWater *water = water_of(fish);
    const double longest = MIN(LONGEST, MIN(0.223 * water->half_width, 0.79 * water->depth));
    return longest * lerp(0.8, 1, hash_unit(seed_of(fish, SIZE)));
}

static double lane_reach(const Creature *fish) {
    return LANE_SHARE * water_of(fish)->half_width;
}

/* -1 to 1 across the stream. Steps of the golden ratio keep neighbours apart. */
static double lane_of(const Creature *fish) {
    return 2 * hash_unit(HASH_GOLDEN * (uint32_t)fish->index) - 1;
}

/* They line up along the water, closer where that is too short for them. */
static double station_z(const Creature *fish) {
    const double length = fish_water_length(water_of(fish));
    const double half =
        MAX(0.5 * length - FISH_ROOM, MIN(0.25 * length, 0.5 * FISH_GAP * fish->count));
    return half * (2 * (fish->index + 0.5) / fish->count - 1);
}

/* It makes for the far side, and along the stream away from her. That fades as she leaves. */
static void shy_from(const Creature *fish, Point player, Swim *swim) {
    const Point offset = fish_water_offset(water_of(fish), player);
    const double across = offset.x;
    const double from_water = fabs(across) - water_of(fish)->half_width;
    const double along = swim->station.z - offset.z;
    const double fright = smoothstep(SHY_NEAR, 0.8, from_water) *
                          smoothstep(1.5 * SHY_ALONG, 0.3 * SHY_ALONG, fabs(along));
    swim->station.x -= fright * soft_limit(across, 0.9 * lane_reach(fish));
    swim->station.z += fright * soft_limit(along, 1);
    swim->strokes += 2 * TAU * fright;
}

/* The swim of `ago` seconds before now. */
static Swim swim_at(const Creature *fish, const LifePose *now, double ago) {
    const double seconds = now->seconds - ago;
    const double length = length_of(fish);
    const double lane = 0.7 * lane_of(fish) + 0.6 * wander(seed_of(fish, SWAY), seconds, 3.5);
    const Cycle dart = cycle_at(seed_of(fish, DART), seconds, DART_PERIOD);
    const double darted = smoothstep(0, DART_SECONDS, dart.seconds);
    const double lead = darted - smoothstep(DART_SECONDS, DART_PERIOD, dart.seconds);
    const double dart_length = length * lerp(0.3, 2, hash_unit(dart.seed));

    const Cycle circuit = cycle_at(seed_of(fish, CIRCUIT), seconds, CIRCUIT_PERIOD);
    const double circled = smoothstep(0, CIRCUIT_SECONDS, circuit.seconds);
    const SinCos round = exact_sincos(TAU * circled);
    /* It circles toward the middle of the stream. */
    const double wide = lane_of(fish) < 0 ? length : -length;
    const double reach = length * lerp(1.3, 2.2, hash_unit(circuit.seed));
    Swim swim = {
        .station = {lane * lane_reach(fish), station_z(fish) - dart_length * lead},
        .circuit = {wide * (1 - round.cos), -reach * round.sin},
        .way = point_normalize((Point){wide * round.sin, -reach * round.cos}),
        .strokes = TAU * (3 * darted + 5 * circled), /* whole beats, so each round joins the next */
    };
    if (now->has_player) {
        const DVec3 player = dvec3_step(now->focus, now->focus_velocity, -ago);
        shy_from(fish, (Point){player.x, player.z}, &swim);
    }
    return swim;
}

static FishPlace place_of(const Creature *fish, const Swim *swim) {
    const double z = swim->station.z + swim->circuit.z;
    const double across = soft_limit(swim->station.x + swim->circuit.x, lane_reach(fish));
    return fish_water_at(water_of(fish), (Point){across, z});
}

static double heading_between(const Swim *before, const Swim *after) {
    const Point moved = point_sub(after->station, before->station);
    return heading_with_drift(after->way, point_step((Point){0, 0}, moved, 1 / MOMENT), 0.35);
}

/* A wave runs down the spine and grows toward the tail, about a curve that follows the turn. */
static void bend_spine(Bone *bones, double beat, double vigour, double curve) {
    const double lag = 0.85; /* radians of the beat from one joint to the next */
    for (int i = 0; i < FISH_BONE_COUNT; i++) {
        const double swing = vigour * (0.1 + 0.075 * i) * exact_sin(beat - lag * i);
        const double turn = i == 0 ? -swing : swing - curve;
        bones[i] =
            bone_turn(&bones[MAX(i - 1, 0)], vec3(0, 0, fish_joint_z(i)), vec3(0, (float)turn, 0));
    }
}

static void pose_fish(const Creature *fish, const LifePose *now, Bone *bones) {
    const Swim swim = swim_at(fish, now, 0);
    const Swim before = swim_at(fish, now, MOMENT);
    const Swim earlier = swim_at(fish, now, 2 * MOMENT);
    const FishPlace place = place_of(fish, &swim);
    const double speed =
        dvec3_length(dvec3_sub(place.surface, place_of(fish, &before).surface)) / MOMENT;
    const double heading = heading_between(&before, &swim);
    const double turning = wrap_angle(heading - heading_between(&earlier, &before)) / MOMENT;

    const double length = length_of(fish);
    const double tier = fish->index % 2 == 0 ? 0.21 : 0.34; /* so that neighbours can cross */
    const double depth = length * (tier + 0.03 * wander(seed_of(fish, DEPTH), now->seconds, 5));
    const double course = direction_heading(place.downstream);
    const Point facing = heading_direction(heading + course);
    const DVec3 middle = dvec3_sub(place.surface, dvec3(0, depth, 0));
    bones[0] = bone_place(vec3(0, 1, 0), to_vec3(dvec3(facing.x, 0, facing.z)),
                          to_vec3(dvec3_sub(middle, now->origin)), (float)length);
    const double beat = cycle_angle(seed_of(fish, BEAT), now->seconds, BEAT_PERIOD) + swim.strokes;
    const double current = easing_at(&fish->habitat->world->current, now->seconds).value;
    bend_spine(bones, beat, 0.45 + soft_limit(0.5 * (speed + current), 0.7),
               soft_limit(0.13 * turning, 0.25));
}

static int count_fish(const Habitat *habitat) {
    return habitat->fish_water.found ? habitat->world->def.life.fish : 0;
}

const Species fish_species = {"fish", count_fish, fish_model, pose_fish, 0};
