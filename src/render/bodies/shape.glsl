// What passes from the vertices of a Shape to its fragments, and the light that all Shapes share.
#include "clouds.glsl"
#include "encoding.glsl"
#include "shadow.glsl"
#include "underwater.glsl"

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

#ifndef SHADOW
VARYING vec3 position;
VARYING vec3 normal;
centroid VARYING vec3 albedo;
centroid VARYING vec4 finish; // thin, gloss, sky and mineral
VARYING vec4 sun_place; // and the share of the sun that gets past the clouds
VARYING vec4 haze;
#endif

#ifdef VERTEX

// `placed` is a position, and `facing` the normal there.
void emit_shape(vec3 placed, vec3 facing, vec3 own_color, vec4 own_finish) {
#ifndef SHADOW
    position = placed;
    normal = facing;
    albedo = own_color;
    finish = own_finish;
    sun_place = vec4(sun_space_above(placed, facing + sun_direction), sun_past_clouds(placed));
    haze = haze_between(placed);
    placed = apparent_position(placed);
#endif
    gl_Position = to_clip(placed);
}

#else

// The normal of the side that is seen.
vec3 seen_normal() {
    return normalize((gl_FrontFacing ? normal : -normal) + 1e-5);
}

// `shade` is the light that the fragment has anyway, and `in_sun` its share of any sunlight.
vec4 shape_pixel(vec3 shade, vec3 in_sun) {
#ifdef STONE
    float sun = sun_place.w * rough_shadow_visibility(sun_place.xyz, pixel_noise(gl_FragCoord.xy));
#else
    float sun = sun_place.w * soft_shadow_visibility(sun_place.xyz, pixel_noise(gl_FragCoord.xy));
#endif
    float depth = water_level - position.y;
    vec3 light = shade + in_sun * sunlight * sun;
    if (depth > 0.0) {
        light = shade + (light - shade) * caustics(in_current(position), depth);
        light = through_water(light, position, depth, sun);
    }
    return vec4(encode_light(through_haze(light, haze)), 1.0);
}

#endif
