// Averages ambient occlusion over the four by four texels of its noise, within one surface.
#include "scene_depth.glsl"

uniform sampler2D occlusion_map;

out vec4 color;

void main() {
    ivec2 last = textureSize(occlusion_map, 0) - 1;
    ivec2 middle = ivec2(gl_FragCoord.xy);
    vec4 own = texelFetch(occlusion_map, middle, 0);
    float octave = unpack_octave(own.gb);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        ivec2 offset = ivec2(i & 3, i >> 2) - 1;
        vec4 texel = texelFetch(occlusion_map, clamp(middle + offset, ivec2(0), last), 0);
        sum += vec2(texel.r, 1.0) * depth_weight(texel, octave);
    }
    color = vec4(sum.x / sum.y, own.gba);
}
