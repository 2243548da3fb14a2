/* The uniform blocks that every shader may read. Each is one list, from which both its C struct and
 * its GLSL declaration are made.
 *
 * A "position" is metres from the eye, on world axes. Light is linear, and near 1 for a white
 * surface in full light. */
#pragma once

#include "render/frame/frame.h"
#include "sky/daylight.h"

/* clang-format off */
#define FRAME_FIELDS(X)                                                                            \
    /* Light; see Daylight. */                                                                     \
    X(vec3, sun_direction)                                                                         \
    X(vec3, sunlight)                                                                              \
    X(vec2, sun_bearing)     /* unit vector in x and z */                                          \
    X(vec3, ambient)                                                                               \
    X(vec3, ambient_up)                                                                            \
    X(vec3, ambient_sunward)                                                                       \
    X(vec3, canopy_light)                                                                          \
    X(vec3, cloud_sunlight)                                                                        \
    X(float, cloud_skylight)                                                                       \
    /* Night; see Heavens. */                                                                      \
    X(vec3, true_sun_direction)                                                                    \
    X(float, darkness)                                                                             \
    X(vec3, moon_direction)                                                                        \
    X(vec3, star_pole)                                                                             \
    X(vec3, star_meridian)                                                                         \
    /* Shadows, of the sun and of a still's one direction of the sky; see Cascades. */             \
    X(mat4, shadow_axes)                                                                           \
    X(mat4, shadow_boxes)                                                                          \
    X(mat4, sky_shadow_axes)                                                                       \
    X(mat4, sky_shadow_boxes)                                                                      \
    /* The air. */                                                                                 \
    X(vec3, haze_away)                                                                             \
    X(vec3, haze_sunward)                                                                          \
    X(float, haze_density)   /* halvings of contrast per m */                                      \
    X(vec2, cloud_origin)    /* the eye's place in the cloud field, m */                           \
    X(vec2, pollen_origin)   /* and in the drifting pollen */                                      \
    X(float, cloud_cover)                                                                          \
    X(float, altocumulus_cover)                                                                    \
    X(float, cirrus_cover)                                                                         \
    /* The weather, eased; see WeatherDef. */                                                      \
    X(vec3, deck_light)      /* these three are from WeatherLight */                               \
    X(vec3, mist_light)                                                                            \
    X(vec3, beam_light)                                                                            \
    X(float, mist_floor)     /* its height in the world, m; see Mist */                            \
    X(vec2, mist_pool)       /* a MistLayer's density and depth */                                 \
    X(vec2, mist_fog)                                                                              \
    X(float, weather_overcast)                                                                     \
    X(float, weather_mist)                                                                         \
    X(float, weather_rain)                                                                         \
    X(float, bare_crowns)    /* share of their shelter that fallen leaves have taken away */       \
    X(float, snow_depth)     /* m; see weather_fresh_snow() */                                     \
    X(float, ground_snow_depth) /* m, before a thaw takes its share */                             \
    X(float, weather_thaw)                                                                         \
    /* The eye. */                                                                                 \
    X(float, eye_y)          /* its height in the world, m */                                      \
    X(float, eye_height)     /* above the ground, m */                                             \
    X(float, in_wood)        /* how far it is inside a wood, 0 to 1 */                             \
    X(float, pixel_angle)    /* radians */                                                         \
    X(float, view_distance)  /* m */                                                               \
    X(float, plant_distance) /* m at which the last tree goes */                                   \
    X(vec2, noise_origin)    /* its x and z, wrapping at 4096 m: use scales that are powers of 2 */\
    /* Time, and the wind; see WindDef. */                                                         \
    X(float, clock)          /* s, wrapping at 256: use rates that are multiples of 1/256 Hz */    \
    X(float, sample_shift)   /* 0 to 1: moves patterns of noise from pass to pass of a still */    \
    X(vec2, wind_origin)     /* the eye's place in the wind's pattern, in tables */                \
    X(vec2, downwind)                                                                              \
    X(float, wind_speed)                                                                           \
    X(float, wind_gust)                                                                            \
    X(float, wind_strength)                                                                        \
    /* Water. */                                                                                   \
    X(float, still_level)    /* of lakes, as a position's y */                                     \
    X(float, mirror_level)   /* likewise, of the plane in which the scene is mirrored */           \
    X(vec3, water_color)                                                                           \
    X(float, water_speed)    /* of a current at its usual pace, m/s */                             \
    X(float, water_travel)   /* how far that has flowed, m */                                      \
    X(float, wave_height)    /* on open water, m */                                                \
    /* Ground and grass. */                                                                        \
    X(vec4, ground_edges)    /* the positions of its -X, -Z, +X and +Z sides */                    \
    X(float, backdrop_woods)                                                                       \
    X(mat4, wood_tints)      /* two for round crowns, two for pointed; alpha is how bare */        \
    X(vec3, grass_base)                                                                            \
    X(float, grass_height)   /* m */                                                               \
    X(vec3, grass_tip)                                                                             \
    X(float, grass_width)    /* m */                                                               \
    X(float, grass_crowding) /* 1 where blades hide the ground; 0 where they are few or short */   \
    /* The player. */                                                                              \
    X(vec3, player)          /* the position of her feet */                                        \
    X(vec3, goal)                                                                                  \
    X(float, ring_progress)  /* 0 to 1 */                                                          \
    /* The picture; see PictureDef. */                                                             \
    X(float, exposure)       /* a factor */                                                        \
    X(float, saturation)                                                                           \
    X(float, warmth)                                                                               \
    X(float, bloom)                                                                                \
    X(float, vignette)

/* See RenderView. */
#define VIEW_FIELDS(X)                                                                             \
    X(mat4, clip_from_world)                                                                       \
    X(vec3, view_forward)                                                                          \
    X(float, view_near)                                                                            \
    X(vec3, view_right)                                                                            \
    X(float, view_pixel_size)                                                                      \
    X(vec3, view_up)                                                                               \
    X(float, view_sways)     /* 0 where nothing that it sees need move, or else 1 */               \
    X(vec3, view_origin)
/* clang-format on */

/* With these alignments, C lays a struct out by GLSL's std140 rules. */
/* NOLINTBEGIN(bugprone-macro-parentheses): each declares a field */
#define STD140_float(name) float name;
#define STD140_vec2(name) _Alignas(8) float name[2];
#define STD140_vec3(name) _Alignas(16) Vec3 name;
#define STD140_vec4(name) _Alignas(16) float name[4];
#define STD140_mat4(name) _Alignas(16) float name[4][4];
/* NOLINTEND(bugprone-macro-parentheses) */
#define STRUCT_FIELD(type, name) STD140_##type(name)

typedef struct FrameBlock {
    FRAME_FIELDS(STRUCT_FIELD)
} FrameBlock;

typedef struct ViewBlock {
    VIEW_FIELDS(STRUCT_FIELD)
} ViewBlock;

/* Declares both, as the blocks "Frame" and "View". */
extern const char frame_blocks_glsl[];

FrameBlock frame_block_of(const Frame *frame, const Daylight *daylight);
ViewBlock view_block_of(const RenderView *view);
