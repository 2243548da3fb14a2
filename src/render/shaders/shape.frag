#include "film.glsl"
#include "light.glsl"
#include "shadow.glsl"

in vec3 position;
in vec3 normal;
in vec3 albedo;
in vec4 finish;
in vec3 sun_place;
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

    float sun = soft_sun_share(sun_place, pixel_noise(gl_FragCoord.xy));
    vec3 light = in_sun * sunlight * sun + albedo * sky_light(unit_normal) * sky;
    color = vec4(pack_light(through_haze(light, haze)), 1.0);
}
