shader_type spatial;
render_mode cull_disabled;

#include "tree_wind.gdshaderinc"

uniform vec4 tint : source_color = vec4(1.0);
uniform sampler2D color_map : source_color, repeat_disable;
uniform float alpha_cutoff = 0.5;

void vertex() {
	VERTEX = sway(VERTEX, CUSTOM0, MODEL_MATRIX, TIME);
}

void fragment() {
	vec4 leaf = texture(color_map, UV);
	ALBEDO = tint.rgb * COLOR.rgb * leaf.rgb;
	ALPHA = leaf.a;
	ALPHA_SCISSOR_THRESHOLD = alpha_cutoff;
	BACKLIGHT = vec3(0.4, 0.5, 0.15);
	ROUGHNESS = 0.9;
	// A leaf's normal leans out of the crown and serves both its sides, so its reversal is undone.
	if (!FRONT_FACING) {
		NORMAL = -NORMAL;
	}
}
