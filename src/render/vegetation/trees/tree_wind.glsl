// Where a tree's vertex is in the wind. The colour and shadow passes share it, so shadows sway.
#include "mesh_instance.glsl"
#include "tree_lean.glsl"

layout(location = 0) in vec3 tree_position; // see PivotedVertex
layout(location = 1) in vec3 tree_normal;
layout(location = 2) in vec2 tree_uv;
layout(location = 3) in vec4 tree_wind;
layout(location = 4) in vec2 tree_shade; // sky and variety
layout(location = 5) in vec3 tree_pivot;

const float TREE_LIMB_SWING = 0.04; // as in assets/tree/tree.h
const float MOST_STIR = 2.0;        // times a gale's
const float FLUTTER_HERTZ = 2.75;
const float FLUTTER_REACH = 0.006;  // of the tree's height, at a card's tip in a gale
const float FLUTTER_HEIGHT = 12.0;  // m: a taller tree's leaves move no farther
const float FLUTTER_TILT = 0.35;    // radians

float stir() {
    return min(instance_sway.w, MOST_STIR);
}

// A limb leans downwind, and nods and swings in a figure of eight. It keeps its distance from its
// pivot, and a twig starts with its parent's swing, so nothing stretches and joints stay shut.
vec3 swing_limb(vec3 point, vec3 pivot) {
    float angle = instance_sway.z + TAU * tree_wind.y;
    const float STEADY_PUSH = 0.4; // share of its farthest swing
    float push = STEADY_PUSH + (1.0 - STEADY_PUSH) * sin(angle);
    const float OWN_TURNS = 3.0; // so that limbs which nod together do not swing together
    float wander = sin(0.5 * instance_sway.z + OWN_TURNS * TAU * tree_wind.y);
    vec2 level = downwind * push + vec2(downwind.y, -downwind.x) * 0.5 * wander;
    vec3 offset = vec3(level.x, 0.5 * cos(angle), level.y);
    vec3 arm = point - pivot;
    vec3 swung = arm + offset * (tree_wind.x * TREE_LIMB_SWING * mesh_height * stir());
    return pivot + swung * sqrt((dot(arm, arm) + 1e-8) / (dot(swung, swung) + 1e-8));
}

// The trunk bends more the higher up it is, carrying all that grows there.
vec4 trunk_bend() {
    return leaning(bounded_lean(instance_sway.xy) * max(tree_position.y / mesh_height, 0.0));
}

// Leaves tremble even in a light air, hence the root.
vec3 flutter() {
#ifdef LEAVES
    float angle = TAU * (clock * FLUTTER_HERTZ + tree_wind.w);
    return vec3(sin(angle), cos(angle), sin(2.0 * angle) * 0.5) * tree_wind.z * sqrt(stir());
#else
    return vec3(0.0);
#endif
}

vec3 position_in_wind() {
    vec3 at_rest = tree_position;
#ifdef CUTOUT
    at_rest.y = max(at_rest.y, 0.0); // there is no ground to hide its roots
#endif
    vec3 pivot = rotate(instance_rotation, tree_pivot);
    vec3 point = swing_limb(rotate(instance_rotation, at_rest), pivot);
    point += flutter() * FLUTTER_REACH * min(mesh_height, FLUTTER_HEIGHT);
    return instance_foot + rotate(trunk_bend(), point) * instance_scale;
}

vec3 normal_in_wind() {
    vec3 normal = rotate(instance_rotation, tree_normal) + FLUTTER_TILT * flutter();
    return normalize(rotate(trunk_bend(), normal));
}
