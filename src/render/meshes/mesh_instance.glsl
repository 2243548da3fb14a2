// One instance of a tree, a prop or a model; see MeshInstance in mesh_set.h.
#include "frame.glsl"
#include "rotate.glsl"

layout(location = 11) in vec4 foot_and_scale;
layout(location = 10) in vec4 instance_rotation;
layout(location = 9) in vec4 instance_traits;
layout(location = 8) in vec4 instance_sway;

#define instance_foot foot_and_scale.xyz
#define instance_scale foot_and_scale.w
#define instance_random instance_traits.x
#define instance_sky instance_traits.y
#define instance_lod instance_traits.z
#define instance_first_record instance_traits.w
#define instance_water (instance_foot.y + instance_sway.x) // the y of its surface; not for trees

uniform float mesh_height; // m, before it is scaled

// The quaternion that leans what is upright by so many radians toward +X and +Z.
vec4 leaning(vec2 angles) {
    return normalize(vec4(0.5 * angles.y, 0.0, -0.5 * angles.x, 1.0));
}
