// One vertex of a stone or a log, which lies still.
#include "prop_vertex.glsl"
#include "shape.glsl"

#ifndef SHADOW
uniform float grain_along;

out vec3 grain_place; // m
out vec3 grain_normal;
#endif

const float CASTER_INSET = 0.04; // of its height: it casts from inside the finer mesh that is seen
const float GRAIN_SHIFT = 37.0;  // m, so that no two have the same grain
const float MOSS_FINENESS = 3.2; // of the grain of what is all moss, beside that of rock

void main() {
    uvec4 first = prop_texel(0);
    uvec4 second = prop_texel(1);
    vec3 scaled = prop_position(first) * instance_scale;
    vec3 normal = prop_normal(second);
#ifdef SHADOW
    scaled -= normal * CASTER_INSET * mesh_height * instance_scale;
#else
    float fineness = mix(1.0, MOSS_FINENESS, prop_finish(first).x);
    grain_place = fineness * scaled * vec3(grain_along, 1.0, 1.0) + instance_random * GRAIN_SHIFT;
    grain_normal = normal;
#endif
    vec3 placed = instance_foot + rotate(instance_rotation, scaled);
#ifdef WITH_SNOW
    const float BEDDED = 0.4; // share of the snow's depth: the rest is heaped on top of it
    placed.y -= BEDDED * snow_at_foot(instance_foot, instance_sky, instance_water);
#endif
    emit_shape(placed, rotate(instance_rotation, normal), prop_color(second), prop_finish(first),
               instance_sky, instance_water);
}
