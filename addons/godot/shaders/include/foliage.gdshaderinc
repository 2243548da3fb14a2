// The material of a crown, taken as a volume of leaves.

const vec3 LEAF_TONE = vec3(1.05, 0.92, 1.25); // of a mass of leaves, against one
const vec3 LEAF_WARMING = vec3(0.54, 0.26, -0.12); // from a cool green to a warm one
const float USUAL_LEAF_GREEN = 0.2; // linear
const float DEEPEST_CROWN = 0.28; // the least Surface.openness

// A factor for a leaf's colour. `sprig` is its sprig's own hue and `hue` its tree's, each 0 to 1.
vec3 foliage_tint(float sprig, float hue) {
	return LEAF_TONE + LEAF_WARMING * 0.85 * (sprig + hue - 1.0);
}

// `normal` points out of the crown, and `exposed` is the share of the sky that the crown leaves.
Surface foliage_surface(vec3 albedo, vec3 normal, float exposed) {
	Surface surface = matte_surface(albedo, normal);
	surface.roughness = 0.65;
	// The paler leaves are those turned to the light, so the shine goes to them.
	surface.reflectance = 0.9 * exposed * ramp(0.0, USUAL_LEAF_GREEN, albedo.g);
	surface.translucency = 1.0;
	surface.spread = 0.25;
	surface.sky = exposed;
	surface.openness = mix(DEEPEST_CROWN, 1.0, exposed * (0.5 + 0.5 * exposed));
	return surface;
}
