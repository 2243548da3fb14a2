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

/* Turned by the 3-4-5 triangle, so that the noise's lattice lies askew to the world's axes. */
static inline Point in_noise(const DriftDef *drift, Point place) {
    return (Point){(0.8 * place.x + 0.6 * place.z) / drift->size + 0.37,
                   (0.8 * place.z - 0.6 * place.x) / drift->size + 0.61};
}

/* The share of all ground whose noise is lower. The noise's spread of values is bell shaped, and a
 * quintic step is close to its integral. */
static inline double level_of(double noise) {
    const double t = saturate(0.5 + 0.5 * noise / DRIFT_SPREAD);
    return t * t * t * (10.0 + t * (6.0 * t - 15.0));
}

/* The soft edge loses as much inside a drift as it gains outside, which keeps the cover. */
static inline double share_inside(double cover, double level) {
    const double blur = edge_blur(cover);
    return blur > 0.0 ? smoothstep(cover + blur, cover - blur, level) : cover;
}

static inline double share_of_part(const DriftDef *drift, double inside) {
    const double off_edge = drift->part == DRIFT_OUTSIDE ? 1.0 - inside : inside;
    return lerp(drift->strays, 1.0,
                drift->part == DRIFT_EDGE ? 4.0 * inside * (1.0 - inside) : off_edge);
}

double drift_share(const DriftDef *drift, uint32_t seed, Point place) {
    const Point at = in_noise(drift, place);
    const double noise = noise_fractal(seed, at.x, at.z, DRIFT_OCTAVES);
    return share_of_part(drift, share_inside(drift->cover, level_of(noise)));
}

/* Each step is a loop of its own, so that no place waits for the one before. */
WIDE_LANES void drift_shares(const DriftDef *drift, uint32_t seed, const Point *places,
                             size_t count, double *restrict shares) {
    NoiseBatch batch;
    for (size_t i = 0; i < count; i++) {
        const Point at = in_noise(drift, places[i]);
        batch.x[i] = at.x;
        batch.y[i] = at.z;
    }
    noise_fractals(seed, &batch, count, DRIFT_OCTAVES);
    for (size_t i = 0; i < count; i++) {
        shares[i] = level_of(batch.noise[i]);
    }
    for (size_t i = 0; i < count; i++) {
        shares[i] = share_of_part(drift, share_inside(drift->cover, shares[i]));
    }
}

double drift_mean_share(const DriftDef *drift) {
    const double across_edge = 18.0 / 35.0; /* the mean of 4s(1 - s) over a smoothstep s */
    const double by_part[] = {[DRIFT_INSIDE] = drift->cover,
                              [DRIFT_OUTSIDE] = 1.0 - drift->cover,
                              [DRIFT_EDGE] = 2.0 * edge_blur(drift->cover) * across_edge};
    return lerp(drift->strays, 1.0, by_part[drift->part]);
}
