#include "encoding.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "srgb.glsl"

uniform sampler2D color_map;
uniform sampler2D normal_map;
uniform vec4 material; // a tint, and 1 where the pictures are used

in vec2 uv;
in vec3 sun_place;
in vec4 haze;
in vec3 position;
in vec3 normal;
in vec3 shelter;
out vec4 color;

const vec3 MOSS = vec3(0.06, 0.1, 0.02);

// The normal map's axes come from how position and uv change across the screen (Schueler, "Normal
// Mapping Without Precomputed Tangents"). Its green points up the picture, against v.
vec3 bumped_normal(vec3 smooth_normal) {
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    vec3 across = cross(dFdy(position), smooth_normal);
    vec3 upward = cross(smooth_normal, dFdx(position));
    vec3 along_u = across * dFdx(uv.x) + upward * dFdy(uv.x);
    vec3 along_v = across * dFdx(uv.y) + upward * dFdy(uv.y);
    float scale = inversesqrt(max(max(dot(along_u, along_u), dot(along_v, along_v)), 1e-30));
    vec3 tilt = (along_u * bump.x - along_v * bump.y) * scale * material.a;
    return normalize(smooth_normal * bump.z + tilt);
}

void main() {
    vec3 smooth_normal = normalize(normal);
    vec3 unit_normal = bumped_normal(smooth_normal);
    vec3 picture = linear_from_srgb(texture(color_map, uv).rgb);
    vec3 albedo = 0.8 * material.rgb * mix(vec3(1.0), picture, material.a);
    // Moss takes the damp foot of a trunk, most where it faces up.
    float mossy = ramp(1.1, 0.0, shelter.z) * ramp(-0.3, 0.7, unit_normal.y) * material.a;
    albedo = mix(albedo, MOSS, 0.7 * mossy);

    float facing = saturate(dot(unit_normal, sun_direction));
    facing *= ramp(-0.05, 0.15, dot(smooth_normal, sun_direction));
    float sun = facing * shelter.y * rough_shadow_visibility(sun_place, pixel_noise(gl_FragCoord.xy));
    // A tree's own shelter is baked, and the wood around it adds more.
    float open = shelter.x * (1.0 - 0.8 * in_wood);
    vec3 shade = sheltered_light(unit_normal, open) * (1.25 - 0.5 * in_wood);
    vec3 light = albedo * (sunlight * sun + shade);
    color = vec4(encode_light(through_haze(light, haze)), 1.0);
}
