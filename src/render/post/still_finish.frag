// Writes a still's mean as the resolved scene would hold it.
#include "encoding.glsl"

uniform usampler2D records; // see still_add.frag

out vec4 color;

void main() {
    vec4 mean = uintBitsToFloat(texelFetch(records, ivec2(gl_FragCoord.xy), 0));
    color = vec4(encode_light(mean.rgb / max(mean.a, 1e-6)) * mean.a, 1.0 - mean.a);
}
