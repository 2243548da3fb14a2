// One vertex of a prop. With STONE it lies still; without, it is a herb that bends.
#include "rotate.glsl"
#include "herb.glsl"
#include "grass.glsl"
#include "unpack.glsl"

layout(location = 11) in vec4 foot_and_scale; // see GpuProp in prop_pass.c
layout(location = 10) in vec4 turn;
layout(location = 9) in vec4 own; // first vertex, random, sky and distant

uniform usampler2D records; // see PropRecord in prop_model.c

// The model's span, its pliancy and its height. The last is how much a herb's parts swell with
// distance, or how fine a stone's grain is along its length.
uniform vec4 material;

const int RECORDS_ACROSS = 512;

struct Vertex {
    vec3 position, anchor, normal, color;
    vec4 finish;
};

Vertex read_vertex() {
    int index = gl_VertexID + int(own.x);
    ivec2 texel = ivec2(index % RECORDS_ACROSS * 2, index / RECORDS_ACROSS);
    uvec4 first = texelFetch(records, texel, 0);
    uvec4 second = texelFetch(records, texel + ivec2(1, 0), 0);
    vec3 anchor = vec3(halves_of(second.x), halves_of(second.y).x) / 32767.5 - 1.0;
    vec3 root_color = bytes_of(second.w).rgb / 255.0;
    vec3 color = root_color * root_color * (0.85 + 0.25 * own.y);
    vec3 normal = bytes_of(second.z).xyz / 127.5 - 1.0;
    vec4 finish = bytes_of(first.w) / 255.0;
    return Vertex(uintBitsToFloat(first.xyz), anchor * material.x, normal, color, finish);
}

#ifdef STONE

#include "shape.glsl"

#ifndef SHADOW
out vec3 grain_place;
out vec3 grain_normal;
out float trees_sky;
#endif

void main() {
    Vertex vertex = read_vertex();
    vec3 scaled = vertex.position * foot_and_scale.w;
#ifdef SHADOW
    // It casts from inside the finer mesh that is seen.
    scaled -= vertex.normal * 0.04 * material.z * foot_and_scale.w;
#else
    grain_place = scaled * vec3(material.w, 1.0, 1.0) + own.y * 37.0;
    grain_normal = vertex.normal;
    trees_sky = own.z;
#endif
    emit_shape(foot_and_scale.xyz + rotate(turn, scaled), rotate(turn, vertex.normal), vertex.color,
               vertex.finish);
}

#else

#ifndef SHADOW
centroid out vec3 light;
#endif

// About the tangent of the angle to which the top of a stem is bent. `stem` is from the foot.
vec2 press_on_stem(vec3 stem) {
    vec2 wind = press_of_wind(foot_and_scale.xz);
    // Each stem of a clump nods in its own time.
    float phase = dot(stem.xz, vec2(1.9, 1.3)) + 16.0 * own.y;
    float hertz = 0.625 + floor(own.y * 8.0) / 16.0;
    vec2 nod = sin(TAU * (fract(clock * hertz * vec2(1.0, 0.75)) + phase));
    vec2 sway = downwind * nod.x + vec2(downwind.y, -downwind.x) * 0.6 * nod.y;

    vec2 away = foot_and_scale.xz + 0.5 * stem.xz - player.xz;
    float gap = length(away);
    vec2 parted = away / (gap + 0.15) * 1.3 * ramp(0.85, 0.2, gap);
    return material.y * (wind + 0.3 * length(wind) * sway) + parted;
}

// Each point turns about the foot, the more the higher it is, so nothing is ever stretched far.
vec4 bend_at(vec3 stem) {
    float risen = saturate(stem.y / (material.z * foot_and_scale.w));
    vec2 half_angle = 0.5 * press_on_stem(stem) * (0.25 + 0.75 * risen);
    return normalize(vec4(half_angle.y, 0.0, -half_angle.x, 1.0));
}

void main() {
    Vertex vertex = read_vertex();
    // As far flowers thin out, those that are left grow bolder, and a drift keeps its colour.
    float swell = 1.0 + 0.5 * material.w * (sqrt(max(0.6 * own.w, 1.0)) - 1.0);
    vec3 anchor = rotate(turn, vertex.anchor * foot_and_scale.w);
    vec3 offset = rotate(turn, (vertex.position - vertex.anchor) * (swell * foot_and_scale.w));
    vec4 bend = bend_at(anchor);
    vec3 bent = rotate(bend, anchor + offset);
    vec3 position = foot_and_scale.xyz + bent;
#ifndef SHADOW
    float grassy = grass_crowding * ramp(0.3, 0.8, own.z);
    float risen = ramp(0.15 * grass_height, 0.9 * grass_height + 0.001, bent.y);
    vertex.finish.z *= 0.45 + 0.55 * own.z;
    light = herb_light(position, rotate(bend, rotate(turn, vertex.normal)), vertex.color,
                       vertex.finish, mix(1.0, risen, 0.85 * grassy));
    position = apparent_position(position);
#endif
    gl_Position = to_clip(position);
}

#endif
