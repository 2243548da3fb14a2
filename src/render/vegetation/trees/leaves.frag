// A leaf card, which tree.vert has lit.
#include "cutout.glsl"
#include "encoding.glsl"
#include "foliage.glsl"
#include "shadow.glsl"

uniform sampler2D color_map;

in vec2 uv;
#ifdef FINE_FOLIAGE
in vec3 sun_place;
#endif
in vec4 haze;
centroid in vec4 in_sun;
centroid in vec4 in_shade;
out vec4 color;

const float MIP_BIAS = -0.4; // a little sharp, so that tufts stay apart

// The cosine of the card's tilt from the eye. One seen edge on is only a streak, so it is left out.
float squareness() {
    vec2 across = dFdx(uv);
    vec2 up = dFdy(uv);
    float area = abs(across.x * up.y - across.y * up.x);
    return area / (max(dot(across, across), dot(up, up)) + 1e-12);
}

void main() {
    vec4 leaf = texture(color_map, uv, MIP_BIAS);
    float coverage = cutout_coverage(leaf.a) * ramp(0.08, 0.22, squareness());
    color = vec4(0.0);
    if (coverage > 0.0) {
        vec4 factors = vec4(leaf.rgb, share_of_shine(leaf.rgb));
        vec4 sunlit = factors * in_sun;
        vec4 shaded = factors * in_shade;
#ifdef FINE_FOLIAGE
        float sun = shadow_visibility(sun_place, 0.0);
#else
        float sun = 1.0;
#endif
        vec4 light = total_light(Shading(sunlit.rgb, shaded.rgb, sunlit.a, shaded.a), sun);
        color = vec4(encode_light(through_haze(light, haze).rgb), coverage);
    }
}
