// Draws a tree, at rest, into one view of the impostor atlas.
#include "foliage.glsl"
#include "impostor_views.glsl"

layout(location = 0) in vec3 tree_position;
layout(location = 1) in vec3 tree_normal;
layout(location = 2) in vec2 tree_uv;
layout(location = 4) in vec2 tree_shade;
layout(location = 11) in vec4 view; // column, row, and the tree's radius and height

out vec2 uv;
out vec3 sprig_tint;
out vec4 shape;

void main() {
    float azimuth = TAU * view.x / AZIMUTHS;
    float elevation = ROW_ELEVATION * view.y;
    mat3 axes = view_axes(vec3(sin(azimuth), tan(elevation), cos(azimuth)) * cos(elevation));
    vec3 from_middle = tree_position - vec3(0.0, (0.5 - FOOT_MARGIN) * view.w, 0.0);
    vec3 unit = clamp(from_middle * axes / view_extent(view.zw, axes), -1.0, 1.0) * 0.5 + 0.5;

    uv = tree_uv;
#ifdef LEAVES
    sprig_tint = foliage_tint(tree_shade.y, 0.5);
    vec3 normal = sprig_normal(tree_normal, tree_shade.y);
    float leaf_sky = mix(DARKEST_LEAF, 1.0, tree_shade.x);
#else
    sprig_tint = vec3(1.0);
    vec3 normal = tree_normal;
    float leaf_sky = 0.0;
#endif
    shape = vec4((normal * axes).xy * 0.5 + 0.5, leaf_sky, unit.z);
    vec2 span = row_span(view.y);
    vec2 in_atlas = vec2((view.x + unit.x) / AZIMUTHS, span.x + span.y * unit.y);
    gl_Position = vec4(vec3(in_atlas, 1.0 - unit.z) * 2.0 - 1.0, 1.0);
}
