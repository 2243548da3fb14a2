#include "film.glsl"
#include "shadow.glsl"
#include "underwater.glsl"

in vec3 position;
in vec3 normal;
in vec3 albedo;
in vec4 finish;
in vec4 sun_place;
in vec4 haze;
out vec4 color;

void main() {
    float thin = finish.x;
    float gloss = finish.y;
    float sky = finish.z;
    vec3 view = normalize(position);
    vec3 unit_normal = normalize(gl_FrontFacing ? normal : -normal);
    float facing = dot(unit_normal, sun_direction);

    float reflected = ramp(-0.15, 1.0, facing);
    float passed = thin * saturate(-facing) * (0.4 + toward_sun(view));
    float mirror = pow(saturate(dot(unit_normal, normalize(sun_direction - view))), 8.0 + 60.0 * gloss);
    // Against the sun, fuzz and hair light up along an outline.
    float grazing = saturate(1.0 + dot(unit_normal, view));
    float rim = grazing * grazing * grazing * toward_sun(view) * ramp(-0.8, 0.2, facing);
    vec3 in_sun = albedo * (reflected + passed + 1.5 * rim) + 0.5 * gloss * mirror + 0.15 * rim;

    float sun = sun_place.w * soft_sun_share(sun_place.xyz, pixel_noise(gl_FragCoord.xy));
    // Sunlit land behind the eye fills the shade, as a portrait's reflector does.
    vec3 fill = sunlight * 0.07 * saturate(-dot(unit_normal, view));
    vec3 shade = albedo * (1.15 * sky_light(unit_normal) + fill) * sky;
    float depth = water_level - position.y;
    vec3 light = shade + in_sun * sunlight * sun;
    if (depth > 0.0) {
        light = shade + (light - shade) * caustics(in_current(position), depth);
        light = through_water(light, position, depth, sun);
    }
    color = vec4(pack_light(through_haze(light, haze)), 1.0);
}
