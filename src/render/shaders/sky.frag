#include "film.glsl"
#include "sky.glsl"

in vec2 uv;
in vec3 ray;
out vec4 color;

const float SUN_RADIUS = 0.011; // radians: over twice the real one, as it looks to the eye

vec3 sun_disc(vec3 view) {
    float angle = distance(view, sun_direction);
    float disc = 30.0 * ramp(SUN_RADIUS + pixel_angle, SUN_RADIUS, angle);
    float glare = 0.0003 / (angle * angle + 0.0002);
    return sunlight * (disc + glare) * ramp(0.0, 0.01, view.y);
}

void main() {
    vec3 view = normalize(ray);
    color = vec4(pack_light(sky_radiance(view) + sun_disc(view)) + dither(gl_FragCoord.xy), 1.0);
}
