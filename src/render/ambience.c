#include "render/ambience.h"

#include <string.h>

#include "base/color.h"
#include "paint/ground_skins.h"
#include "paint/mottle.h"
#include "render/cloud_field.h"
#include "render/frame_block.h"
#include "render/textures.h"

/* The Lens block of frame.glsl, by the std140 rules. */
typedef struct LensBlock {
    float clip_from_world[4][4];
    Vec3 forward;
    float padding_1;
    Vec3 right;
    float padding_2;
    Vec3 up;
    float padding_3;
    Vec3 origin;
    float padding_4;
} LensBlock;

static GLuint create_wind_map(const Wind *wind) {
    const TextureDef def = {GL_RG8, WIND_TABLE_SIZE, WIND_TABLE_SIZE, .repeats = true};
    const GLuint texture = texture_create(UNIT_WIND, &def);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, def.width, def.height, GL_RG, GL_UNSIGNED_BYTE,
                    wind->table);
    return texture;
}

static GLuint create_sky_map(const Daylight *daylight) {
    const TextureDef def = {.format = GL_RGB16F, .width = SKY_COLUMNS, .height = SKY_ROWS};
    const GLuint texture = texture_create(UNIT_SKY, &def);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, def.width, def.height, GL_RGB, GL_FLOAT, daylight->sky);
    return texture;
}

void ambience_load_wind(Ambience *ambience, const World *world) {
    glDeleteTextures(1, &ambience->wind_map);
    ambience->wind_map = create_wind_map(&world->wind);
}

void ambience_start_clouds(Ambience *ambience, const World *world) {
    ambience->cloud_start = cloud_field_start(world, &ambience->mottle);
}

void ambience_load_light(Ambience *ambience, const World *world) {
    const SceneDef *def = &world->def;
    const Vec3 land = vec3_lerp(color_from_hex(def->grass.base_color),
                                color_from_hex(def->grass.tip_color), 0.5f);
    daylight_compute(&ambience->daylight, &def->sun, &def->sky, land);
    glDeleteTextures(1, &ambience->sky_map);
    ambience->sky_map = create_sky_map(&ambience->daylight);
}

bool ambience_create(Ambience *ambience, const World *world, weald_error *error) {
    glGenBuffers(1, &ambience->frame_block);
    glGenBuffers(LENS_COUNT, ambience->lens_blocks);
    ambience_load_wind(ambience, world);
    ambience_load_light(ambience, world);

    Image ripples = {0};
    if (!paint_ripples(&ripples, error)) {
        return false;
    }
    ambience->ripple_map = texture_from_tile(UNIT_RIPPLES, &ripples, GL_RGBA8);
    ambience->sharp_ripple_map = texture_from_sharp_tile(UNIT_SHARP_RIPPLES, &ripples);
    image_release(&ripples);
    if (!paint_mottle(&ambience->mottle, error)) {
        return false;
    }
    ambience_start_clouds(ambience, world);
    ambience->noise_map = texture_from_tile(UNIT_NOISE, &ambience->mottle, GL_RGBA8);
    ambience->sharp_noise_map = texture_from_sharp_tile(UNIT_SHARP_NOISE, &ambience->mottle);
    return true;
}

Point ambience_cloud_origin(const Ambience *ambience, const Frame *frame) {
    const Point eye = {frame->eye.x, frame->eye.z};
    return cloud_field_place(frame->world, ambience->cloud_start, eye, frame->life->seconds);
}

void ambience_begin_frame(const Ambience *ambience, const Frame *frame) {
    const FrameBlock block =
        frame_block_of(frame, &ambience->daylight, ambience_cloud_origin(ambience, frame));
    buffer_stream(GL_UNIFORM_BUFFER, ambience->frame_block, &block, sizeof block);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, ambience->frame_block);

    for (LensId id = 0; id < LENS_COUNT; id++) {
        const Lens *lens = &frame->lenses[id];
        LensBlock lens_block = {
            .forward = lens->forward, .right = lens->right, .up = lens->up, .origin = lens->origin};
        memcpy(lens_block.clip_from_world, lens->clip_from_world, sizeof lens->clip_from_world);
        buffer_stream(GL_UNIFORM_BUFFER, ambience->lens_blocks[id], &lens_block, sizeof lens_block);
    }
    texture_bind(UNIT_WIND, ambience->wind_map);
    texture_bind(UNIT_SKY, ambience->sky_map);
    texture_bind(UNIT_RIPPLES, ambience->ripple_map);
    texture_bind(UNIT_NOISE, ambience->noise_map);
    texture_bind(UNIT_SHARP_RIPPLES, ambience->sharp_ripple_map);
    texture_bind(UNIT_SHARP_NOISE, ambience->sharp_noise_map);
}

void ambience_use_lens(const Ambience *ambience, LensId lens) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_LENS, ambience->lens_blocks[lens]);
}

void ambience_release(Ambience *ambience) {
    const GLuint textures[] = {ambience->wind_map,        ambience->sky_map,
                               ambience->noise_map,       ambience->ripple_map,
                               ambience->sharp_noise_map, ambience->sharp_ripple_map};
    glDeleteTextures(COUNT_OF(textures), textures);
    glDeleteBuffers(1, &ambience->frame_block);
    glDeleteBuffers(LENS_COUNT, ambience->lens_blocks);
    image_release(&ambience->mottle);
}
