#include "sky/wind.h"

#include "base/hash.h"
#include "base/noise.h"
#include "base/trig.h"

static const Param wind_params[] = {
    {PARAM("speed", PARAM_NUMBER, WindDef, speed), .initial = "4", .min = 0, .max = 40,
     .unit = "m/s", .usual = {0, 20}, .main = true,
     .help = "Mean speed. 4 is a gentle breeze, 18 a gale; at 0 no plant moves."},
    {PARAM("direction", PARAM_NUMBER, WindDef, direction), .initial = "70", .min = -360, .max = 360,
     .unit = "degrees", .usual = {-180, 180}, .help = "Where it blows to, from +Z toward +X."},
    {PARAM("gust", PARAM_NUMBER, WindDef, gust), .initial = "0.7", .min = 0, .max = 1,
     .help = "How far gusts and lulls stray from the mean speed, as a share of it."},
    {PARAM("strength", PARAM_NUMBER, WindDef, strength), .initial = "1", .min = 0, .max = 10,
     .usual = {0, 3}, .help = "Scales how far plants bend."},
};

const ParamTable wind_table = PARAM_TABLE(WindDef, wind_params);

#define SWELL_COUNT 10 /* across the table: about 20 m each */
#define EDDY_COUNT 48  /* about 4 m from crest to crest */
#define SWELL_SHARE 0.7
#define CROSSWIND_SHARE 0.4

/* As in wind.glsl. Each surge is a wave, 230 to 490 m long, with whole cycles along X and Z. */
#define TABLE_SHARE 0.9
#define SURGE_SHARE 0.22 /* of each wave */
static const struct {
    double along_x, along_z, phase;
} surges[] = {{3, 1, 0.25}, {-2, 5, 0.75}, {1, -4, 0.25}, {6, 3, 0.75}};

/* -1 to 1. */
static double gustiness(uint32_t seed, double u, double v) {
    const double contrast = 1.8; /* noise seldom nears its limits, and gusts should */
    const NoiseTile swells = {seed, SWELL_COUNT, SWELL_COUNT, 1};
    const NoiseTile eddies = {hash_u32(seed), EDDY_COUNT, EDDY_COUNT, 1};
    const double mixed = lerp(noise_tiled(&eddies, u, v), noise_tiled(&swells, u, v), SWELL_SHARE);
    return clamp(contrast * mixed, -1.0, 1.0);
}

static Point downwind_of(double direction) {
    const SinCos toward = exact_sincos(radians(direction));
    return (Point){toward.sin, toward.cos};
}

void wind_settle(Wind *wind, const WindDef *def) {
    wind->last_downwind = downwind_of(def->direction);
    easing_reset(&wind->speed, def->speed);
    easing_reset(&wind->direction, def->direction);
    easing_reset(&wind->gust, def->gust);
    easing_reset(&wind->strength, def->strength);
    easing_reset(&wind->flow_x, def->speed * wind->last_downwind.x);
    easing_reset(&wind->flow_z, def->speed * wind->last_downwind.z);
}

void wind_change(Wind *wind, const WindDef *def, double seconds) {
    /* It turns the short way round. */
    const double now = easing_at(&wind->direction, seconds).value;
    const double direction = def->direction + 360.0 * floor((now - def->direction) / 360.0 + 0.5);
    wind->last_downwind = downwind_of(def->direction);
    easing_aim(&wind->speed, def->speed, seconds);
    easing_aim(&wind->direction, direction, seconds);
    easing_aim(&wind->gust, def->gust, seconds);
    easing_aim(&wind->strength, def->strength, seconds);
    easing_aim(&wind->flow_x, def->speed * wind->last_downwind.x, seconds);
    easing_aim(&wind->flow_z, def->speed * wind->last_downwind.z, seconds);
}

void wind_init(Wind *wind, const WindDef *def, uint32_t seed) {
    wind_settle(wind, def);
    const uint32_t along_seed = hash_text(seed, "wind");
    const uint32_t across_seed = hash_text(seed, "crosswind");
    for (int row = 0; row < WIND_TABLE_SIZE; row++) {
        for (int column = 0; column < WIND_TABLE_SIZE; column++) {
            const double u = (column + 0.5) / WIND_TABLE_SIZE;
            const double v = (row + 0.5) / WIND_TABLE_SIZE;
            const double across = CROSSWIND_SHARE * gustiness(across_seed, u, v);
            wind->table[row][column][0] = to_byte(0.5 + 0.5 * gustiness(along_seed, u, v));
            wind->table[row][column][1] = to_byte(0.5 + 0.5 * across);
        }
    }
}

WindState wind_state(const Wind *wind, double seconds) {
    const double direction = easing_at(&wind->direction, seconds).value;
    const bool turning = direction != wind->direction.target;
    return (WindState){
        .speed = fmax(easing_at(&wind->speed, seconds).value, 0.0),
        .gust = saturate(easing_at(&wind->gust, seconds).value),
        .strength = fmax(easing_at(&wind->strength, seconds).value, 0.0),
        .downwind = turning ? downwind_of(direction) : wind->last_downwind,
        .travel = {easing_at(&wind->flow_x, seconds).sum, easing_at(&wind->flow_z, seconds).sum},
    };
}

/* The two rows or columns of the table that a place lies between, and the second one's weight. */
typedef struct Between {
    uint32_t first, second;
    double share;
} Between;

static Between between_texels(double metres) {
    const double texels = wrap(metres / WIND_PERIOD * WIND_TABLE_SIZE - 0.5, WIND_TABLE_SIZE);
    const int whole = (int)texels;
    return (Between){(uint32_t)whole % WIND_TABLE_SIZE, (uint32_t)(whole + 1) % WIND_TABLE_SIZE,
                     texels - whole};
}

/* One channel of the table, -1 to 1, filtered as a GPU filters a repeating texture. */
static double read_table(const Wind *wind, Between across, Between down, int channel) {
    const double upper = lerp(wind->table[down.first][across.first][channel],
                              wind->table[down.first][across.second][channel], across.share);
    const double lower = lerp(wind->table[down.second][across.first][channel],
                              wind->table[down.second][across.second][channel], across.share);
    return lerp(upper, lower, down.share) / 255.0 * 2.0 - 1.0;
}

/* Within -1 to 1. The waves are rounded triangles, which cost a shader less than sines. */
static double surge_at(Point place) {
    const double period = SURGE_TABLES * WIND_PERIOD;
    double sum = 0.0;
    for (size_t i = 0; i < COUNT_OF(surges); i++) {
        const double cycles = (surges[i].along_x * place.x + surges[i].along_z * place.z) / period;
        const double triangle = fabs(2.0 * wrap(cycles + surges[i].phase, 1.0) - 1.0);
        sum += 2.0 * smoothstep(0.0, 1.0, triangle) - 1.0;
    }
    return SURGE_SHARE * sum;
}

Point wind_at(const Wind *wind, double x, double z, double seconds) {
    const WindState now = wind_state(wind, seconds);
    const Point place = {x - now.travel.x, z - now.travel.z};
    const Between column = between_texels(place.x);
    const Between row = between_texels(place.z);
    const double gain = TABLE_SHARE * read_table(wind, column, row, 0) + surge_at(place);
    const double gust = now.speed * now.gust;
    const double along = now.speed + gust * clamp(gain, -1.0, 1.0);
    const double across = gust * read_table(wind, column, row, 1);
    const Point way = now.downwind;
    return (Point){way.x * along + way.z * across, way.z * along - way.x * across};
}
