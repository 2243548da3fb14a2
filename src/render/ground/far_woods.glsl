// Past the last trees, woods are only painted on the ground: each grain of the noise is a crown.
#include "foliage.glsl"
#include "ground_varyings.glsl"
#include "noise.glsl"

const vec3 CROWNS = vec3(0.06, 0.135, 0.03); // their albedo
const float CROWN_METRES = 512.0; // across one repeat of the noise, as crowns
const float TRACT_METRES = 2048.0; // and as tracts of woodland
const float WOOD_RAG = 0.08; // how far single crowns move a wood's edge, in the tracts' level
const float WOOD_THINS = 0.2; // share of the ground that is wooded, under which woods fade

#ifdef PER_VERTEX
const float WOOD_EDGE = 0.06; // a vertex must take the mean of a ragged edge, and not one side of it
#else
const float WOOD_EDGE = 0.015;
#endif

// Seen from the side, crowns laid flat would be streaks. So they are laid out by height as well,
// and blurred where the view only grazes the ground.
vec4 painted_crown(vec2 place) {
#ifdef PER_VERTEX
    return vec4(0.5, 0.5, 0.55, 0.5); // the noise's mean
#else
    const vec2 SPREAD = vec2(4.0, -2.4); // m over the ground for each m of height
    const float TEXELS_PER_METRE = 0.8; // a little more than there are, which softens them
    const float MOST_GRAZING = 0.05; // a sine
    const float MIP_STEPS = 4.0; // in a level, so that neighbours share one
    float pixel = length(position) * pixel_angle;
    float squarely = max(-dot(normalize(position), normal_and_sun.xyz), MOST_GRAZING);
    float mip = floor(MIP_STEPS * log2(TEXELS_PER_METRE * pixel / squarely)) / MIP_STEPS;
    return textureLod(noise_map, (place + (position.y + eye_y) * SPREAD) / CROWN_METRES, mip);
#endif
}

vec4 with_far_woods(vec4 light, float sun) {
    const float CROWN_LEAN = 0.5; // toward the sun, of a crown's top
    const vec2 OPENNESS = vec2(0.35, 0.85); // between crowns, and on top of one
    vec2 place = position.xz + noise_origin;
    vec4 tract = sharp_noise(place / TRACT_METRES);
    if (tract.r > cover.z + 0.5 * WOOD_RAG + WOOD_EDGE) {
        return light;
    }
    vec4 crown = painted_crown(place);
    vec3 normal = normalize(normal_and_sun.xyz + sun_direction * CROWN_LEAN * crown.b);
    float open = mix(OPENNESS.x, OPENNESS.y, crown.b);
    Surface crowns = foliage_surface(CROWNS * foliage_tint(crown.a, 2.0 * tract.g - 0.5), normal, open);
    crowns.reflectance = 0.0;
    vec4 woods = total_light(shade(crowns, view_toward(position)), sun * open);
    float wooded = ramp(-WOOD_EDGE, WOOD_EDGE, cover.z - tract.r + WOOD_RAG * (crown.b - 0.5));
    return mix(light, woods, wooded * ramp(0.0, WOOD_THINS, cover.z));
}
