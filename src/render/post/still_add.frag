// Takes one more pass into a still's running mean, of light times opacity and of opacity.
#include "scene_light.glsl"

uniform usampler2D records; // the mean so far, as the bits of floats
uniform float weight;       // 1 / the number of passes, with this one

out uvec4 mean;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 light = scene_light(pixel, occlusion_at(pixel));
    light.rgb *= light.a;
    vec4 earlier = weight < 1.0 ? uintBitsToFloat(texelFetch(records, pixel, 0)) : vec4(0.0);
    mean = floatBitsToUint(mix(earlier, light, weight));
}
