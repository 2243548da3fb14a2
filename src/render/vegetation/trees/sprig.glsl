// The picture on a leaf card. With SEASONAL_LEAVES it is put together from those of SprigLayer.
#include "frame.glsl"

uniform sampler2D color_map;

#ifndef SEASONAL_LEAVES

vec4 sprig_color(vec2 uv, float bias) {
    return texture(color_map, uv, bias);
}

#else

#include "leaf_season.glsl"
#include "noise.glsl"

uniform sampler2D twig_map;
uniform sampler2D blossom_map;
uniform sampler2D fruit_map;

in vec4 sprig_shares; // of its leaves, blossom and fruit; and a chance of its own
in vec4 leaf_paint;

// `top` is laid over `under`, where a share of it is there. It goes in patches, as `patchy` says.
vec4 laid_over(vec4 under, vec4 top, float share, float patchy) {
    const float PATCHES_APART = 3.0;
    float alpha = top.a * staggered(share, patchy, PATCHES_APART);
    float hides = alpha / max(mix(under.a, 1.0, alpha), 1e-3);
    return vec4(mix(under.rgb, top.rgb, hides), max(under.a, alpha));
}

// Its alpha is the share that twigs cover. Full foliage has twigs of its own, which are finer.
vec4 twig_color(vec2 uv) {
    const float SHARPER = -0.6; // mips
    vec4 twigs = texture(twig_map, uv, SHARPER);
    const float TWIGS_SHOW = 0.8; // the share of its leaves
    return vec4(twigs.rgb, twigs.a * ramp(1.0, TWIGS_SHOW, sprig_shares.x));
}

// All but those twigs.
vec4 sprig_color(vec2 uv, float bias) {
    const vec2 BLOTCHES = vec2(0.25, 0.75); // the range of most of the noise
    float patchy = ramp(BLOTCHES.x, BLOTCHES.y, sharp_noise(uv).r);
    vec4 foliage = texture(color_map, uv, bias);
    foliage.rgb = painted_leaf(foliage.rgb, leaf_paint);
    vec4 color = laid_over(vec4(foliage.rgb, 0.0), foliage, sprig_shares.x, patchy);
    color = laid_over(color, texture(blossom_map, uv, bias), sprig_shares.y, patchy);
    return laid_over(color, texture(fruit_map, uv, bias), sprig_shares.z, patchy);
}

#endif
