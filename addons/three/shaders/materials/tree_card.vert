// One corner of an impostor: a card that faces the eye, or the sun. See docs/gltf/trees.md.
#include "clouds.glsl"
#include "foliage.glsl"
#include "impostor_views.glsl"
#include "tree_sway.glsl"

in vec2 corner; // -1 to 1, to the right and up

uniform vec3 card_center;
uniform vec2 card_size; // the radius and the height of what it shows

out vec2 uv;
out vec3 position;
flat out mat3 axes; // right, up and toward the viewer
flat out vec4 crown; // its radius, m; how far it has faded in; its row; the sun past the clouds
out float sky;
out vec4 haze;
flat out vec3 own_tint;

const float ATLAS_COLUMNS = 9.0;

void main() {
    vec3 middle = instance_foot + rotate(instance_rotation, card_center) * instance_scale;
#ifdef SHADOW
    axes = view_axes(sun_direction);
#else
    axes = view_axes(-view_toward(middle));
#endif
    vec2 size = card_size * instance_scale;
    vec3 offset = axes * vec3(corner * view_extent(size, axes).xy, 0.0);
    float risen = saturate(0.5 + 0.5 * corner.y);
    position = middle + offset;
    position.xz += tree_sway().xy * size.y * risen * risen;

    vec3 toward = rotate(instance_rotation * vec4(-1.0, -1.0, -1.0, 1.0), axes[2]);
    float column = mod(round(atan(toward.x, toward.z) / TAU * AZIMUTHS), AZIMUTHS);
    float row = min(round(asin(saturate(toward.y)) / ROW_ELEVATION), 2.0);
    vec2 span = row_span(row);
    uv = vec2((column + 0.5 + 0.5 * corner.x) / ATLAS_COLUMNS, span.x + span.y * (1.0 - risen));

    // It is whole well before the last mesh has gone.
    float come = instance_lod < 0.0 ? saturate(-2.0 * instance_lod) : 1.0;
    crown = vec4(size.x, come, row, sun_past_clouds(middle));
    sky = mix(instance_sky, 1.0, max(1.25 * risen, axes[2].y));
    haze = haze_between(position);
    own_tint = foliage_tint(0.5, instance_random);
#ifdef SHADOW
    gl_Position = to_clip(position);
#else
    // It stands at the front of the crown, so that a slope behind does not cut through it.
    float drawn_in = 0.5 * min(size.x / distance(middle, view_origin), 1.0) * abs(axes[2].y);
    gl_Position = to_clip(mix(position, view_origin, drawn_in));
#endif
}
