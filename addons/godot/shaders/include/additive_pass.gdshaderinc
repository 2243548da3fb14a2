// The Compatibility renderer encodes a shadow-casting light as sRGB by itself, and adds that to the
// encoded rest of the pixel, which comes out far too bright. This gives the sunlight for which that
// sum is right. `base` is the rest of the pixel, and the share of `added` that haze lets through.

uniform bool sun_casts_shadows = true;

vec3 for_additive_pass(vec3 added, vec4 base) {
#if defined(WEALD_DAYLIGHT) && CURRENT_RENDERER == RENDERER_COMPATIBILITY
	const float GAMMA = 2.4;
	const float OFFSET = 0.055 / 1.055;
	float gain = scene_exposure() * max(base.a, 1e-3);
	vec3 before = base.rgb * scene_exposure();
	vec3 rise = pow(before + added * gain, vec3(1.0 / GAMMA)) - pow(before, vec3(1.0 / GAMMA));
	return sun_casts_shadows ? pow(rise + OFFSET, vec3(GAMMA)) / gain : added;
#else
	return added;
#endif
}
