// The one lighting model. A material fills a Surface, shade() lights it, and total_light() adds up
// the result once the sun's shadow is known:
//
//     Surface surface = matte_surface(albedo, normal);
//     vec4 light = total_light(shade(surface, view_toward(position)), sun_visibility);
//     color = scene_pixel(through_haze(light, haze));
//
// The compiler drops the terms of any field that is left at 0.
#include "haze.glsl"

// All but the first two are 0 to 1.
struct Surface {
    vec3 albedo;
    vec3 normal;        // of unit length
    float roughness;    // perceptual, as in glTF
    float reflectance;  // scales its shine: 1 for a clean surface, and 0 for none
    float translucency; // 0 is solid, and 1 a leaf
    float spread;       // 0 is one flat face, and 1 a mass of leaves that face every way
    float fuzz;         // hairs, which light up along an outline against the sun
    float sky;          // share of the sky that trees and other large things leave
    float openness;     // share of all light that its own creases and neighbours leave
    float snow;         // share that lying snow hides; see snow.glsl
};

Surface matte_surface(vec3 albedo, vec3 normal) {
    return Surface(albedo, normal, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0);
}

// A surface's light, in parts. The two colours are in proportion to its albedo, so a material may
// shade a vertex and multiply them by a texture at each pixel.
struct Shading {
    vec3 sun;           // in full sun
    vec3 ambient;       // from the sky, the ground and the leaves around
    float sun_specular; // a factor for sunlight
    float sky_specular; // a factor for sky_light(UP)
};

const float NORMAL_REFLECTANCE = 0.04;         // of a dielectric, seen square on
const float GRAZING_REFLECTANCE = 0.3;         // less than a mirror's, as no plant is so smooth
const vec3 LEAF_FILTER = vec3(1.25, 1.15, 0.45); // light through a green leaf is yellower
const float THIN_REFLECTED = 0.95; // share of its colour that a leaf reflects, the rest going on
const float THIN_AMBIENT = 1.25;    // a leaf takes the sky on both its sides
const float PASSED_SIDEWAYS = 0.1; // share of a leaf's glow that shows from every side
const float PASSED_ONWARD = 1.0;    // and that shows only toward the sun
const float BOUNCED = 0.045;        // share of sunlight that comes by way of like things around
const float BOUNCED_ONWARD = 2.0;   // times that, among leaves that are seen against the sun
const float BLUE_DISCOUNTED = 0.35;  // share of the colour of ambient light, on what is solid
const float SKY_THROUGH_LEAVES = 0.2; // share of the sky's light under a closed roof
const float SUN_IN_CREASES = 0.45;     // share of the sun that the most closed surface still gets
const float BESIDE_SNOW = 0.7;         // a factor for all else, as an eye closes down among snow

// What a white surface gives back of the light of lamps. Only the three.js loader has any.
#ifndef LAMP_LIGHT
#define LAMP_LIGHT vec3(0.0)
#endif

// What a white matte surface gives back of the open sky's light and the ground's: the first two
// bands of spherical harmonics (Ramamoorthi and Hanrahan, 2001).
vec3 sky_light(vec3 normal) {
    return ambient + ambient_up * normal.y + ambient_sunward * dot(normal.xz, sun_bearing);
}

// The same where trees leave a share `sky` of it. Their leaves pass on a warm, green light.
vec3 ambient_light(vec3 normal, float sky) {
    float seen = mix(SKY_THROUGH_LEAVES, 1.0, sky);
    const float FROM_SIDE = 0.65; // share of that which a wall gets
    float facing_canopy = mix(FROM_SIDE, 1.0, normal.y);
    vec3 light = sky_light(normal) * seen + canopy_light * (facing_canopy * (1.0 - sky));
#ifdef WITH_SNOW
    // Snow throws light back up, and passes it on among the trees, where it is no longer green.
    const float THROWN_UP = 0.3;
    const vec2 PASSED_ON = vec2(0.42, 1.0); // shares of the sky, under a closed roof and none
    sky = mix(sky, 1.0, bare_crowns);
    vec3 on_land = sky_light(UP) + sunlight * max(sun_direction.y, 0.0) * sky;
    const float EVENED = 0.3; // share by which every side gets the light of the top
    vec3 snowy = mix(sky_light(normal), sky_light(UP), EVENED);
    snowy += THROWN_UP * on_land * (0.5 - 0.5 * normal.y);
    light = mix(light, snowy * mix(PASSED_ON.x, PASSED_ON.y, sky), ramp(0.0, WHITE_LAND, snow_depth));
#endif
    return light;
}

// Lambert's cosine law, and its mean over leaves that face every way, which is nearly constant.
float diffuse_share(float cosine, float spread) {
    const float MASS_CONTRAST = 0.3;
    return mix(saturate(cosine), 0.5 + MASS_CONTRAST * cosine, spread);
}

// Light that has met a surface twice, or has passed through it, is deeper in colour.
vec3 deepened_color(vec3 albedo) {
    const float DEEPENING = 0.75;
    float brightest = max(max(albedo.r, albedo.g), max(albedo.b, 1e-3));
    return albedo * mix(vec3(1.0), albedo / brightest, DEEPENING);
}

vec3 transmitted_color(vec3 albedo) {
    const vec2 REDS = vec2(1.0, 0.85); // over green, between which a colour comes to count as a leaf's
    const vec2 BLUES = vec2(1.4, 1.15);
    vec2 over_green = albedo.rb / (albedo.g + 1e-3);
    float green = ramp(REDS.x, REDS.y, over_green.x) * ramp(BLUES.x, BLUES.y, over_green.y);
    return mix(deepened_color(albedo), albedo * LEAF_FILTER, green);
}

// GGX (Walter and others, 2007), with Kelemen's visibility term and Schlick's Fresnel term.
float specular_share(Surface surface, vec3 view) {
    vec3 halfway = normalize(sun_direction - view + 1e-5);
    const float LEAST_ALPHA = 1e-3; // any smoother, and the lobe's peak would be 0 / 0
    float alpha = max(surface.roughness * surface.roughness, LEAST_ALPHA);
    float aligned = saturate(dot(surface.normal, halfway));
    float lobe = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float square_on = dot(sun_direction, halfway);
    float visibility = 0.25 / max(square_on * square_on, 0.25); // the bound stops glints flaring
    float grazing = saturate(1.0 - square_on);
    float squared = grazing * grazing;
    float fresnel = mix(NORMAL_REFLECTANCE, GRAZING_REFLECTANCE, squared * squared * grazing);
    return surface.reflectance * lobe * lobe * visibility * fresnel;
}

#ifdef WITH_RAIN
// How wet the rain has made a surface, 0 to 1. Crowns keep some off, and so do overhangs.
float soaking(Surface surface) {
    const float SOAKING_RAIN = 0.35;
    const float UNDER_CROWNS = 0.6;
    const float OVERHANG = -0.9; // the normal's y at which it stays dry
    float reached = mix(UNDER_CROWNS, 1.0, saturate(surface.sky)) * ramp(OVERHANG, 0.0, surface.normal.y);
    return ramp(0.0, SOAKING_RAIN, weather_rain) * reached * (1.0 - surface.snow);
}

// Water fills the pores of what is solid, which darkens it, and lies on all things as a smooth film
// (Lekner and Dorf, "Why some things are darker when wet", 1988).
Surface wetted(Surface surface, float wet) {
    const vec2 WET_TONE = vec2(0.5, 0.85); // of a solid, and of a leaf
    const float FILM_ROUGHNESS = 0.35;
    vec3 soaked = deepened_color(surface.albedo) * mix(WET_TONE.x, WET_TONE.y, surface.translucency);
    const float MOST_SOAKED = 0.85;
    surface.albedo = mix(surface.albedo, soaked, wet * MOST_SOAKED);
    float film = wet * (1.0 - surface.spread); // a mass of blades has no one face to shine
    surface.roughness = mix(surface.roughness, min(surface.roughness, FILM_ROUGHNESS), film);
    surface.reflectance = mix(surface.reflectance, 1.0, film);
    return surface;
}
#endif

// `view` is a unit vector away from the eye.
Shading shade(Surface surface, vec3 view) {
#ifdef WITH_RAIN
    float wet = soaking(surface);
    surface = wetted(surface, wet);
#endif
#ifdef WITH_SNOW
    surface.albedo *= mix(1.0, BESIDE_SNOW, ramp(0.0, WHITE_LAND, snow_depth) * (1.0 - surface.snow));
#endif
    float facing = dot(surface.normal, sun_direction);
    float onward = toward_sun(view);
    float thin = surface.translucency;
    vec3 transmitted = transmitted_color(surface.albedo) * thin;

    float front = diffuse_share(facing, surface.spread);
    front *= mix(SUN_IN_CREASES, 1.0, surface.openness);
    float back = diffuse_share(-facing, surface.spread);
    back *= PASSED_SIDEWAYS + PASSED_ONWARD * onward;
    float grazing = saturate(1.0 + dot(surface.normal, view));
    float edge_on = grazing * grazing * grazing;
    const float RIM_LIGHT = 1.5;
    const vec2 RIM_WRAP = vec2(-0.8, 0.2); // cosines to the sun
    float rim = surface.fuzz * RIM_LIGHT * edge_on * onward * ramp(RIM_WRAP.x, RIM_WRAP.y, facing);
    float reflected = front * mix(1.0, THIN_REFLECTED, thin) + rim;

    vec3 from_sky = ambient_light(surface.normal, surface.sky) * mix(1.0, THIN_AMBIENT, thin);
    // Leaves absorb the sky's blue. On earth and bark it would win, but an eye discounts it.
    from_sky = mix(from_sky, vec3(luminance(from_sky)), BLUE_DISCOUNTED * (1.0 - thin));
#ifdef WITH_SNOW
    const vec3 SNOW_SHADE = vec3(0.82, 0.99, 1.24); // but it does not on snow, whose ice adds more
    const float GREYED = 0.7; // share of that blue which an overcast sky lacks
    from_sky *= mix(vec3(1.0), SNOW_SHADE, surface.snow * (1.0 - GREYED * weather_overcast));
#endif
    // Sunlit things of its own kind lie around it, which keeps shaded earth warm and leaves green.
    vec3 bounced = deepened_color(surface.albedo) * sunlight * (BOUNCED * surface.sky);
    vec3 among_leaves = onward * mix(BOUNCED_ONWARD * LEAF_FILTER, vec3(0.5), surface.spread);
    bounced *= mix(vec3(1.0), among_leaves, thin);
    float sky_mirrored = mix(NORMAL_REFLECTANCE, GRAZING_REFLECTANCE, edge_on) *
                         (1.0 - surface.roughness) * saturate(reflect(view, surface.normal).y);
#ifdef WITH_RAIN
    // The film mirrors the sky right down to the horizon, and the more the smoother it is.
    const vec2 FILM_SHINE = vec2(1.1, 0.15); // of a solid, and of a leaf
    const vec2 SKYLINE = vec2(-0.1, 0.15); // sines of the reflected ray's elevation
    float gloss = 1.0 - surface.roughness;
    sky_mirrored += wet * mix(FILM_SHINE.x, FILM_SHINE.y, thin) * gloss * gloss * edge_on *
                    ramp(SKYLINE.x, SKYLINE.y, reflect(view, surface.normal).y);
#endif

    Shading shading;
    shading.sun = (surface.albedo * reflected + transmitted * back) * sunlight;
    shading.ambient = (surface.albedo * (from_sky + LAMP_LIGHT) + bounced) * surface.openness;
    shading.sun_specular = specular_share(surface, view) * front;
    shading.sky_specular = surface.reflectance * sky_mirrored * surface.sky * surface.openness;
    return shading;
}

// The light that leaves a surface (rgb), and the luminance of the part that ambient occlusion may
// take away (a). `sun` is the share of the sun that reaches it.
vec4 total_light(Shading shading, float sun) {
    const float SUN_OCCLUDED = 0.2; // for contacts too fine for the shadow map
    vec3 direct = (shading.sun + sunlight * shading.sun_specular) * sun;
    vec3 indirect = shading.ambient + sky_light(UP) * shading.sky_specular;
    return vec4(direct + indirect, luminance(indirect + SUN_OCCLUDED * direct));
}
