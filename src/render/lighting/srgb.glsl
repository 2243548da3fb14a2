// For textures that are UNDECODED_SRGB; see textures.h.

// A cubic fitted to the curve of IEC 61966-2-1, which it meets to within 0.002.
vec3 linear_from_srgb(vec3 stored) {
    return stored * (stored * (stored * 0.305 + 0.6825) + 0.0125);
}
