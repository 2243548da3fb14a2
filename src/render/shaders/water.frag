#include "film.glsl"
#include "mottle.glsl"
#include "shadow.glsl"
#include "sky.glsl"

in vec3 position;
in float depth;
in vec4 haze;
out vec4 color;

const float MURK = 0.9; // halvings of the bed's contrast for each metre of water looked through

vec3 rippled_normal() {
    vec2 carried = position.xz - vec2(0.0, water_travel);
    vec2 slope = mottle(carried, 8.0).rg + mottle(carried + vec2(0.0, 0.5 * water_travel), 4.0).gr - 1.0;
    return normalize(vec3(0.1 * slope.x, 1.0, 0.14 * slope.y));
}

void main() {
    vec3 view = normalize(position);
    vec3 normal = rippled_normal();
    vec3 mirrored = reflect(view, normal);
    float sun = sun_share(sun_space(position), pixel_noise(gl_FragCoord.xy));

    float fresnel = 0.02 + 0.98 * pow(saturate(1.0 + dot(view, normal)), 5.0); // Schlick's
    float murk = 1.0 - exp2(-MURK * max(depth, 0.0) / max(-view.y, 0.4));
    float hidden = mix(murk, 1.0, fresnel);
    vec3 body = 0.5 * water_color * (sky_light(normal) + sunlight * sun * sun_direction.y);
    vec3 glint = 12.0 * sunlight * sun * ramp(0.9975, 1.0, dot(mirrored, sun_direction));
    vec3 light = mix(body, sky_radiance(mirrored) + glint, fresnel / hidden);
    color = vec4(pack_light(through_haze(light, haze)), hidden * ramp(0.0, 0.04, depth));
}
