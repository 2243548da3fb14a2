// Petals, fronds and stems, which pass on much of the light that falls on their far side.
#include "clouds.glsl"
#include "shadow.glsl"
#include "underwater.glsl"

// `finish` is as in ShapeVertex, and `past_grass` the share of the sun that the grass lets by.
vec3 herb_light(vec3 position, vec3 normal, vec3 albedo, vec4 finish, float past_grass) {
    float thin = finish.x;
    float gloss = finish.y;
    float sky = finish.z;
    vec3 view = normalize(position);
    vec3 unit_normal = normalize(faceforward(normal, view, normal) + 1e-5);
    float facing = dot(unit_normal, sun_direction);

    // Light that has passed through is deeper in colour, and through a leaf it is yellower too.
    float brightest = max(max(albedo.r, albedo.g), max(albedo.b, 1e-3));
    vec3 deepened = albedo * (0.4 + 0.6 * albedo / brightest);
    vec3 glow = mix(glow_color(albedo), deepened, ramp(0.62, 0.78, thin));
    float passed = thin * ramp(0.45, -0.6, facing) * (0.25 + 0.75 * toward_sun(view));
    float mirror = pow(mirrors_sun(unit_normal, view), 24.0);
    float reflected = ramp(-0.4 * thin - 0.1, 1.0, facing);
    vec3 in_sun = albedo * 0.8 * reflected + glow * passed + 0.25 * gloss * mirror;

    // A thin thing takes the sky on both sides, and some sunlight from its neighbours.
    vec3 skyward = mix(unit_normal, vec3(0.0, 1.0, 0.0), 0.7 * thin);
    vec3 shade = (albedo * 1.05 * sky_light(skyward) + glow * sunlight * 0.035) * sky;
    // Where a waxy leaf mirrors the sky it is pale, which gives it form in the shade.
    float grazing = saturate(1.0 + dot(unit_normal, view));
    float sheen = gloss * (0.05 + 0.3 * grazing * grazing) * saturate(reflect(view, unit_normal).y);
    shade += sky_light(vec3(0.0, 1.0, 0.0)) * sheen * sky;

    vec3 sun_place = sun_space_above(position, sun_direction);
    float sun = sun_past_clouds(position) * shadow_visibility(sun_place, 0.5);
    vec3 light = shade + in_sun * sunlight * (sun * past_grass);
    float depth = max(water_level - position.y, 0.0);
    return through_haze(through_water(light, position, depth, sun), haze_between(position));
}
