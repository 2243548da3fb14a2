/* Falling leaves. Each goes round and round: it grows deep in a crown, lets go, tumbles downwind,
 * lies or floats where it lands, and shrinks away. It is modelled a unit long, lying along Z. */
#include "assets/tree/tree_season.h"
#include "base/color.h"
#include "land/water/water.h"
#include "life/fauna/population.h"
#include "life/motion.h"

#define LONGEST 0.2     /* m */
#define FALL_SPEED 0.85 /* m/s */
#define WIND_SHARE 0.3  /* of the open wind's speed, in the lee of a tree */
#define GROW_SECONDS 0.8
#define REST_SECONDS 2.0 /* at least */
#define SHRINK_SECONDS 1.5
#define SETTLE_SECONDS 0.7 /* before it lands, in which it flattens out */
#define WIND_SAMPLES 6     /* along a fall */
#define HIDING_TRIES 4     /* places in a crown, of which it starts from the darkest */
/* How far apart leaves are in when they fall, against the time that one takes. */
#define LEAVES_APART 4.0
#define LEAST_SIZE 1e-5f /* m, of one that is out of season */
#define TICKS 1024.0     /* to a second; it lets go on one */

static const uint32_t colors[] = {0xc8a03c, 0xb87c30, 0x9ca040, 0xd0b458, 0x985c2c};
static const BodyMaterial blade = {0xffffff, 220, 25};

/* One round of a leaf's life. */
typedef struct Fall {
    DVec3 start;
    double released;                          /* the world's time at which it lets go */
    double seconds;                           /* in the air */
    Point gusts[WIND_SAMPLES];                /* how far each carries it, m */
    double heading;                           /* of its sideslip, radians */
    double slip_rate, tumble_rate, spin_rate; /* radians a second */
    GroundSpot landing;
} Fall;

/* The last fall that was planned, and what it was planned from. */
typedef struct Notes {
    Fall fall;
    uint32_t seed;
    WindState last_wind; /* at the latest that it could land, which any change of wind reaches */
} Notes;

/* Lobed, folded along its midrib, and curled up at the ends. */
static void model_leaf(Modeller *modeller, const Creature *leaf) {
    const float half_widths[] = {0.012f, 0.015f, 0.2f, 0.19f, 0.32f, 0.26f, 0.28f, 0.15f, 0};
    const int last = (int)COUNT_OF(half_widths) - 1;
    const Vec3 color = color_from_hex(colors[(size_t)leaf->index % COUNT_OF(colors)]);
    for (int row = 0; row <= last; row++) {
        const float z = (float)row / (float)last - 0.5f;
        for (int side = 1; side >= -1; side--) {
            const float x = (float)side * half_widths[row];
            const Vec3 place = {x, 0.35f * fabsf(x) + 0.5f * z * z, z};
            model_vertex(modeller, place, &blade, 0, (Binding)ON(0))->color =
                vec3_scale(color, side == 0 ? 0.7f : 1);
        }
    }
    model_surface(modeller, 3, false);
}

/* The most shaded of a few of the tree's own leaves. */
static DVec3 hiding_place(const World *world, const Plant *plant, Rng *rng) {
    const TreePart *leaves = &plant_tree(world, plant)->levels[0].parts[WEALD_PART_LEAVES];
    const TreeVertex *best = &leaves->vertices.items[rng_hash(rng) % leaves->vertices.count];
    for (int i = 1; i < HIDING_TRIES; i++) {
        const TreeVertex *other = &leaves->vertices.items[rng_hash(rng) % leaves->vertices.count];
        best = other->sky < best->sky ? other : best;
    }
    DVec3 place = dvec3(best->position[0], best->position[1], best->position[2]);
    place = dvec3_rotate(place, dvec3(0, 0, 1), exact_sincos(plant->roll));
    place = dvec3_rotate(place, dvec3(1, 0, 0), exact_sincos(plant->pitch));
    place = dvec3_rotate(place, dvec3(0, 1, 0), exact_sincos(plant->yaw));
    return dvec3_step(plant->position, place, plant->scale);
}

/* `released` is the world's time at which it lets go, and `longest` the most that it may take. */
static Fall plan_fall(const Habitat *habitat, uint32_t seed, double released, double longest) {
    Rng rng = {seed};
    const Plant *tree = &habitat->shedders.items[rng_hash(&rng) % habitat->shedders.count];
    Fall fall = {.start = hiding_place(habitat->world, tree, &rng), .released = released};
    Point place = {fall.start.x, fall.start.z};
    const double drop = fall.start.y - habitat_surface(habitat, place);
    fall.seconds = clamp(drop / (FALL_SPEED * rng_range(&rng, 1, 1.3)), SETTLE_SECONDS, longest);
    fall.heading = rng_range(&rng, 0, TAU);
    fall.slip_rate = rng_range(&rng, 2.2, 3.6);
    fall.tumble_rate = 7 * square(rng_unit(&rng));
    fall.spin_rate = rng_range(&rng, -1.5, 1.5);
    const double stride = fall.seconds / WIND_SAMPLES;
    for (int i = 0; i < WIND_SAMPLES; i++) {
        /* Each is taken as it starts to tell, so a change of wind moves no leaf at once. */
        const double seconds = released + fall.seconds * i / (WIND_SAMPLES + 1);
        const Point air = wind_at(&habitat->world->wind, place.x, place.z, seconds);
        fall.gusts[i] = point_step((Point){0, 0}, air, WIND_SHARE * stride);
        place = point_step(place, fall.gusts[i], 1);
    }
    fall.landing = ground_spot(&habitat->world->ground, place.x, place.z);
    return fall;
}

static bool same_wind(WindState a, WindState b) {
    return a.travel.x == b.travel.x && a.travel.z == b.travel.z && a.gust == b.gust;
}

/* As plan_fall(), which is slow, but only when the answer would differ from the last. */
static const Fall *recall_fall(const Creature *leaf, uint32_t seed, double released,
                               double longest) {
    Notes *notes = leaf->notes;
    const WindState last_wind = wind_state(&leaf->habitat->world->wind, released + longest);
    if (notes->fall.seconds == 0 || notes->seed != seed || notes->fall.released != released ||
        !same_wind(notes->last_wind, last_wind)) {
        *notes = (Notes){plan_fall(leaf->habitat, seed, released, longest), seed, last_wind};
    }
    return &notes->fall;
}

/* Where the wind has taken it, `share` of the way down. Each gust fades in as the last fades out,
 * so it sets off from rest and comes to rest. */
static Point carried(const Fall *fall, double share) {
    Point place = {fall->start.x, fall->start.z};
    for (int i = 0; i < WIND_SAMPLES; i++) {
        place = point_step(place, fall->gusts[i], smoothstep(i, i + 2, share * (WIND_SAMPLES + 1)));
    }
    return place;
}

/* How far something that gathers pace over `ease` seconds has gone, in seconds at full pace. */
static double eased(double seconds, double ease) {
    return seconds < ease ? square(MAX(seconds, 0)) / (2 * ease) : seconds - ease / 2;
}

/* Each step takes the same share of its time afloat, so its place changes smoothly with that. */
static Point floated(const World *world, Point place, double landed, double seconds) {
    const int steps = 6;
    const double travel = easing_at(&world->current, landed + eased(seconds, 1)).sum -
                          easing_at(&world->current, landed).sum; /* m, at the usual pace */
    const double lake_pace = 0.2; /* toward +Z, as the ripples drift */
    for (int i = 0; i < steps; i++) {
        /* The current's level is not needed, so neither is the ground's height. */
        const Water water =
            water_over(&world->ground, dvec3(place.x, world->ground.still_level, place.z));
        place = point_step(place, (Point){water.flow.x, water.flow.z + lake_pace * water.open},
                           travel / steps);
    }
    return place;
}

/* `age` is the seconds since it let go. */
static Bone leaf_bone(const Habitat *habitat, const Fall *fall, double age, DVec3 origin,
                      double size) {
    const Ground *ground = &habitat->world->ground;
    const double flown = clamp(age, 0, fall->seconds);
    const double settled = smoothstep(fall->seconds - SETTLE_SECONDS, fall->seconds, flown);
    const double swing = smoothstep(0, 1, flown) * (1 - settled);
    const SinCos slip = exact_sincos(fall->slip_rate * flown);

    const GroundSpot spot = fall->landing;
    const Point end = carried(fall, 1);
    const double level = water_level_over(ground, dvec3(end.x, spot.height, end.z));
    const double afloat = smoothstep(0, 0.1, level - spot.height);
    const double adrift = afloat * MAX(age - fall->seconds, 0);
    const Point aside = heading_direction(fall->heading + fall->spin_rate * (flown + 0.2 * adrift));
    Point place = point_step(carried(fall, flown / fall->seconds), aside, 0.35 * swing * slip.sin);
    const double landed = fall->released + fall->seconds;
    place = adrift > 0 ? floated(habitat->world, place, landed, adrift) : place;

    /* It makes for the height of its landing, and feels for the ground only as it settles. */
    const double landing = MAX(spot.height, level);
    const double surface =
        0.01 + (settled > 0 ? lerp(landing, habitat_surface(habitat, place), settled) : landing);
    const double fallen = eased(flown, SETTLE_SECONDS) / eased(fall->seconds, SETTLE_SECONDS);
    const double hang = 0.1 * swing * square(slip.sin); /* it stalls at each end of a slip */
    const double y = lerp(MAX(fall->start.y, surface), surface, fallen) + hang;

    /* It tumbles a whole number of times, so that it lands face up. */
    const double tumbles = floor(fall->tumble_rate * fall->seconds / TAU);
    const double roll = TAU * tumbles * smoothstep(0, fall->seconds, flown) + swing * slip.sin;
    const Vec3 up = vec3_lerp(vec3(0, 1, 0), spot.normal, (float)(settled * (1 - afloat)));
    const Point along = left_of(aside);
    const Bone flat =
        bone_place(up, to_vec3(dvec3(along.x, 0, along.z)),
                   to_vec3(dvec3_sub(dvec3(place.x, y, place.z), origin)), (float)size);
    const Bone pitched =
        bone_turn(&flat, vec3(0, 0, 0), vec3((float)(0.6 * swing * slip.cos), 0, 0));
    return bone_turn(&pitched, vec3(0, 0, 0), vec3(0, 0, (float)roll));
}

/* The share of its size that the season leaves it. Those past life.leaves fall only in autumn. */
static double share_in_season(const Creature *leaf) {
    const World *world = leaf->habitat->world;
    const TreeDef *tree = world->layers[leaf->habitat->shedders.items[0].layer].def->tree;
    const LeafSeason now = tree_season(tree, world->def.season);
    const double share = leaf->index < world->def.life.leaves
                             ? MAX(now.leaves * (1.0 - now.fresh), now.falling)
                             : now.falling;
    return saturate(share * (1 + LEAVES_APART) - LEAVES_APART * hash_unit(hash_u32(leaf->seed)));
}

static void pose_leaf(const Creature *leaf, const LifePose *now, Bone *bones) {
    const Habitat *habitat = leaf->habitat;
    const double height = habitat->world->layers[habitat->shedders.items[0].layer].height;
    const double longest = MAX(0.6 * height / FALL_SPEED, SETTLE_SECONDS);
    const double variety = hash_unit(leaf->seed);
    const double period = GROW_SECONDS + longest + REST_SECONDS * (1 + variety) + SHRINK_SECONDS;
    const Cycle round = cycle_at(leaf->seed, now->seconds, period);
    const double age = round.seconds - GROW_SECONDS;
    /* Rounded, so that it is the same from whatever moment it is worked out. */
    const double released = floor(TICKS * (now->seconds - age) + 0.5) / TICKS;
    const double share = share_in_season(leaf);
    if (share == 0.0) {
        bones[0] = bone_place(vec3(0, 1, 0), vec3(0, 0, 1), vec3(0, 0, 0), LEAST_SIZE);
        return;
    }
    const Fall *fall = recall_fall(leaf, round.seed, released, longest);
    const double grown = smoothstep(0, GROW_SECONDS, round.seconds) *
                         smoothstep(period, period - SHRINK_SECONDS, round.seconds);
    const double size = MIN(LONGEST, 0.025 * height) * lerp(0.7, 1, variety);
    bones[0] = leaf_bone(habitat, fall, age, now->origin, size * grown * share);
}

static int count_leaves(const Habitat *habitat) {
    return habitat->shedders.count > 0 ? scene_falling_leaves(&habitat->world->def) : 0;
}

const Species leaf_species = {"leaves", count_leaves, model_leaf, pose_leaf, sizeof(Notes)};
