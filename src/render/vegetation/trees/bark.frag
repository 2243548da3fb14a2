// The material of a tree's wood, and of a trellis.
#include "bump.glsl"
#include "encoding.glsl"
#include "snow.glsl"
#include "soft_shadow.glsl"
#include "surface.glsl"
#include "wood_cover.glsl"

uniform sampler2D color_map;
uniform vec3 tint;
uniform float textured; // 1 where the pictures are used

in vec2 uv;
in vec4 haze;
in vec3 position;
in vec3 normal;
in vec4 shelter; // see tree.vert
in vec2 cover;
out vec4 color;

const float BARK_TONE = 0.88; // for the shade in furrows too fine to show
const float LEAST_OPENNESS = 0.4; // of what lies below the foot, on a slope

void main() {
    vec3 smooth_normal = normalize(normal);
    vec3 albedo = BARK_TONE * tint * mix(vec3(1.0), texture(color_map, uv).rgb, textured);
    vec3 bumped = bumped_normal(position, smooth_normal, uv, textured);
    Surface surface = matte_surface(covered_wood(albedo, cover, bumped.y - smooth_normal.y), bumped);
    surface.openness = clamp(shelter.w, LEAST_OPENNESS, 1.0);
    surface.sky = sky_visibility(position, smooth_normal, 0.0, shelter.x * shelter.y);
#ifdef WITH_SNOW
    surface = capped_with_snow(surface, position, smooth_normal, 1.0);
#endif

    // Bumps cannot catch a sun that is behind the trunk. Fading it out early also hides the edge of
    // the trunk's own shadow, which follows its facets.
    const float TERMINATOR = 0.3; // the cosine over which it fades
    float sun = smoothstep(0.0, TERMINATOR, dot(smooth_normal, sun_direction)) * shelter.z;
    sun *= soft_shadow_visibility(position, smooth_normal, white_noise(gl_FragCoord.xy));
    vec4 light = total_light(shade(surface, view_toward(position)), sun);
    color = scene_pixel(through_haze(light, haze));
}
