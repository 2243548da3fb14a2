// Weald's shaders work in linear light. The Compatibility renderer leaves colour textures in sRGB,
// and expects ALBEDO, EMISSION and the sky's COLOR in it, which it decodes with a cubic.

#if CURRENT_RENDERER == RENDERER_COMPATIBILITY

const vec3 SRGB_CUBIC = vec3(0.305306011, 0.682171111, 0.012522878);

// Linear light from a texel of a `source_color` texture.
vec3 from_texture(vec3 color) {
	return color * (color * (color * SRGB_CUBIC.x + SRGB_CUBIC.y) + SRGB_CUBIC.z);
}

// What to give Godot for this linear colour: a guess, and a step of Newton's method on the cubic.
vec3 to_output(vec3 color) {
	vec3 guess = pow(max(color, vec3(1e-5)), vec3(1.0 / 2.25));
	vec3 slope = guess * (guess * 3.0 * SRGB_CUBIC.x + 2.0 * SRGB_CUBIC.y) + SRGB_CUBIC.z;
	return guess - (from_texture(guess) - color) / slope;
}

#else

vec3 from_texture(vec3 color) {
	return color;
}

vec3 to_output(vec3 color) {
	return color;
}

#endif
