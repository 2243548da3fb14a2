// Petals, fronds and stems, which pass on much of the light that falls on their far side.
#define SLENDER
#include "shape.glsl"

centroid in float past_grass;
out vec4 color;

void main() {
    float thin = finish.x;
    float gloss = finish.y;
    float sky = finish.z;
    vec3 view = normalize(position);
    vec3 unit_normal = seen_normal();
    float facing = dot(unit_normal, sun_direction);

    // Light that has passed through is deeper in colour, and through a leaf it is yellower too.
    float brightest = max(max(albedo.r, albedo.g), max(albedo.b, 1e-3));
    vec3 deepened = albedo * (0.4 + 0.6 * albedo / brightest);
    vec3 glow = mix(glow_color(albedo), deepened, ramp(0.62, 0.78, thin));
    float passed = thin * ramp(0.45, -0.6, facing) * (0.25 + 0.75 * toward_sun(view));
    float mirror = pow(saturate(dot(unit_normal, normalize(sun_direction - view))), 24.0);
    vec3 in_sun = albedo * 0.8 * ramp(-0.4 * thin - 0.1, 1.0, facing) + glow * passed + 0.25 * gloss * mirror;

    // A thin thing takes the sky on both sides, and some sunlight from its neighbours.
    vec3 skyward = mix(unit_normal, vec3(0.0, 1.0, 0.0), 0.7 * thin);
    vec3 shade = (albedo * 1.05 * sky_light(skyward) + glow * sunlight * 0.035) * sky;
    // Where a waxy leaf mirrors the sky it is pale, which gives it form in the shade.
    float grazing = saturate(1.0 + dot(unit_normal, view));
    float sheen = gloss * (0.05 + 0.3 * grazing * grazing) * saturate(reflect(view, unit_normal).y);
    shade += sky_light(vec3(0.0, 1.0, 0.0)) * sheen * sky;
    color = shape_pixel(shade, in_sun * past_grass);
}
