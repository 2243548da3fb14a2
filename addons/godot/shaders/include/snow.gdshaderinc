// Snow that lies: where it stays, and its material. Include it after surface.gdshaderinc.
// A `rag` is noise from about -0.3 to 0.3, which roughens an edge.

// Less than real snow's 0.9, as an eye closes down among it.
const vec3 SNOW_ALBEDO = vec3(0.53, 0.575, 0.6);
const float SNOW_UNDER_CROWNS = 0.12; // share of its depth that a closed roof lets by
const vec2 SNOW_SLOPES = vec2(0.6, 0.88); // of a normal's y: it slides off, and it all stays
const float ROUGH_GROUND = 0.035; // m of snow that hides half of the ground
const float FULL_LOAD = 0.25; // m in the open, at which boughs hold all they can
const vec2 HOLDING_SLOPES = vec2(1.1, 0.2); // of a normal's y, under no load and a full one

// Its depth on the ground, m. `upward` is the normal's y, and `sky` the share that trees leave.
float snow_on_ground(float upward, float sky) {
	sky = mix(sky, 1.0, bare_crowns);
	return snow_depth * mix(SNOW_UNDER_CROWNS, 1.0, sky * sky) *
			smoothstep(SNOW_SLOPES.x, SNOW_SLOPES.y, upward);
}

// The share of the ground that so many metres of it hide.
float snow_hides(float depth, float rag) {
	const float RAGGEDNESS = 5.0;
	const float EDGE = 0.012; // m
	return smoothstep(0.0, EDGE, depth - ROUGH_GROUND * max(1.0 + RAGGEDNESS * rag, 0.0));
}

// The share of a bough or a stone that it hides. `edge` is the width of the change, in `upward`.
float snow_on_top(float upward, float sky, float edge) {
	const float SHELTERED = 0.3;
	const float FIRST_FLAKES = 0.2; // of the load
	float load = sqrt(min(snow_depth / FULL_LOAD, 1.0) * mix(SHELTERED, 1.0, saturate(sky)));
	float least = mix(HOLDING_SLOPES.x, HOLDING_SLOPES.y, load);
	return smoothstep(-edge, edge, upward - least) * ramp(0.0, FIRST_FLAKES, load);
}

// The share of a spray that it hides. `upward` is the y of the crown's normal.
float snow_on_crown(float upward, float exposed, float rag) {
	const float LIFT = 0.42; // even a crown's flank is made of sprays that face up
	const float EDGE = 0.3;
	const float MOST = 0.7;
	return MOST * snow_on_top(0.6 * upward + LIFT * exposed + rag, exposed, EDGE);
}

// The share of a texel that is snow, in a picture of plants or land that has it painted on.
float painted_snow(vec3 albedo) {
	const vec2 BLUES = vec2(0.08, 0.6);
	return snow_depth > 0.0 ? ramp(BLUES.x, BLUES.y, albedo.b) : 0.0;
}

// 1 where the ground's colour map shows that any lies, and 0 where it is bare.
float lying_snow(vec3 far_color) {
	const float FIRST_TRACE = 0.3;
	return ramp(0.0, FIRST_TRACE, painted_snow(far_color));
}

// A surface of which snow, with a `normal` of its own, hides a `share`.
Surface under_snow(Surface bare, vec3 normal, float share) {
	const float SCATTERED = 0.22; // light goes into it, and comes out round the corner
	bare.albedo = mix(bare.albedo, SNOW_ALBEDO, share);
	bare.normal = normalize(mix(bare.normal, normal, share));
	bare.roughness = mix(bare.roughness, 0.6, share);
	bare.reflectance = mix(bare.reflectance, 0.3, share);
	bare.translucency *= 1.0 - share;
	bare.spread = mix(bare.spread, SCATTERED, share);
	bare.openness = mix(bare.openness, 1.0, share);
	bare.snow = share;
	return bare;
}

// Snow on the top of a solid thing. Its own bumps roughen the edge.
Surface capped_with_snow(Surface bare, vec3 smooth_normal) {
	const float EDGE = 0.06;
	const float BUMPS = 0.4;
	float share = snow_on_top(mix(smooth_normal.y, bare.normal.y, BUMPS), bare.sky, EDGE);
	return under_snow(bare, normalize(smooth_normal + 0.5 * UP), share);
}
