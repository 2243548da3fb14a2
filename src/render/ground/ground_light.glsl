// The ground's light. Most of it shows only grass, so this is compiled several times, and not
// always WITH_ the rest. FAR leaves out what is too fine to see.
#define GROUND
#include "bare_surface.glsl"
#include "far_woods.glsl"
#include "ground_materials.glsl"
#include "rain_rings.glsl"
#include "ring.glsl"
#include "snowy_ground.glsl"
#include "soft_shadow.glsl"
#include "turf.glsl"
#include "underwater.glsl"

uniform float crown_spacing; // of the painted woods, m

#ifdef WITH_BARE

// Turf on those ledges of a cliff that are too narrow for its vertices.
float turf_on_ledges(Bare bare, vec3 normal, vec4 mottle) {
    const vec2 STEEP = vec2(0.85, 0.7); // of the normal's y
    const vec2 LEVEL = vec2(0.86, 1.04); // of the same with the crags' tilt
    const float PATCHINESS = 1.3;
    const vec2 ABOVE_SPRAY = vec2(-2.0, -6.0); // depths, m
    float upward = normal.y + bare.tilt.y + PATCHINESS * (mottle.r - 0.5);
    float on_ledge = ramp(STEEP.x, STEEP.y, normal.y) * ramp(LEVEL.x, LEVEL.y, upward);
    float dry = ramp(ABOVE_SPRAY.x, ABOVE_SPRAY.y, water.x);
    return crag_turf * bare.crags * bare.crags * on_ledge * dry;
}

#if defined(WITH_RAIN) && !defined(FAR)
// Rain stands in the hollows of level ground. `height` is about 0.5 at the usual level.
Surface with_puddles(Surface surface, vec3 normal, float height, float pixel) {
    const vec2 LEVELS = vec2(0.15, 0.44); // of their water, in a drizzle and in a downpour
    const vec2 FLAT = vec2(0.975, 0.995); // of the normal's y
    const vec2 OPEN = vec2(0.05, 0.25);   // shares of the sky
    const float RIM = 0.03;
    const float BED_TONE = 0.6;
    float filled = ramp(FLAT.x, FLAT.y, normal.y) * ramp(OPEN.x, OPEN.y, cover.y) * step(water.x, 0.0);
    float puddle = ramp(0.0, RIM, filled * mix(LEVELS.x, LEVELS.y, weather_rain) - height);
    const float DRIZZLE = 0.1;
    puddle *= ramp(0.0, DRIZZLE, weather_rain);
    vec2 slope = rain_rings(position.xz + noise_origin, pixel);
    surface.albedo *= mix(1.0, BED_TONE, puddle);
    surface.normal = normalize(mix(surface.normal, vec3(-slope.x, 1.0, -slope.y), puddle));
    const float SMOOTHING = 0.9; // share of its roughness that water covers
    surface.roughness *= 1.0 - SMOOTHING * puddle;
    return surface;
}
#endif

vec4 with_bare_ground(vec4 turf, vec4 mottle, float sun, float pixel) {
    vec4 shares = overlay_shares(pixel);
    vec4 left = 1.0 - shares;
    Treads treads = find_treads(position.xz, pixel);
    // Up close, turf keeps farther back from a path than blades do, along a ragged line. From afar
    // a path takes its plain share of each pixel, so that a narrow one does not break up.
    const vec2 VERGE_PIXELS = vec2(0.8, 0.2); // m
    float near = ramp(VERGE_PIXELS.x, VERGE_PIXELS.y, pixel);
    float off_paths = unworn(treads);
    float turf_share =
        cover.x * left.x * left.y * left.z * left.w * mix(1.0, off_paths * off_paths, near);
    float grassy = ragged_turf(turf_share, mottle.g - 0.5) * mix(off_paths, 1.0, near);
    if (grassy == 1.0) {
        return turf;
    }
    vec3 normal = normalize(normal_and_sun.xyz);
    float depth = water.x;
    vec2 shift = vec2(0.0);
    float gathered = 1.0;
#ifndef FAR
    if (depth > 0.0) {
        const float RIPPLE_METRES = 2.0; // across one repeat
        const float WOBBLE = 0.12; // m, under a metre of water
        vec2 current = in_current(position);
        vec2 ripple = textureLod(sharp_ripple_map, current / RIPPLE_METRES, 0.0).rg - 0.5;
        shift = ripple * WOBBLE * min(depth, 1.0);
        gathered = caustics(current, depth);
    }
#endif
    Bare bare = bare_ground(normal, shift, mottle, shares, treads);
    Surface surface = bare_surface(bare.albedo, normal, bare.tilt, bare.roughness, water, mottle);
    surface.sky = sky_visibility(position, normal, 0.0, cover.y);
#if defined(WITH_SNOW) && defined(WITH_CRAGS)
    // A cliff holds snow on ledges that are too narrow for its vertices.
    const float LEDGE_EDGE = 0.08;
    const float TOO_STEEP = 0.42; // taken from the normal's y, as a cliff sheds more than a stone
    float ledged = snow_on_top(surface.normal.y - TOO_STEEP, cover.y, mottle.g - 0.5, LEDGE_EDGE);
    surface = under_snow(surface, surface.normal, ledged * bare.crags * ramp(-1.0, -2.0, depth));
#endif
#if defined(WITH_RAIN) && !defined(FAR)
    const float FINE_RELIEF = 0.3; // against that of the broad hollows
    float relief = mottle.r + FINE_RELIEF * (bare.height + mottle.g - 0.5);
    surface = with_puddles(surface, normal, relief, pixel);
#endif
    vec4 light = total_light(shade(surface, view_toward(position)), sun * gathered);
    light = depth > 0.0 ? through_water(light, position, depth, sun) : light;
    // At its edge, turf fills the hollows between stones.
    const float HEIGHT_BITE_IN_TURF = 6.0;
    grassy = saturate(grassy - HEIGHT_BITE_IN_TURF * grassy * (1.0 - grassy) * bare.height);
#ifdef WITH_CRAGS
    const float LEDGE_SHADE = 0.6; // of the rock above it
    light = mix(light, LEDGE_SHADE * turf, turf_on_ledges(bare, normal, mottle));
#endif
    return mix(light, turf, grassy);
}

#endif

vec4 turf_light(vec4 mottle, float sun) {
    vec4 light = (turf_sun * sun + turf_sky) * turf_mottle(mottle);
#ifndef FAR
    if (cover.x > 0.0 && cover.w < 1.0) {
        light *= mix(vec3(1.0), thatch(), THATCH_CONTRAST * (1.0 - cover.w)).rgbg;
    }
#endif
    return light;
}

// The noise, where it repeats after so many metres. `shift` is m.
vec4 mottle_at(float metres, float pixel, vec2 shift) {
    float texel = metres / float(textureSize(noise_map, 0).x);
    return textureLod(noise_map, (position.xz + noise_origin + shift) / metres, log2(pixel / texel));
}

#ifdef WITH_SNOW
// `light` is that of the ground under it.
vec4 with_snow(vec4 light, float pixel, float sun) {
    vec2 place = position.xz + noise_origin;
    vec3 normal = normalize(normal_and_sun.xyz);
    float share = ground_snow_share(place, pixel, normal.y, cover.y, water, cover.x);
#ifdef WITH_MEAN_WOODS
    share *= cover.z > 0.0 ? 1.0 - wooded_share(cover.z, water.x) : 1.0;
#endif
    Surface snow = ground_snow(place, pixel, normal, sky_visibility(position, normal, 0.0, cover.y));
    return mix(light, total_light(shade(snow, view_toward(position)), sun), share);
}
#endif

// Of the ground itself.
vec4 open_light(float pixel, float sun) {
    vec4 mottle = mottle_at(MOTTLE_METRES, pixel, vec2(0.0));
#if defined(FAR) && !defined(PER_VERTEX)
    // As the mottle blurs away, a broad one takes over. On slopes it is also lit as hummocks.
    const float BROAD_METRES = 512.0;
    const float BROAD_CONTRAST = 0.6;
    const float BROAD_FULL = 4.0;       // times far_pixel
    const float SUNWARD = 2.5;          // m to a second look, which gives the slope
    const vec2 HUMMOCKS = vec2(11.0, 2.6); // the effect of that on the sun, for each size
    const vec2 SLOPING = vec2(0.995, 0.93); // of the normal's y
    float far = ramp(far_pixel, BROAD_FULL * far_pixel, length(position) * pixel_angle);
    vec4 broad = mottle_at(BROAD_METRES, pixel, vec2(0.0));
    vec2 fall = broad.rg - mottle_at(BROAD_METRES, pixel, SUNWARD * sun_bearing).rg;
    mottle += far * BROAD_CONTRAST * (broad - 0.5);
    float hummocky = far * ramp(SLOPING.x, SLOPING.y, normal_and_sun.y) * (1.0 - sun_direction.y);
    sun *= max(1.0 + hummocky * dot(HUMMOCKS, fall), 0.0);
#endif
    vec4 light = turf_light(mottle, sun);
#ifdef WITH_BARE
    light = with_bare_ground(light, mottle, sun, pixel);
#endif
#ifdef WITH_SNOW
    light = with_snow(light, pixel, sun);
#endif
    return light;
}

#ifdef WITH_CROWNS
vec4 wooded_light(float pixel, float sun) {
    float share = cover.z > 0.0 ? wooded_share(cover.z, water.x) : 0.0;
    vec4 light = vec4(0.0);
    if (share < 1.0) {
        light = open_light(pixel, sun * (1.0 - share));
    }
    if (share > 0.0) {
        Crown crown = seen_crown(crown_spacing, share, leaves.a);
        light = mix(light, total_light(shade_crown(crown, leaves), sun), crown.cover);
    }
    return light;
}
#endif

// `pixel` is the metres of ground that one covers, and `stagger` is as in find_cascade().
vec4 ground_light(float pixel, float stagger) {
    // Under water the sun's rays bend steeply down, so what matters is the shade on the surface.
    vec3 on_top = position + UP * max(water.x, 0.0);
    vec3 normal = water.x > 0.0 ? UP : normal_and_sun.xyz;
#if defined(WITH_CROWNS) || defined(WITH_MEAN_WOODS)
    // Painted crowns stand for treetops, which the last real trees do not shade.
    const float TREETOPS = 35.0; // m
    on_top.y += TREETOPS * ramp(0.0, 2.0 * WOOD_THINS, cover.z);
#endif
#ifdef FAR
    float sun = normal_and_sun.w * shadow_visibility(sun_space_above(on_top, normal), stagger);
#else
    float sun = normal_and_sun.w * soft_shadow_visibility(on_top, normal, stagger);
#endif

#ifdef WITH_CROWNS
    vec4 light = wooded_light(pixel, sun);
#else
    vec4 light = open_light(pixel, sun);
#endif
#ifndef FAR
    light.rgb += goal_ring(position);
#endif
    return through_haze(light, haze);
}
