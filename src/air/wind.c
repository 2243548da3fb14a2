#include "air/wind.h"

#include "base/hash.h"
#include "base/noise.h"
#include "base/trig.h"

static const Param wind_params[] = {
    {PARAM("speed", PARAM_NUMBER, WindDef, speed), .initial = "4", .min = 0, .max = 40,
     .unit = "m/s", .help = "Mean speed. 4 is a gentle breeze, 18 a gale; at 0 no plant moves."},
    {PARAM("direction", PARAM_NUMBER, WindDef, direction), .initial = "70", .min = -360, .max = 360,
     .unit = "degrees", .help = "Where it blows to, from +Z toward +X."},
    {PARAM("gust", PARAM_NUMBER, WindDef, gust), .initial = "0.7", .min = 0, .max = 1,
     .help = "How far gusts and lulls stray from the mean speed, as a share of it."},
    {PARAM("strength", PARAM_NUMBER, WindDef, strength), .initial = "1", .min = 0, .max = 10,
     .help = "Scales how far plants bend."},
};

const ParamTable wind_table = PARAM_TABLE(WindDef, wind_params);

#define SWELL_COUNT 10 /* across the table: about 20 m each */
#define EDDY_COUNT 48  /* about 4 m from crest to crest */
#define SWELL_SHARE 0.7
#define CROSSWIND_SHARE 0.4

/* -1 to 1. */
static double gustiness(uint32_t seed, double u, double v) {
    const double contrast = 1.8; /* noise seldom nears its limits, and gusts should */
    const NoiseTile swells = {seed, SWELL_COUNT, SWELL_COUNT, 1};
    const NoiseTile eddies = {hash_u32(seed), EDDY_COUNT, EDDY_COUNT, 1};
    const double mixed = lerp(noise_tiled(&eddies, u, v), noise_tiled(&swells, u, v), SWELL_SHARE);
    return clamp(contrast * mixed, -1.0, 1.0);
}

void wind_init(Wind *wind, const WindDef *def, uint32_t seed) {
    const SinCos toward = exact_sincos(radians(def->direction));
    wind->def = *def;
    wind->downwind = (Point){toward.sin, toward.cos};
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

Point wind_travel(const Wind *wind, double seconds) {
    const double distance = wind->def.speed * seconds;
    return (Point){wind->downwind.x * distance, wind->downwind.z * distance};
}

/* One channel of the table, -1 to 1, filtered as a GPU filters a repeating texture. */
static double read_table(const Wind *wind, double x, double z, int channel) {
    const double across = wrap(x / WIND_PERIOD * WIND_TABLE_SIZE - 0.5, WIND_TABLE_SIZE);
    const double down = wrap(z / WIND_PERIOD * WIND_TABLE_SIZE - 0.5, WIND_TABLE_SIZE);
    const int left = (int)across % WIND_TABLE_SIZE;
    const int top = (int)down % WIND_TABLE_SIZE;
    const int right = (left + 1) % WIND_TABLE_SIZE;
    const int bottom = (top + 1) % WIND_TABLE_SIZE;
    const double share = across - floor(across);
    const double upper =
        lerp(wind->table[top][left][channel], wind->table[top][right][channel], share);
    const double lower =
        lerp(wind->table[bottom][left][channel], wind->table[bottom][right][channel], share);
    return lerp(upper, lower, down - floor(down)) / 255.0 * 2.0 - 1.0;
}

Point wind_at(const Wind *wind, double x, double z, double seconds) {
    const Point travel = wind_travel(wind, seconds);
    const double gust = wind->def.speed * wind->def.gust;
    const double along = wind->def.speed + gust * read_table(wind, x - travel.x, z - travel.z, 0);
    const double across = gust * read_table(wind, x - travel.x, z - travel.z, 1);
    const Point way = wind->downwind;
    return (Point){way.x * along + way.z * across, way.z * along - way.x * across};
}
