#include "world/placement/footing.h"

#include "base/trig.h"

#define SOLE_HEIGHT 0.1f   /* of the trunk's radius: wood below this touches the ground */
#define LEAST_UPRIGHT 0.05 /* the y of a normal, at 87 degrees */
#define RIM_SAMPLES 12

/* Buttresses reach further than the trunk's own radius, so the mesh is measured. */
static double sole_radius(const Tree *tree) {
    const TreePart *bark = &tree->levels[0].parts[WEALD_PART_BARK];
    const float top = SOLE_HEIGHT * tree->collider.radius;
    /* A limb that sweeps the ground is no part of the foot. */
    const double widest = 4.0 * tree->foot_radius;
    double radius = 0.0;
    for (size_t i = 0; i < bark->vertices.count; i++) {
        const float *position = bark->vertices.items[i].position;
        if (position[1] <= top) {
            const double out = sqrt(square(position[0]) + square(position[2]));
            radius = out <= widest ? MAX(radius, out) : radius;
        }
    }
    return radius;
}

double footing_radius(const Layer *layer, int variant) {
    if (layer->kind == LAYER_TREE) {
        return sole_radius(&layer->trees[variant]);
    }
    const bool stands = layer_is_solid(layer) && !layer_is_bedded(layer);
    return stands ? layer_extent(layer, variant).foot_radius : 0.0;
}

double footing_depth_on_plane(double radius, Vec3 normal) {
    return radius * sqrt(square(normal.x) + square(normal.z)) / MAX(normal.y, LEAST_UPRIGHT);
}

double footing_depth_around(const Ground *ground, DVec3 middle, double radius) {
    double lowest = middle.y;
    for (int i = 0; radius > 0.0 && i < RIM_SAMPLES; i++) {
        const SinCos way = exact_sincos(TAU * i / RIM_SAMPLES);
        const Point rim = {middle.x + radius * way.cos, middle.z + radius * way.sin};
        if (ground_has_soil(ground, rim.x, rim.z)) {
            lowest = MIN(lowest, ground_height(ground, rim.x, rim.z));
        }
    }
    return middle.y - lowest;
}
