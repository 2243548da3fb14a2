/* How far a layer of props or models is drawn, and in what detail. */
#pragma once

#include "render/frame/quality.h"
#include "render/tiles/tile_props.h"

/* In shadow maps and the water's mirror. */
typedef enum Casting {
    CASTS_NOTHING,
    CASTS_NEARBY, /* not in the still cascades */
    CASTS_EVERYWHERE,
} Casting;

typedef struct ScatterLod {
    int level_count;
    /* Distances in a plant's own heights, at medium quality; see PropTraits. */
    float level_ends[PROP_LEVEL_COUNT - 1], thins_from, gone_at;
    float reach;           /* m from the eye at which the last one goes, whatever its size */
    float first_to_go;     /* the share of that at which the first does */
    float mirrored_within; /* m above the water, within which a foot is by the shore */
    Casting casting;
} ScatterLod;

ScatterLod scatter_lod_of(const World *world, const Layer *layer, const Quality *quality);

/* The distance at which a plant has gone, m. `unit` is its height, scaled by the quality. The
 * number left falls with the square of the range, so each part of the picture has about as many. */
static inline float scatter_lod_gone_at(const ScatterLod *lod, const PropInstance *plant,
                                        float unit) {
    const float by_size = MIN(lod->thins_from * plant->rarity, lod->gone_at) * unit;
    return MIN(by_size, lod->reach * lerpf(1.0f, lod->first_to_go, plant->rank));
}
