/* The uniforms that a draw sets for itself. A shader declares those that it reads. */
#pragma once

/* clang-format off */
#define UNIFORMS(X)                                                                                \
    /* See MeshMaterial and InstancedMesh. */                                                      \
    X(UNIFORM_TINT, "tint")                                                                        \
    X(UNIFORM_ALPHA_CUTOFF, "alpha_cutoff")                                                        \
    X(UNIFORM_NEEDLED, "needled") \
    X(UNIFORM_TEXTURED, "textured")                                                                \
    X(UNIFORM_PLIANCY, "pliancy")                                                                  \
    X(UNIFORM_SWELL, "swell")                                                                      \
    X(UNIFORM_GRAIN_ALONG, "grain_along")                                                          \
    X(UNIFORM_ANCHOR_SPAN, "anchor_span")                                                          \
    X(UNIFORM_WITHERED_COLOR, "withered_color")                                                    \
    X(UNIFORM_WITHERED_HEIGHT, "withered_height")                                                  \
    X(UNIFORM_FRESH_COLOR, "fresh_color")                                                          \
    X(UNIFORM_HERB_SEASON, "herb_season")                                                          \
    X(UNIFORM_MESH_HEIGHT, "mesh_height")                                                          \
    /* Each of the rest is explained where it is declared. */                                      \
    X(UNIFORM_MESH_REACH, "mesh_reach")                                                            \
    X(UNIFORM_IS_BARE, "is_bare")                                                                  \
    X(UNIFORM_GROUND_SLOTS, "ground_slots")                                                        \
    X(UNIFORM_OVERLAY_SLOTS, "overlay_slots")                                                      \
    X(UNIFORM_PATH_EYE, "path_eye")                                                                \
    X(UNIFORM_PATH_TABLE_SIZE, "path_table_size")                                                  \
    X(UNIFORM_CRAG_SLOT, "crag_slot")                                                              \
    X(UNIFORM_CRAG_TURF, "crag_turf")                                                              \
    X(UNIFORM_CRAG_SCALE, "crag_scale")                                                            \
    X(UNIFORM_CROWN_SPACING, "crown_spacing")                                                      \
    X(UNIFORM_FAR_PIXEL, "far_pixel")                                                              \
    X(UNIFORM_ANISOTROPY, "anisotropy")                                                            \
    X(UNIFORM_DOME_ORIGIN, "dome_origin")                                                          \
    X(UNIFORM_FALL_ORIGIN, "fall_origin")                                                          \
    X(UNIFORM_FALL_COUNT, "fall_count")                                                            \
    X(UNIFORM_SHELTER_ORIGIN, "shelter_origin")                                                    \
    X(UNIFORM_SHAFT_STRENGTH, "shaft_strength")                                                    \
    X(UNIFORM_OCCLUSION_RADIUS, "occlusion_radius")                                                \
    X(UNIFORM_WEIGHT, "weight")
/* clang-format on */

#define UNIFORM_ENUM(id, name) id,

typedef enum Uniform {
    UNIFORMS(UNIFORM_ENUM) UNIFORM_COUNT,
} Uniform;
