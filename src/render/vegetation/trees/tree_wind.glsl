// Where a tree's vertex is in the wind. The colour and shadow passes share it, so shadows sway.
#include "rotate.glsl"
#include "frame.glsl"

layout(location = 0) in vec3 tree_position; // see PivotedVertex
layout(location = 1) in vec3 tree_normal;
layout(location = 2) in vec2 tree_uv;
layout(location = 3) in vec4 tree_wind;
layout(location = 4) in vec2 tree_shade; // sky and variety
layout(location = 5) in vec3 tree_pivot;
layout(location = 11) in vec4 foot_and_scale; // see TreeInstance
layout(location = 10) in vec4 turn;
layout(location = 9) in vec4 sway;
layout(location = 8) in vec4 build;

const float TREE_LIMB_SWING = 0.04; // as in assets/tree/tree.h
const float FLUTTER_HERTZ = 2.75;
const float FLUTTER_REACH = 0.012; // of the tree's height, at a card's tip in a gale

struct TreePoint {
    vec3 position;
    vec3 normal;
};

// A limb leans downwind, and nods and swings in a figure of eight. It keeps its distance from its
// pivot, and a twig starts with its parent's swing, so nothing stretches and joints stay shut.
vec3 swing_limb(vec3 point, vec3 pivot, float stir, float height) {
    float angle = sway.z + TAU * tree_wind.y;
    float push = 0.4 + 0.6 * sin(angle);
    float wander = sin(0.5 * sway.z + 3.0 * TAU * tree_wind.y);
    vec2 level = downwind * push + vec2(downwind.y, -downwind.x) * 0.5 * wander;
    vec3 offset = vec3(level.x, 0.5 * cos(angle), level.y);
    vec3 arm = point - pivot;
    vec3 swung = arm + offset * (tree_wind.x * TREE_LIMB_SWING * height * stir);
    return pivot + swung * sqrt((dot(arm, arm) + 1e-8) / (dot(swung, swung) + 1e-8));
}

// The trunk bends more the higher up it is, carrying all that grows there.
vec4 trunk_bend(float share_of_height) {
    vec2 lean = sway.xy * max(share_of_height, 0.0);
    return normalize(vec4(0.5 * lean.y, 0.0, -0.5 * lean.x, 1.0));
}

TreePoint tree_in_wind() {
    float height = build.x;
    float stir = min(sway.w, 2.0);
    vec3 normal = rotate(turn, tree_normal);
    vec3 at_rest = tree_position;
#ifdef ALONE
    at_rest.y = max(at_rest.y, 0.0); // there is no ground to hide its roots
#endif
    vec3 point = swing_limb(rotate(turn, at_rest), rotate(turn, tree_pivot), stir, height);
#ifdef LEAVES
    // Leaves tremble even in a light air, hence the root.
    float angle = TAU * (clock * FLUTTER_HERTZ + tree_wind.w);
    vec3 tremble = vec3(sin(angle), cos(angle), sin(2.0 * angle) * 0.5) * tree_wind.z * sqrt(stir);
    point += tremble * FLUTTER_REACH * min(height, 12.0) * 0.5;
    normal += 0.35 * tremble;
#endif
    vec4 bend = trunk_bend(tree_position.y / height);
    vec3 placed = foot_and_scale.xyz + rotate(bend, point) * foot_and_scale.w;
    return TreePoint(placed, rotate(bend, normal));
}
