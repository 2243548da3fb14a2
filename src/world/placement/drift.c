#include "world/placement/drift.h"

#include "base/hash.h"
#include "base/noise.h"

#define DRIFT_OCTAVES 3
#define DRIFT_SPREAD 0.64 /* how far such noise strays from 0: sqrt(7) standard deviations */

uint32_t drift_seed(const DriftDef *drift, const char *owner, uint32_t world_seed) {
    return hash_text(hash_text(world_seed, "drift"), drift->name[0] ? drift->name : owner);
}

/* Half of the share of the ground that is on a drift's soft edge. */
static double edge_blur(double cover) {
    return MIN(0.8 * MIN(cover, 1.0 - cover), 0.12);
}

/* The share of all ground whose noise is lower than here. The noise's spread of values is bell
 * shaped, and a quintic step is close to its integral. */
static double drift_level(const DriftDef *drift, uint32_t seed, Point place) {
    const double size = drift->size;
    /* Turned by the 3-4-5 triangle, so that the noise's lattice lies askew to the world's axes. */
    const double across = (0.8 * place.x + 0.6 * place.z) / size;
    const double down = (0.8 * place.z - 0.6 * place.x) / size;
    const double noise = noise_fractal(seed, across + 0.37, down + 0.61, DRIFT_OCTAVES);
    const double t = saturate(0.5 + 0.5 * noise / DRIFT_SPREAD);
    return t * t * t * (10.0 + t * (6.0 * t - 15.0));
}

/* The soft edge loses as much inside a drift as it gains outside, which keeps the cover. */
static double share_in_drifts(const DriftDef *drift, uint32_t seed, Point place) {
    const double cover = drift->cover;
    const double blur = edge_blur(cover);
    const double inside =
        blur > 0.0 ? smoothstep(cover + blur, cover - blur, drift_level(drift, seed, place))
                   : cover;
    if (drift->part == DRIFT_EDGE) {
        return 4.0 * inside * (1.0 - inside);
    }
    return drift->part == DRIFT_OUTSIDE ? 1.0 - inside : inside;
}

double drift_share(const DriftDef *drift, uint32_t seed, Point place) {
    return lerp(drift->strays, 1.0, share_in_drifts(drift, seed, place));
}

double drift_mean_share(const DriftDef *drift) {
    const double across_edge = 18.0 / 35.0; /* the mean of 4s(1 - s) over a smoothstep s */
    const double by_part[] = {[DRIFT_INSIDE] = drift->cover,
                              [DRIFT_OUTSIDE] = 1.0 - drift->cover,
                              [DRIFT_EDGE] = 2.0 * edge_blur(drift->cover) * across_edge};
    return lerp(drift->strays, 1.0, by_part[drift->part]);
}
