#include "encoding.glsl"
#include "foliage.glsl"
#include "shadow.glsl"
#include "srgb.glsl"

uniform sampler2D color_map;
uniform vec4 material; // a tint, and the alpha at a leaf's edge

in vec2 uv;
#ifdef FINE_FOLIAGE
in vec3 sun_place;
#endif
in vec4 haze;
centroid in vec4 in_sun;
in vec3 in_shade;
out vec4 color;

// The cosine of the card's tilt from the eye. One seen edge on is only a streak, so it is left out.
float squareness() {
    vec2 across = dFdx(uv);
    vec2 up = dFdy(uv);
    return abs(across.x * up.y - across.y * up.x) / (max(dot(across, across), dot(up, up)) + 1e-12);
}

void main() {
    vec4 leaf = texture(color_map, uv, -0.4); // a little sharp, so that tufts stay apart
    leaf.rgb = linear_from_srgb(leaf.rgb);
    // Alpha becomes the share of the pixel's samples that are drawn, over an edge one pixel wide.
    float coverage = saturate((leaf.a - material.a) / max(fwidth(leaf.a), 0.01) + 0.5);
    coverage *= ramp(0.08, 0.22, squareness());
    color = vec4(0.0);
    if (coverage > 0.0) {
        vec3 sunlit = leaf.rgb * in_sun.rgb + sunlight * (in_sun.a * share_of_shine(leaf.rgb));
#ifdef FINE_FOLIAGE
        sunlit *= shadow_visibility(sun_place, 0.0);
#endif
        color = vec4(encode_light(through_haze(leaf.rgb * in_shade + sunlit, haze)), coverage);
    }
}
