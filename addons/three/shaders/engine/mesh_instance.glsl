// Stands in for Weald's mesh_instance.glsl: one instance, as instances.ts lays it out.
#include "frame.glsl"
#include "rotate.glsl"

in vec4 foot_and_scale;
in vec4 instance_rotation;
in vec4 instance_traits;

#define instance_foot (foot_and_scale.xyz - eye)
#define instance_scale foot_and_scale.w
#define instance_random instance_traits.x
#define instance_sky (1.0 - instance_traits.y)
#define instance_lod instance_traits.z
#define instance_water (instance_traits.w - eye.y)

uniform float mesh_height; // m, before it is scaled

vec4 instance_sway; // a tree's; see tree_sway.glsl

// The quaternion that leans what is upright by so many radians toward +X and +Z.
vec4 leaning(vec2 angles) {
    return normalize(vec4(0.5 * angles.y, 0.0, -0.5 * angles.x, 1.0));
}
