// What a plant's stock glTF material holds.

uniform vec3 tint = vec3(1.0); // linear
uniform sampler2D color_map : source_color, hint_default_white, filter_linear_mipmap_anisotropic;
uniform sampler2D normal_map : hint_normal, filter_linear_mipmap;
uniform float bumpiness = 0.0; // 0 where there is no normal map
uniform float alpha_cutoff = 0.0;

// The normal map's normal, on the axes of the other three.
vec3 bumped_normal(vec2 uv, vec3 tangent, vec3 binormal, vec3 normal) {
	vec2 tilt = (texture(normal_map, uv).xy * 2.0 - 1.0) * bumpiness;
	float outward = sqrt(saturate(1.0 - dot(tilt, tilt)));
	return normalize(tangent * tilt.x + binormal * tilt.y + normal * outward);
}
