// An impostor, lit as leaves are.
#include "encoding.glsl"
#include "foliage.glsl"
#include "shadow.glsl"

uniform sampler2D color_map;
uniform sampler2D normal_map;

in vec2 uv;
in vec3 position;
flat in mat3 axes;
flat in vec4 crown; // see tree_card.vert
in float sky;
in vec4 haze;
flat in vec3 own_tint;
out vec4 color;

const float LAST_MIP = 4.0; // past it, the views run together
const float CROWN_SKY = 0.85; // the atlas has the shade within the crown already
const float FAR_SIDE_SUN = 0.2; // the share of the sun that gets through to its far side
const float NEAR_SIDE_SUN = 0.85;

float mip_level() {
    vec2 texel = uv * vec2(textureSize(color_map, 0));
    float squared = dot(dFdx(texel), dFdx(texel)) * dot(dFdy(texel), dFdy(texel));
    return clamp(0.25 * log2(squared) - 0.4, 0.0, LAST_MIP);
}

void main() {
    float mip = mip_level();
    vec4 picture = textureLod(color_map, uv, mip);
    vec3 tilt = 2.0 * textureLod(normal_map, uv, mip).rgb - 1.0;
    // Small mips thin a crown out, so they need less to count as covered.
    float half_covered = mix(0.5, 0.33, ramp(1.0, 3.0, mip));
    float coverage = saturate(0.5 + 2.4 * (picture.a - half_covered)) * crown.y;
    color = vec4(0.0);
#ifdef SHADOW
    if (coverage < 0.5) {
        discard;
    }
    // The crown bulges toward the sun where it faces it.
    vec4 surface = to_clip(position + sun_direction * crown.x * 0.5 * (tilt.z - 0.6));
    gl_FragDepth = 0.5 + 0.5 * surface.z;
#else
    if (coverage > 0.0) {
        vec3 normal = normalize(axes * tilt + 1e-5);
        Surface surface = foliage_surface(picture.rgb * own_tint, normal, CROWN_SKY);
        surface.reflectance *= share_of_shine(picture.rgb);
        surface.sky = sky_visibility(position, UP, 0.0, CROWN_SKY * min(sky, 1.0));
        // The map is read clear of the tree's own card, so its own shade is guessed from the normal.
        float sun = mix(FAR_SIDE_SUN, NEAR_SIDE_SUN, ramp(-0.6, 0.4, dot(normal, sun_direction)));
        vec3 front = position + axes[2] * (0.4 * crown.x * tilt.z);
        sun *= crown.w * shadow_visibility(front + sun_direction * 0.9 * crown.x, 0.0);
        vec4 light = through_haze(total_light(shade(surface, -axes[2]), sun), haze);
        color = vec4(scene_pixel(light).rgb, coverage);
    }
#endif
}
