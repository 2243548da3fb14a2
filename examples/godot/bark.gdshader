shader_type spatial;

#include "tree_wind.gdshaderinc"

uniform vec4 tint : source_color = vec4(1.0);
uniform sampler2D color_map : source_color;
uniform sampler2D normal_map : hint_normal;

void vertex() {
	VERTEX = sway(VERTEX, CUSTOM0, MODEL_MATRIX, TIME);
}

void fragment() {
	ALBEDO = tint.rgb * COLOR.rgb * texture(color_map, UV).rgb;
	NORMAL_MAP = texture(normal_map, UV).rgb;
	ROUGHNESS = 0.9;
}
