#include "shape.glsl"

out vec4 color;

void main() {
    float thin = finish.x;
    float gloss = finish.y;
    float sky = finish.z;
    vec3 view = normalize(position);
    vec3 unit_normal = seen_normal();
    float facing = dot(unit_normal, sun_direction);

    float reflected = ramp(-0.15, 1.0, facing);
    float passed = thin * saturate(-facing) * (0.4 + toward_sun(view));
    float mirror = pow(mirrors_sun(unit_normal, view), 8.0 + 60.0 * gloss);
    // Against the sun, fuzz and hair light up along an outline.
    float grazing = saturate(1.0 + dot(unit_normal, view));
    float rim = grazing * grazing * grazing * toward_sun(view) * ramp(-0.8, 0.2, facing);
    vec3 in_sun = albedo * (reflected + passed + 1.5 * rim) + 0.5 * gloss * mirror + 0.15 * rim;

    // Sunlit land behind the eye fills the shade, as a portrait's reflector does.
    vec3 fill = sunlight * 0.07 * saturate(-dot(unit_normal, view));
    vec3 shade = albedo * (1.15 * sky_light(unit_normal) + fill) * sky;
    color = shape_pixel(shade, in_sun);
}
