// One vertex of a herb, which bends. Its parts are a few pixels wide, so it is lit here.
#include "clouds.glsl"
#include "finish.glsl"
#include "prop_vertex.glsl"
#include "shadow.glsl"
#include "snow.glsl"
#include "stem_wind.glsl"
#include "underwater.glsl"

uniform float swell;

#ifndef SHADOW
centroid out vec4 light;
#endif

#ifdef WITH_SEASONS
#include "leaf_season.glsl"

uniform vec3 tint;
uniform vec3 withered_color, fresh_color;
uniform float withered_height;
uniform vec3 herb_season; // the shares of its kind that have withered, are out of bloom, and are fresh

const float HERBS_APART = 1.5; // see staggered()

// As herb_season_color().
vec3 color_in_season(vec3 color, float blooms, float withering) {
    const float USUAL_HERB = 0.16;
    const vec3 WARMING = vec3(0.3, -0.25, -0.3); // from one plant to another
    const vec2 SCRAMBLE = vec2(7.0, 5.0); // make two more numbers of instance_random
    const float LEAST_TINT = 0.4;
    float lightness = sqrt(luminance(color) / USUAL_HERB);
    vec3 living = mix(color, fresh_color * lightness, herb_season.z * (1.0 - blooms));
    vec3 withered = withered_color * lightness;
    withered *= 1.0 + WARMING * (fract(SCRAMBLE.x * instance_random) - 0.5);
    float tinted = LEAST_TINT + fract(SCRAMBLE.y * instance_random);
    vec3 own_tint = mix(vec3(1.0), tint, tinted); // of fresh litter
    return saturate(mix(living, withered, withering * (1.0 - blooms)) * own_tint);
}
#endif

const float PARTED_WITHIN = 0.85; // m of the walker
const float FULLY_PARTED = 0.25;  // the pliancy under which it yields less, as moss and litter do
const float PETAL_SPREAD = 0.75;  // a petal's one normal stands for a curved face
const float SUN_AMONG_GRASS = 0.25;
// Under trees, and in the open. A clump's shade on itself is in its vertices already, but on the
// floor of a wood no sun marks where things touch.
const vec2 OCCLUDED_SHARE = vec2(0.95, 0.3);
const vec2 OPEN_SKY = vec2(0.4, 0.9); // the shares of the sky for those two

// About the tangent of the angle to which the top of a stem is bent. `stem` is from the foot.
vec2 press_on_stem(vec3 stem) {
    // Each stem of a clump nods in its own time.
    const float SLOWEST = 0.625; // Hz; sixteenths, so that they repeat as the clock wraps
    const float RATES = 8.0;    // how many there are
    const float RATE_STEP = 1.0 / 16.0; // Hz
    const vec2 PHASES = vec2(1.9, 1.3); // for each m from the foot
    float hertz = SLOWEST + floor(instance_random * RATES) * RATE_STEP;
    vec2 wind = wind_on_stem(hertz, dot(stem.xz, PHASES));

    const float PARTED_BEND = 1.3;
    const float UNDERFOOT = 0.2; // m from the walker, within which it is wholly parted
    const float SOFTENED = 0.15; // m, so that it does not flip as she steps over it
    vec2 away = instance_foot.xz + 0.5 * stem.xz - player.xz;
    float gap = length(away);
    float yields = saturate(pliancy / FULLY_PARTED);
    float parted = PARTED_BEND * yields * ramp(PARTED_WITHIN, UNDERFOOT, gap);
    return wind + away / (gap + SOFTENED) * parted;
}

// Each point turns about the foot, the more the higher it is, so nothing is ever stretched far.
vec4 bend_at(vec3 stem) {
    const float BEND_AT_FOOT = 0.25; // of that at the top
    float risen = saturate(stem.y / max(mesh_height * instance_scale, 1e-6)); // it shrinks to 0
    return leaning(press_on_stem(stem) * mix(BEND_AT_FOOT, 1.0, risen));
}

// The share of the sun that the grass lets by, at so many m above the ground.
float sun_past_grass(float height) {
#ifdef CUTOUT
    return 1.0;
#else
    const vec2 GRASSY_SKY = vec2(0.3, 0.8); // shares of the sky between which grass comes in
    const vec2 RISEN = vec2(0.15, 0.9); // of the grass's height
    // What never bends is litter or moss, which lies where there is no grass.
    float grassy = pliancy > 0.0 ? grass_crowding * ramp(GRASSY_SKY.x, GRASSY_SKY.y, instance_sky) : 0.0;
    float risen = ramp(RISEN.x * grass_height, RISEN.y * grass_height + 1e-3, height);
    return mix(1.0, mix(SUN_AMONG_GRASS, 1.0, risen), grassy);
#endif
}

vec4 herb_light(vec3 position, vec3 normal, vec3 albedo, vec4 finish) {
    vec3 view = view_toward(position);
    vec3 seen_normal = normalize(faceforward(normal, view, normal) + 1e-5);
    Surface surface = finished_surface(albedo, seen_normal, finish);
    surface.spread = PETAL_SPREAD * surface.translucency;
#ifdef WITH_SNOW
    const float SNOW_EDGE = 0.3;
    const float MOST_SNOW = 0.7; // its parts are too slender to be hidden wholly
    const float CLEAR_OF_WATER = 0.05; // m
    float snow = snow_on_top(seen_normal.y - SNOW_EDGE, instance_sky, 0.0, SNOW_EDGE);
    float is_dry = step(instance_water + CLEAR_OF_WATER, position.y);
    surface = under_snow(surface, seen_normal, MOST_SNOW * snow * is_dry);
#endif
    surface.sky = sky_visibility(position, UP, 0.0, instance_sky);

    float sun = shadow_visibility(sun_space_above(position, sun_direction), 0.5);
    sun *= sun_past_clouds(position) * sun_past_grass(position.y - instance_foot.y);
    vec4 own_light = light_in_water(shade(surface, view), position, instance_water - position.y, sun);
    own_light.a *= mix(OCCLUDED_SHARE.x, OCCLUDED_SHARE.y, ramp(OPEN_SKY.x, OPEN_SKY.y, instance_sky));
    return through_haze(own_light, haze_between(position));
}

void main() {
    uvec4 first = prop_texel(0);
    uvec4 second = prop_texel(1);
    // As far flowers thin out, those that are left grow bolder, and a drift keeps its colour.
    // instance_lod is its range, in reaches of the finest level.
    const float SWELLS_FROM = 1.67;
    const float SWELLING = 0.5;
    float swollen = 1.0 + SWELLING * swell * (sqrt(max(instance_lod / SWELLS_FROM, 1.0)) - 1.0);
    vec3 own_anchor = prop_anchor(second);
    vec3 from_anchor = prop_position(first) - own_anchor;
    vec3 color = prop_color(second);
#ifdef WITH_SEASONS
    float faded = staggered(herb_season.y, instance_random, HERBS_APART);
    from_anchor *= 1.0 - prop_blooms(second) * faded;
    float withering = staggered(herb_season.x, instance_random, HERBS_APART);
    color = color_in_season(color, prop_blooms(second), withering);
    // It sinks only once it has its colour, so that it stands through the autumn.
    float standing = mix(1.0, withered_height, withering * herb_season.x);
    own_anchor.y *= standing;
    from_anchor.y *= standing;
#endif
    vec3 anchor = rotate(instance_rotation, own_anchor * instance_scale);
    vec3 offset = rotate(instance_rotation, from_anchor * (swollen * instance_scale));

    vec4 bend = bend_at(anchor);
    vec3 position = instance_foot + rotate(bend, anchor + offset);
#ifdef WITH_SNOW
    const float PRESSED = 2.0; // times the snow's depth, as its weight bows a herb down
    position.y -= PRESSED * snow_at_foot(instance_foot, instance_sky, instance_water);
#endif
#ifndef SHADOW
    vec3 normal = rotate(bend, rotate(instance_rotation, prop_normal(second)));
    light = herb_light(position, normal, color, prop_finish(first));
    position = apparent_position(position, instance_water - position.y);
#endif
    gl_Position = to_clip(position);
}
