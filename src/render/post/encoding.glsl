// Light is kept in eight bits a channel, squeezed so that any brightness fits. Averaging samples in
// this form also gives smooth edges against a bright sky, which linear light would not.

const float ENCODED_WHITE = 0.996; // the most that is unpacked: a light of about 120

vec3 encode_light(vec3 light) {
#ifdef SHOW_NAN
    if (any(isnan(light)) || any(isinf(light))) {
        return vec3(1.0, 0.0, 1.0);
    }
#endif
    light = max(light, 0.0); // a thin triangle's varyings may overshoot at its edges
    return sqrt(light / (1.0 + light));
}

vec3 decode_light(vec3 stored) {
    vec3 share = min(stored, ENCODED_WHITE);
    share *= share;
    return share / (1.0 - share);
}

// Jimenez's interleaved gradient noise: 0 to 1, evenly spread among neighbouring pixels.
float pixel_noise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// Noise one eight-bit step wide, which hides the steps in a smooth gradient.
float dither(vec2 pixel) {
    return (pixel_noise(pixel) - 0.5) / 255.0;
}
