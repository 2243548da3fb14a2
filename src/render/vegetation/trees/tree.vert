#include "tree_wind.glsl"

out vec2 uv;

#ifdef SHADOW

void main() {
    uv = tree_uv;
    gl_Position = to_clip(tree_in_wind().position);
}

#else

#include "clouds.glsl"
#include "foliage.glsl"
#include "shadow.glsl"

uniform vec4 material;

out vec4 haze;
#ifdef LEAVES
centroid out vec4 in_sun; // a factor for the leaf's colour, and its shine
out vec3 in_shade;
#ifdef FINE_FOLIAGE
out vec3 sun_place;
#endif
#else
out vec3 sun_place;
out vec3 position;
out vec3 normal;
out vec3 shelter; // the shares of the sky and of the sun past the clouds; m above the tree's foot
#endif

// While one level of detail gives way to the next, each shows only some of its cards.
bool is_drawn() {
#ifdef LEAVES
    float chance = fract(tree_shade.y * 97.3);
    return chance >= build.z && chance < build.w;
#else
    return build.w == 1.0; // the level that is going keeps the wood until it has gone
#endif
}

#ifdef LEAVES
void light_card(TreePoint point, vec3 crown_normal, float past_clouds) {
    vec3 normal = sprig_normal(crown_normal, tree_shade.y);
    vec3 view = normalize(point.position);
    float onward = toward_sun(view);
    float sky = tree_shade.x;
    vec3 tint = material.rgb * foliage_tint(tree_shade.y, build.y);
    in_sun.rgb = tint * foliage_in_sun(dot(normal, sun_direction), onward, sky, 1.0);
    in_sun.a = sprig_shine(dot(normal, normalize(sun_direction - view)), sky);
    in_sun *= past_clouds;
    in_shade = tint * foliage_in_shade(normal, onward, sky);
    // Shadows are cast by a coarser mesh with larger cards, which must not shade this card's own.
    float clear_of_itself = 0.008 * build.x * foot_and_scale.w;
    vec3 place = sun_space_above(point.position + sun_direction * clear_of_itself, crown_normal);
#ifdef FINE_FOLIAGE
    sun_place = place;
#else
    in_sun *= shadow_visibility(place, tree_shade.y);
#endif
}
#endif

void main() {
    TreePoint point = tree_in_wind();
    vec3 unit_normal = normalize(point.normal);
    float past_clouds = sun_past_clouds(point.position);
    uv = tree_uv;
    haze = haze_between(point.position);
#ifdef LEAVES
    light_card(point, unit_normal, past_clouds);
#else
    position = point.position;
    normal = unit_normal;
    shelter = vec3(tree_shade.x, past_clouds, tree_position.y * foot_and_scale.w);
    sun_place = sun_space_above(point.position, unit_normal);
#endif
    gl_Position = is_drawn() ? to_clip(point.position) : vec4(0.0, 0.0, 2.0, 1.0);
}

#endif
