// A user's model. What is cut out is lit as foliage, and the rest as a matt solid.
#include "foliage.glsl"
#include "shape.glsl"

uniform sampler2D color_map;
uniform vec4 material; // a tint, and the alpha at a cut-out's edge, or 0

in vec2 uv;
out vec4 color;

const float LEAF_SKY = 0.6; // the share of the sky that a leaf is taken to see
const float LEAF_TONE = 0.8; // for the shade between leaves that no shadow map shows

void main() {
    vec4 texel = texture(color_map, uv);
    vec3 surface = albedo * texel.rgb;
    float open = finish.z;
    vec3 view = normalize(position);
    // Alpha becomes the share of the pixel's samples that are drawn, over an edge one pixel wide.
    float coverage = saturate((texel.a - material.a) / max(fwidth(texel.a), 0.01) + 0.5);

    vec3 shade, in_sun;
    if (material.a > 0.0) {
        // Artists lean a leaf's normal out of its crown, so it serves both sides.
        vec3 outward = normalize(normal + 1e-5);
        float onward = toward_sun(view);
        float facing = dot(outward, sun_direction);
        surface *= LEAF_TONE * foliage_tint(0.5, 0.0);
        shade = surface * foliage_in_shade(outward, onward, LEAF_SKY * (0.5 + 0.5 * open));
        in_sun = surface * (0.8 * ramp(-0.4, 1.0, facing) +
                            glow_color(vec3(0.1 + 0.7 * onward)) * ramp(0.9, -0.4, facing));
    } else {
        vec3 outward = seen_normal();
        // Sunlit land behind the eye fills the shade.
        vec3 fill = sunlight * 0.05 * open * saturate(-dot(outward, view));
        shade = surface * (sheltered_light(outward, open) + fill);
        in_sun = surface * 0.85 * ramp(-0.05, 1.0, dot(outward, sun_direction));
        coverage = 1.0;
    }
    color = vec4(shape_pixel(shade, in_sun).rgb, coverage);
}
