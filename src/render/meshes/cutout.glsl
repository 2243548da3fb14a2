// Edges that are cut out by a picture's alpha.
#include "frame.glsl"

uniform float alpha_cutoff; // 0 is opaque

// The share of the pixel's samples that are drawn, over an edge one pixel wide.
float cutout_coverage(float alpha) {
    return saturate((alpha - alpha_cutoff) / max(fwidth(alpha), 0.01) + 0.5);
}
