/* The public face of the ground's materials. */
#include "export/ground/ground_sample.h"

size_t weald_world_material_count(const weald_world *world) {
    return ground_material_count(world);
}

const char *weald_world_material_name(const weald_world *world, size_t index) {
    return index < ground_material_count(world)
               ? ground_slot_name(world, ground_material_slot(world, index))
               : NULL;
}

bool weald_world_material_weights(const weald_world *world, double x, double z, float *weights,
                                  weald_error *error) {
    if (!(fabs(x) <= WORLD_REACH && fabs(z) <= WORLD_REACH)) {
        return FAIL(error, "the place is [%g, %g]; expected one within %g m of the origin", x, z,
                    (double)WORLD_REACH);
    }
    GroundSample sample;
    if (!ground_sample_at(&sample, world, (Point){x, z}, error)) {
        return false;
    }
    for (size_t i = 0; i < ground_material_count(world); i++) {
        weights[i] = sample.weights.of[ground_material_slot(world, i)];
    }
    return true;
}
