// The page's own point, spot and directional lights, which lights.ts finds.
#include "frame.glsl"

// Three for each: its position, and 1 / its range; its light, and the cosine of its cone's edge;
// the way that it points, and the cosine of its cone's bright middle.
uniform vec4 page_lights[3 * MOST_PAGE_LIGHTS];
uniform int page_light_count;

// What a white surface gives back of them. It wraps a little past the side, as leaves and blades
// do.
vec3 light_from_page(vec3 position, vec3 normal) {
    const float WRAP = 0.3;
    const float NEAREST = 0.1; // m
    vec3 sum = vec3(0.0);
    for (int i = 0; i < page_light_count; i++) {
        vec4 place = page_lights[3 * i];
        vec4 light = page_lights[3 * i + 1];
        vec4 cone = page_lights[3 * i + 2];
        float range = max(distance(place.xyz, position), NEAREST);
        vec3 toward = (place.xyz - position) / range;
        float window = saturate(1.0 - pow(range * place.w + 1e-6, 4.0)); // as in three.js
        float in_cone = smoothstep(light.w, cone.w, -dot(toward, cone.xyz));
        float facing = ramp(-WRAP, 1.0, dot(normal, toward));
        sum += light.rgb * (window * window * in_cone * facing / (range * range));
    }
    return sum;
}
