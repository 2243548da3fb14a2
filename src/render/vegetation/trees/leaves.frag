// A leaf card, which tree.vert has lit.
#include "cutout.glsl"
#include "encoding.glsl"
#include "foliage.glsl"
#include "shadow.glsl"
#include "snow.glsl"
#include "sprig.glsl"

uniform float needled; // 1 if its picture is of needles

in vec2 uv;
#ifdef FINE_FOLIAGE
in vec3 sun_place;
#endif
in vec4 haze;
centroid in vec4 in_sun;
centroid in vec4 in_shade;
#ifdef WITH_SNOW
in vec3 position;
centroid in vec4 snow_in_sun; // see tree.vert
centroid in vec3 snow_in_shade;
#endif
out vec4 color;

const float MIP_BIAS = -0.4; // a little sharp, so that tufts stay apart

// The cosine of the card's tilt from the eye. One seen edge on is only a streak, so it is left out.
float squareness() {
    vec2 across = dFdx(uv);
    vec2 up = dFdy(uv);
    float area = abs(across.x * up.y - across.y * up.x);
    return area / (max(dot(across, across), dot(up, up)) + 1e-12);
}

// A tilted card takes the mip of its foreshortened side, which would smear needles along the other.
float needle_bias(float square) {
    const vec2 BIASES = vec2(-1.7, -0.5); // edge on, and face on
    return mix(BIASES.x, BIASES.y, square);
}

// A needle is finer than a pixel, so a hard edge would make a blade of it. The thick of a shoot is
// still opaque, as partly covered pixels use the same samples, and do not add up.
float needle_coverage(float alpha) {
    const vec2 EDGE = vec2(0.4, 1.9); // in cutoffs
    return ramp(EDGE.x * alpha_cutoff, clamp(EDGE.y * alpha_cutoff, 0.01, 1.0), alpha);
}

#ifdef WITH_SNOW
// How deep the snow on the pixel is, up to about 1. It gathers where leaves are thick, and bridges
// the gaps between them, but does not show from below.
float snow_on_card() {
    const float PAD_TEXELS = 28.0; // across a mip in which the gaps that it bridges are blurred away
    const vec2 THICKNESS = vec2(1.0, 0.02); // of the leaves that hold it, with no load and a full one
    const float LUMPS = 1.5;
    const vec2 SEEN_FROM = vec2(-0.75, -0.25); // the y of the normal of the side that is seen
    float upward = normalize(cross(dFdx(position), dFdy(position))).y;
    float laden = max(snow_in_sun.a, 0.0) * ramp(SEEN_FROM.x, SEEN_FROM.y, upward);
    const float WIDEST_GAP = 2.5; // pixels that it bridges, so that up close it follows the shoots
    float gap = min(1.0 / PAD_TEXELS, WIDEST_GAP * length(fwidth(uv)));
    float thick = textureLod(color_map, uv, log2(gap * float(textureSize(color_map, 0).x))).a;
    thick *= 1.0 + LUMPS * snow_rag(position);
    return min(thick, 1.0) - mix(THICKNESS.x, THICKNESS.y, sqrt(laden));
}
#endif

void main() {
    float square = squareness();
    vec4 leaf = sprig_color(uv, MIP_BIAS + needled * needle_bias(square));
    float coverage = mix(cutout_coverage(leaf.a), needle_coverage(leaf.a), needled);
#ifdef SEASONAL_LEAVES
    vec4 twigs = twig_color(uv);
    const float TWIG_TONE = 0.7; // a round twig is half in its own shade, and a card is not
    float twiggy = (1.0 - coverage) * twig_coverage(twigs.a, sprig_shares.w);
    coverage += twiggy;
    leaf.rgb = mix(leaf.rgb, TWIG_TONE * twigs.rgb, twiggy / max(coverage, 1e-3));
#endif
#ifdef WITH_SNOW
    const float SNOW_EDGE = 0.06;
    const vec2 ROUNDED = vec2(0.72, 1.15); // factors for its light, at a pad's rim and on its top
    float pad = snow_on_card();
    float snow = ramp(0.0, SNOW_EDGE, pad);
    const float FULL_PAD = 0.4; // the depth of its top
    float rounded = mix(ROUNDED.x, ROUNDED.y, saturate(pad / FULL_PAD));
#ifdef SEASONAL_LEAVES
    const float ON_TWIGS = 0.3; // the share of them that it whitens
    coverage = max(coverage, snow * sprig_shares.x);
    snow = mix(ON_TWIGS * snow_in_sun.a, snow, sprig_shares.x);
#else
    coverage = max(coverage, snow);
#endif
#endif
    const vec2 EDGE_ON = vec2(0.08, 0.22); // of its squareness
    coverage *= ramp(EDGE_ON.x, EDGE_ON.y, square);
    color = vec4(0.0);
    if (coverage > 0.0) {
        vec4 factors = vec4(leaf.rgb, share_of_shine(leaf.rgb));
        vec4 sunlit = factors * in_sun;
        vec4 shaded = factors * in_shade;
#ifdef WITH_SNOW
        sunlit = mix(sunlit, vec4(snow_in_sun.rgb * rounded, 0.0), snow);
        shaded = mix(shaded, vec4(snow_in_shade * rounded, 0.0), snow);
#endif
#ifdef FINE_FOLIAGE
        float sun = shadow_visibility(sun_place, 0.0);
#else
        float sun = 1.0;
#endif
        vec4 light = total_light(Shading(sunlit.rgb, shaded.rgb, sunlit.a, shaded.a), sun);
        color = vec4(encode_light(through_haze(light, haze).rgb), coverage);
    }
}
