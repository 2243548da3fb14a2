/* The line of sight through a pixel, and how near it passes to things. */
#pragma once

#include "world/placement/scatter.h"

typedef struct PickRay {
    DVec3 eye;
    DVec3 way;    /* unit vector */
    double pixel; /* the angle that one spans, radians */
} PickRay;

/* The same ray on a plant's own axes and at its own scale. */
PickRay pick_ray_in(const PickRay *ray, const Plant *plant);

/* The other way, for a point. */
DVec3 plant_to_world(const Plant *plant, DVec3 point);

typedef struct Approach {
    double along; /* the distance from the eye; negative behind it */
    double miss;  /* from the ray to the segment */
    double share; /* of the way along the segment */
} Approach;

/* Where it comes nearest to a segment. */
Approach pick_ray_approach(const PickRay *ray, DVec3 from, DVec3 to);

/* How far along it meets a triangle, from either side; or INFINITY. */
double pick_ray_triangle(const PickRay *ray, const DVec3 corners[3]);
