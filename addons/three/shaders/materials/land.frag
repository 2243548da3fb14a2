// The ground: turf, and the materials that show where no grass grows.
#include "clouds.glsl"
#include "encoding.glsl"
#include "land_materials.glsl"
#include "soft_shadow.glsl"
#include "turf.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 smooth_normal;
out vec4 color;

const float MOTTLE_METRES = 16.0; // across one repeat of the noise

vec4 bare_light(Bare bare, vec3 normal, float sky, float sun) {
    const vec3 WET = vec3(0.68, 0.62, 0.5); // a factor on the albedo at the water's edge
    const float WET_ROUGHNESS = 0.45;
    const float REFRACTED = 0.4; // the least cosine at which the sun meets a bed
    float depth = water_level - position.y;
    float wet = ramp(-0.07, -0.01, depth) * ramp(0.5, 0.0, depth);
    float sunken = ramp(0.0, 0.1, depth);
    vec3 tilt = bare.tilt - normal * dot(bare.tilt, normal);
    tilt += sun_direction * sunken * max(REFRACTED - dot(normal, sun_direction), 0.0);

    Surface surface = matte_surface(bare.albedo * mix(vec3(1.0), WET, wet), normalize(normal + tilt));
    surface.sky = sky_visibility(position, normal, 0.0, sky);
    surface.roughness = mix(bare.roughness, min(bare.roughness, WET_ROUGHNESS), wet);
    surface.reflectance = 0.5 * (1.0 - sunken) * ramp(1.0, 0.7, surface.roughness);
    return light_in_water(shade(surface, view_toward(position)), position, sun);
}

vec4 grassy_light(vec3 normal, vec4 cover, vec4 mottle, float sun) {
    float stand_in = standing_in(length(position));
    vec4 light = total_light(shade_turf(position, normal, cover, stand_in), sun) * turf_mottle(mottle);
    if (stand_in < 1.0) {
        light *= mix(vec3(1.0), thatch(position + eye), THATCH_CONTRAST * (1.0 - stand_in)).rgbg;
    }
    return light;
}

void main() {
    pixel_across = dFdx(position);
    pixel_up = dFdy(position);
    vec3 place = position + eye;
    vec3 normal = normalize(smooth_normal);
    vec4 mottle = texture(noise_map, place.xz / MOTTLE_METRES);
    vec4 cover = cover_at(place.xz);
    vec4 ranks = rank_materials(place.xz);

    // Under water the sun's rays bend steeply down, so what matters is the shade on the surface.
    vec3 on_top = vec3(position.x, max(position.y, water_level), position.z);
    float sun = sun_past_clouds(position) * soft_shadow_visibility(on_top, normal, 0.0);

    float grassy = ragged_turf(ranks.w, mottle.g - 0.5);
    vec4 light = grassy > 0.0 ? grassy_light(normal, cover, mottle, sun) : vec4(0.0);
    if (grassy < 1.0) {
        Bare bare = bare_ground(ranks.xyz, place, normal, mottle);
        light = mix(bare_light(bare, normal, cover.z, sun), light, grassy);
    }
    color = scene_pixel(through_haze(light, haze_between(position)));
}
