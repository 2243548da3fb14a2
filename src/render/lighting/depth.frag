// For the shadow map, which keeps only depth.

#ifdef LEAVES

#include "sprig.glsl"

uniform float alpha_cutoff;

in vec2 uv;

void main() {
    bool is_gap = sprig_color(uv, 0.0).a < alpha_cutoff;
#ifdef SEASONAL_LEAVES
    // Twigs are finer than a texel. The chance is fixed to the card, so that it does not crawl.
    const vec2 CUTOFFS = vec2(0.05, 0.9); // of a twig's alpha
    float twig = twig_color(uv).a; // read by every pixel, as its mip comes from its neighbours
    is_gap = is_gap && twig <= mix(CUTOFFS.x, CUTOFFS.y, sharp_noise(uv + sprig_shares.w).a);
#endif
    if (is_gap) {
        discard;
    }
}

#else

void main() {
}

#endif
