// The maps that cover the region. A `place` is x and z in the wood.

uniform vec4 region;
uniform sampler2D cover_map;
uniform sampler2D openness_map;

vec2 map_uv(vec2 place) {
    vec2 count = vec2(textureSize(cover_map, 0));
    return ((place - region.xy) / (region.zw - region.xy) * (count - 1.0) + 0.5) / count;
}

// Grass, hue, sky and vigour.
vec4 cover_at(vec2 place) {
    vec3 cover = textureLod(cover_map, map_uv(place), 0.0).rgb;
    return vec4(cover.rg, textureLod(openness_map, map_uv(place), 0.0).r, cover.b);
}
