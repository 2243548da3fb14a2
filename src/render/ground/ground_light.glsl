// The ground's light. Most of it shows only grass and soil, so this is compiled several times, and
// not always WITH_ the rest. FAR leaves out what is too fine to see. shows_water_or_rock() in
// ground_tile.c must know the heights and slopes at which those two start to show.
#include "bare_ground.glsl"
#include "foliage.glsl"
#include "ground_varyings.glsl"
#include "ring.glsl"
#include "soft_shadow.glsl"
#include "underwater.glsl"

uniform sampler2D grass_mask;

const vec3 CROWNS = vec3(0.06, 0.135, 0.03);
const vec3 WET = vec3(0.68, 0.62, 0.5); // a factor, at the water's edge

// The share of the grass that its mask leaves. Past the ground's edge the mask blurs away.
float masked_share(float pixel) {
    float texels = float(textureSize(grass_mask, 0).x);
    if (texels == 1.0) {
        return 1.0;
    }
    vec2 size = ground_edges.zw - ground_edges.xy;
    vec2 past = max(ground_edges.xy - position.xz, position.xz - ground_edges.zw);
    float blur = max(0.6 * pixel, 0.7 * max(past.x, past.y));
    float mip = log2(blur * texels / size.x);
    return textureLod(grass_mask, (position.xz - ground_edges.xy) / size, mip).r;
}

// `trodden` is 1 where the mask has laid the ground bare. That is clean soil, with a little grain.
vec4 bare_light(vec4 broad, float trodden, float sun, float pixel) {
    vec3 normal = normalize(normal_and_sun.xyz);
    float depth = water_level - position.y;
    vec3 place = position;
    float gathered = 1.0;
#if defined(WITH_WATER) && !defined(FAR)
    if (depth > 0.0) {
        vec2 current = in_current(position);
        vec2 ripple = textureLod(sharp_ripple_map, current * 0.5, 0.0).rg - 0.5;
        place.xz += ripple * 0.12 * min(depth, 1.0);
        gathered = caustics(current, depth);
    }
#endif
    Soil surface = bare_ground(place, normal, broad, -depth, cover.y, pixel);
    if (trodden > 0.0) {
        vec3 soil = soil_color * (0.55 + 0.25 * broad.r + 0.25 * broad.g);
        float grain = 0.8 + 1.2 * luminance(surface.albedo);
        Soil path = Soil(soil * grain, 1.0, 0.4 * surface.relief);
        surface = blend(surface, path, trodden * ramp(0.7, 0.8, normal.y) * ramp(0.0, -0.2, depth));
    }
    float wet = ramp(-0.07, -0.01, depth + 0.06 * (broad.g - 0.5));
    vec3 albedo = surface.albedo * mix(vec3(1.0), WET, wet * ramp(0.5, 0.0, depth));

    // Relief tilts it toward the sun or away, and so does refraction, which turns a low sun upright.
    float facing = dot(normal, sun_direction);
    float tilt = max(0.4 * ramp(0.0, 0.1, depth) - facing, 0.0) * step(0.0, depth);
    tilt += surface.relief * ramp(-0.1, 0.2, facing + tilt);
    Surface bare = matte_surface(albedo, normalize(normal + tilt * sun_direction));
    bare.sky = sky_visibility(position, normal, 0.0, cover.y);
    vec4 light = total_light(shade(bare, view_toward(position)), sun * gathered);
#ifdef WITH_WATER
    light = depth > 0.0 ? through_water(light, position, depth, sun) : light;
#endif
    return light;
}

vec4 with_bare_patches(vec4 turf, vec4 broad, float sun, float pixel) {
    float unmasked = masked_share(pixel);
    float trodden = ramp(0.75, 0.08, unmasked + 0.16 * (broad.g - 0.5));
    float grassy = ramp(0.3, 0.65, cover.x + 0.55 * (broad.g - 0.5)) * (1.0 - trodden);
    if (grassy == 1.0) {
        return turf;
    }
    return mix(bare_light(broad, ramp(1.0, 0.75, unmasked), sun, pixel), turf, grassy);
}

// Seen from the side, crowns laid flat would be streaks. So they are laid out by height as well,
// and blurred where the view only grazes the ground.
vec4 painted_crown(vec2 place) {
#ifdef PER_VERTEX
    return vec4(0.5, 0.5, 0.55, 0.5); // the mottle's mean
#else
    float pixel = length(position) * pixel_angle;
    float squarely = max(-dot(normalize(position), normal_and_sun.xyz), 0.05);
    vec2 spread = place + 4.0 * (position.y + eye_y) * vec2(1.0, -0.6);
    float mip = floor(4.0 * log2(0.8 * pixel / squarely)) / 4.0; // in steps, which neighbours share
    return textureLod(noise_map, spread / 512.0, mip);
#endif
}

// Far away, woods are only painted on: each grain of the mottle is a crown.
vec4 with_far_woods(vec4 light, float sun) {
    vec2 place = position.xz + noise_origin;
    vec4 tract = sharp_noise(place / 2048.0);
    if (tract.r > cover.z + 0.06) {
        return light;
    }
    vec4 crown = painted_crown(place);
    vec3 normal = normalize(normal_and_sun.xyz + sun_direction * 0.5 * crown.b);
    float open = 0.35 + 0.5 * crown.b;
    Surface crowns = foliage_surface(CROWNS * foliage_tint(crown.a, 2.0 * tract.g - 0.5), normal, open);
    crowns.reflectance = 0.0;
    vec4 woods = total_light(shade(crowns, view_toward(position)), sun * open);
    float wooded = ramp(-0.015, 0.015, (cover.z - tract.r + 0.08 * (crown.b - 0.5)) / EDGE_BLUR);
    return mix(light, woods, wooded * ramp(0.0, 0.2, cover.z));
}

// The matted blades under the standing ones, as a factor about 1.
vec3 thatch(float pixel) {
    vec3 place = vec3((position.xz + noise_origin) * 0.5, THATCH);
    vec3 root = textureLod(ground_textures, place, log2(pixel * 0.5 * SKIN_TEXELS)).rgb;
    return 2.9 * root * root; // over its mean
}

// `pixel` is the metres of ground that one covers, and `stagger` is as in find_cascade().
vec4 ground_light(float pixel, float stagger) {
    vec4 broad = textureLod(noise_map, (position.xz + noise_origin) / 16.0, log2(pixel * 16.0));
    // Under water the sun's rays bend steeply down, so what matters is the shade on the surface.
    vec3 on_top = vec3(position.x, max(position.y, water_level), position.z);
    vec3 normal = position.y < water_level ? UP : normal_and_sun.xyz;
#ifdef FAR
    float sun = normal_and_sun.w * shadow_visibility(sun_space_above(on_top, normal), stagger);
#else
    float sun = normal_and_sun.w * soft_shadow_visibility(on_top, normal, stagger);
#endif

    vec4 light = (turf_sun * sun + turf_sky) * (0.25 + 0.85 * broad.r + 0.65 * broad.g);
#ifndef FAR
    if (cover.x > 0.0 && cover.w < 1.0) {
        light *= mix(thatch(pixel), vec3(1.0), cover.w).rgbg;
    }
#endif
    light = with_bare_patches(light, broad, sun, pixel);
#ifdef WITH_FAR_WOODS
    if (cover.z > 0.0) {
        light = with_far_woods(light, sun);
    }
#endif
#ifndef FAR
    light.rgb += goal_ring(position);
#endif
    return through_haze(light, haze);
}
