// One step of the bloom: a small blur from one texture into another.
#include "encoding.glsl"
#include "frame.glsl"

uniform sampler2D color_map;
uniform sampler2D normal_map; // the shafts
uniform float weight;         // its opacity; in the last step, 1 if there are shafts

in vec2 uv;
out vec4 color;

const float THRESHOLD = 0.9; // light below this does not bloom
const float CEILING = 12.0;  // nor does any count for more, or glints would flicker

vec3 light_at(sampler2D picture, vec2 place) {
    vec3 light = decode_light(textureLod(picture, place, 0.0).rgb);
#ifdef FIRST
    light = min(light, CEILING) * ramp(THRESHOLD, 2.0 * THRESHOLD, luminance(light));
#endif
    return light;
}

// Four filtered taps about a texel's corner, which between them cover four texels by four.
vec3 blurred(sampler2D picture, vec2 corner, vec2 texel) {
    vec2 other = vec2(texel.x, -texel.y);
    return 0.25 * (light_at(picture, corner + texel) + light_at(picture, corner - texel) +
                   light_at(picture, corner + other) + light_at(picture, corner - other));
}

void main() {
    vec3 light = blurred(color_map, uv, 1.0 / vec2(textureSize(color_map, 0)));
#ifdef LAST
    light *= bloom;
    if (weight > 0.0) {
        vec2 texel = 1.0 / vec2(textureSize(normal_map, 0));
        light += blurred(normal_map, uv + 0.5 * texel, texel);
    }
#endif
    color = vec4(encode_gradient(light, gl_FragCoord.xy), weight);
}
