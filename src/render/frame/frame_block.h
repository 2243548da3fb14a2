/* The Frame block of frame.glsl, which explains each field. */
#pragma once

#include "render/frame/frame.h"
#include "sky/daylight.h"

/* By the std140 rules, a float fills the gap after each vec3. */
typedef struct FrameBlock {
    Vec3 sun_direction;
    float haze_density;
    Vec3 sunlight;
    float clock;
    Vec3 ambient;
    float eye_y;
    Vec3 ambient_up;
    float eye_height;
    Vec3 ambient_sunward;
    float pixel_angle;
    Vec3 haze_away;
    float water_level;
    Vec3 haze_sunward;
    float water_travel;
    Vec3 water_color;
    float grass_height;
    Vec3 grass_base;
    float grass_width;
    Vec3 grass_tip;
    float tip_padding;
    Vec3 player;
    float player_padding;
    Vec3 goal;
    float ring_progress;
    Vec3 shadow_right;
    float right_padding;
    Vec3 shadow_up;
    float up_padding;
    float shadow_boxes[MAX_CASCADES][4];
    float wind_origin[2], downwind[2];
    float wind_speed, wind_gust, wind_strength, view_distance;
    float noise_origin[2], sun_bearing[2];
    float exposure, saturation, vignette, grass_crowding;
    float ground_edges[4];
    Vec3 soil_color;
    float soil_padding;
    float stream_swing[2], stream_rate[2];
    float stream_phase[2], cloud_origin[2];
    float pollen_origin[2], cloud_cover, backdrop_woods;
    float warmth, bloom, plant_distance, in_wood;
} FrameBlock;

/* `clouds` is the eye's place in the cloud field. */
FrameBlock frame_block_of(const Frame *frame, const Daylight *daylight, Point clouds);
