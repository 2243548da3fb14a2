// What every shader may read; frame_block.c and frame_globals.c fill it. A "position" is metres from the
// eye, on world axes. Light is linear, and near 1 for a white surface in full light.
//
// In all the shaders, a bare number that weighs one light or colour against another was chosen by
// looking.

layout(std140) uniform Frame {
    vec3 sun_direction;
    float haze_density; // halvings of contrast per m
    vec3 sunlight;
    float clock; // s, wrapping at 256: use only rates that are whole multiples of 1/256 Hz
    vec3 ambient; // see Daylight, for this and the next two
    float eye_y; // the eye's height in the world, m
    vec3 ambient_up;
    float eye_height; // above the ground, m
    vec3 ambient_sunward;
    float pixel_angle; // radians
    vec3 haze_away;
    float water_level; // a position's y
    vec3 haze_sunward;
    float water_travel; // how far the stream has flowed, m
    vec3 water_color;
    float grass_height; // m
    vec3 grass_base;
    float grass_width; // m
    vec3 grass_tip;
    vec3 player; // the position of her feet
    vec3 goal;
    float ring_progress; // 0 to 1
    vec3 shadow_right; // see Cascades
    vec3 shadow_up;
    vec4 shadow_boxes[4];
    vec2 wind_origin; // the eye's place in the wind's pattern, in tables
    vec2 downwind;
    float wind_speed; // see WindDef
    float wind_gust;
    float wind_strength;
    float view_distance; // m
    vec2 noise_origin; // the eye's x and z, wrapping at 4096 m: use scales that are powers of two
    vec2 sun_bearing; // unit vector in x and z
    float exposure; // a factor
    float saturation;
    float vignette;
    float grass_crowding; // 1 where blades hide the ground, down to 0 where they are few or short
    vec4 ground_edges; // the positions of its -X, -Z, +X and +Z sides
    vec3 soil_color; // of what the grass's mask lays bare
    vec2 stream_swing; // of its long and its short bends, m
    vec2 stream_rate; // radians per m
    vec2 stream_phase; // at the eye
    vec2 cloud_origin; // the eye's place in the cloud field, m
    vec2 pollen_origin; // and in the drifting pollen
    float cloud_cover;
    float backdrop_woods;
    float warmth;
    float bloom;
    float plant_distance; // m at which the last tree goes; land goes on to view_distance
    float in_wood; // how far the eye is inside a wood, 0 to 1
};

layout(std140) uniform RenderView {
    mat4 clip_from_world;
    vec3 view_forward; // see RenderView in render_view.h
    vec3 view_right;
    vec3 view_up;
    vec3 view_origin; // the position that a camera looks from
};

// These go by the quality alone, so renderer.c puts them before every shader; see Quality.
//   CASCADE_COUNT, FINE_FOLIAGE, GRASS_FULL and GRASS_REACH
//   SHADOW_TEXEL, as a share of a cascade's width, and SHADOW_HALF_DEPTH, m

const float TAU = 6.2831853;

#define saturate(x) clamp((x), 0.0, 1.0)

// 0 at `from`, rising evenly to 1 at `to`. Unlike in smoothstep, either may be the greater.
float ramp(float from, float to, float x) {
    return saturate((x - from) / (to - from));
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722)); // Rec. 709
}

vec4 to_clip(vec3 position) {
    return clip_from_world * vec4(position, 1.0);
}
