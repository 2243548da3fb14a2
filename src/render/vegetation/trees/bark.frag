// The material of a tree's wood, and of a trellis.
#include "encoding.glsl"
#include "soft_shadow.glsl"
#include "surface.glsl"

uniform sampler2D color_map;
uniform sampler2D normal_map;
uniform vec3 tint;
uniform float textured; // 1 where the pictures are used

in vec2 uv;
in vec4 haze;
in vec3 position;
in vec3 normal;
in vec4 shelter; // see tree.vert
out vec4 color;

const float BARK_TONE = 0.88; // for the shade in furrows too fine to show
const vec3 MOSS = vec3(0.06, 0.1, 0.02);
const float MOSS_HEIGHT = 1.1; // m
const float MOST_MOSS = 0.7;

// The normal map's axes come from how position and uv change across the screen (Schueler, "Normal
// Mapping Without Precomputed Tangents"). Its green points up the picture, against v.
vec3 bumped_normal(vec3 smooth_normal) {
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    vec3 across = cross(dFdy(position), smooth_normal);
    vec3 upward = cross(smooth_normal, dFdx(position));
    vec3 along_u = across * dFdx(uv.x) + upward * dFdy(uv.x);
    vec3 along_v = across * dFdx(uv.y) + upward * dFdy(uv.y);
    float scale = inversesqrt(max(max(dot(along_u, along_u), dot(along_v, along_v)), 1e-30));
    vec3 tilt = (along_u * bump.x - along_v * bump.y) * scale * textured;
    return normalize(smooth_normal * bump.z + tilt);
}

void main() {
    vec3 smooth_normal = normalize(normal);
    vec3 albedo = BARK_TONE * tint * mix(vec3(1.0), texture(color_map, uv).rgb, textured);
    Surface surface = matte_surface(albedo, bumped_normal(smooth_normal));
    // Moss takes the damp foot of a trunk, most where it faces up.
    float mossy = ramp(MOSS_HEIGHT, 0.0, shelter.w) * ramp(-0.3, 0.7, surface.normal.y) * textured;
    surface.albedo = mix(albedo, MOSS, MOST_MOSS * mossy);
    surface.sky = sky_visibility(position, smooth_normal, 0.0, shelter.x * shelter.y);

    // Bumps cannot catch a sun that is behind the trunk. Fading it out early also hides the edge of
    // the trunk's own shadow, which follows its facets.
    float sun = smoothstep(0.0, 0.3, dot(smooth_normal, sun_direction)) * shelter.z;
    sun *= soft_shadow_visibility(position, smooth_normal, white_noise(gl_FragCoord.xy));
    vec4 light = total_light(shade(surface, view_toward(position)), sun);
    color = scene_pixel(through_haze(light, haze));
}
