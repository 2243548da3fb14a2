#include "render/ambience.h"

#include <string.h>

#include "base/color.h"
#include "land/stream.h"
#include "paint/ground_skins.h"
#include "paint/mottle.h"
#include "render/cloud_field.h"
#include "render/textures.h"
#include "world/canopy.h"

#define NOISE_PERIOD 4096.0  /* m: a whole number of repeats at every scale that shaders use */
#define POLLEN_PERIOD 24.0   /* m */
#define POLLEN_DRIFT 0.125   /* share of the wind's speed: motes are down among the grass */
#define WOOD_ADAPTATION 1.4f /* stops by which an eye opens up deep in a wood */
#define CLOCK_PERIOD 256.0   /* s: likewise for every rate */

/* The two blocks of frame.glsl, which explains each field. By the std140 rules, a float fills the
 * gap after each vec3. */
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
    float grass_full;
    Vec3 player;
    float grass_reach;
    Vec3 goal;
    float ring_progress;
    Vec3 shadow_right;
    float shadow_half_depth;
    Vec3 shadow_up;
    float shadow_texel;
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
    image_release(&ripples);
    if (!paint_mottle(&ambience->mottle, error)) {
        return false;
    }
    ambience_start_clouds(ambience, world);
    ambience->noise_map = texture_from_tile(UNIT_NOISE, &ambience->mottle, GL_RGBA8);
    return true;
}

static void describe_light(FrameBlock *block, const Daylight *daylight, const SceneDef *def) {
    block->sun_direction = daylight->sun_direction;
    block->sun_bearing[0] = (float)sin(radians(def->sun.azimuth));
    block->sun_bearing[1] = (float)cos(radians(def->sun.azimuth));
    block->sunlight = daylight->sunlight;
    block->ambient = daylight->ambient;
    block->ambient_up = daylight->ambient_up;
    block->ambient_sunward = daylight->ambient_sunward;
    block->haze_away = daylight->haze_away;
    block->haze_sunward = daylight->haze_sunward;
    block->haze_density = (float)(1.0 / def->sky.visibility);
    block->exposure = (float)exp2(def->picture.exposure);
    block->saturation = (float)def->picture.saturation;
    block->warmth = (float)def->picture.warmth;
    block->bloom = (float)def->picture.bloom;
    block->cloud_cover = (float)def->sky.clouds;
    block->vignette = (float)def->picture.vignette;
}

static void describe_shadows(FrameBlock *block, const Frame *frame) {
    const Cascades *fit = &frame->cascades;
    block->shadow_right = fit->axes[0];
    block->shadow_up = fit->axes[1];
    block->shadow_half_depth = fit->half_depth;
    block->shadow_texel = 1.0f / (float)frame->quality->shadow_size;
    memcpy(block->shadow_boxes, fit->boxes, sizeof fit->boxes);
}

/* Places and times are wrapped here, in doubles, so the shaders' floats never grow coarse. */
static void describe_motion(FrameBlock *block, const Frame *frame) {
    const double seconds = frame->life->seconds;
    const WindState wind = wind_state(&frame->world->wind, seconds);
    const Point travel = wind.travel;
    block->clock = (float)wrap(seconds, CLOCK_PERIOD);
    block->wind_origin[0] = (float)wrap((frame->eye.x - travel.x) / WIND_PERIOD, SURGE_TABLES);
    block->wind_origin[1] = (float)wrap((frame->eye.z - travel.z) / WIND_PERIOD, SURGE_TABLES);
    block->downwind[0] = (float)wind.downwind.x;
    block->downwind[1] = (float)wind.downwind.z;
    block->wind_speed = (float)wind.speed;
    block->wind_gust = (float)wind.gust;
    block->wind_strength = (float)wind.strength;
    block->noise_origin[0] = (float)remainder(frame->eye.x, NOISE_PERIOD);
    block->noise_origin[1] = (float)remainder(frame->eye.z, NOISE_PERIOD);
    block->pollen_origin[0] = (float)wrap(frame->eye.x - POLLEN_DRIFT * travel.x, POLLEN_PERIOD);
    block->pollen_origin[1] = (float)wrap(frame->eye.z - POLLEN_DRIFT * travel.z, POLLEN_PERIOD);
}

static void describe_water(FrameBlock *block, const Frame *frame) {
    const StreamDef *stream = &frame->world->def.stream;
    block->water_level = (float)(ground_water_level(&frame->world->ground) - frame->eye.y);
    block->water_color = color_from_hex(stream->color);
    const double lake_speed = 0.1; /* m/s at which ripples cross still water */
    const double seconds = frame->life->seconds;
    const double travel =
        stream->enabled ? easing_at(&frame->world->current, seconds).sum : lake_speed * seconds;
    block->water_travel = (float)remainder(travel, NOISE_PERIOD);
    for (size_t bend = 0; stream->enabled && bend < COUNT_OF(stream->swing); bend++) {
        block->stream_swing[bend] = (float)stream->swing[bend];
        block->stream_rate[bend] = (float)(TAU / stream->wavelength[bend]);
        block->stream_phase[bend] = (float)wrap_angle(stream_phase(stream, bend, frame->eye.z));
    }
}

Point ambience_cloud_origin(const Ambience *ambience, const Frame *frame) {
    const Point eye = {frame->eye.x, frame->eye.z};
    return cloud_field_place(frame->world, ambience->cloud_start, eye, frame->life->seconds);
}

static void describe_land(FrameBlock *block, const Frame *frame) {
    const SceneDef *def = &frame->world->def;
    const weald_region edges = ground_bounds(&frame->world->ground);
    block->ground_edges[0] = (float)(edges.x0 - frame->eye.x);
    block->ground_edges[1] = (float)(edges.z0 - frame->eye.z);
    block->ground_edges[2] = (float)(edges.x1 - frame->eye.x);
    block->ground_edges[3] = (float)(edges.z1 - frame->eye.z);
    block->backdrop_woods = (float)def->terrain.backdrop_woods;
    block->grass_base = color_from_hex(def->grass.base_color);
    block->grass_tip = color_from_hex(def->grass.tip_color);
    block->soil_color = color_from_hex(def->grass.soil_color);
    block->grass_height = (float)def->grass.height;
    block->grass_width = (float)def->grass.width;
    /* Blades with this much area on each square metre hide the ground, and shade each other. */
    const double closed = 0.55;
    const double blade_area = def->grass.density * def->grass.height * def->grass.width;
    block->grass_crowding = (float)saturate(blade_area / closed);
    block->grass_full = frame->quality->grass_full;
    block->grass_reach = frame->quality->grass_reach;
}

/* How far the eye is inside a wood, 0 to 1. It goes by the rules all round, and not by single
 * trees, so it does not flicker. */
static float depth_in_wood(const Frame *frame) {
    const double spread = 12.0; /* m */
    const double under_crowns = smoothstep(28.0, 8.0, frame->eye_height);
    double shade = 0.0;
    for (int corner = 0; under_crowns > 0.0 && corner < 4; corner++) {
        const Point place = {frame->eye.x + (corner % 2 ? spread : -spread),
                             frame->eye.z + (corner / 2 ? spread : -spread)};
        const Ground *ground = &frame->world->ground;
        /* The slope is taken as level, since its steps from cell to cell would show. */
        const GroundSpot spot = {ground_shape(ground, place.x, place.z), {0, 1, 0}};
        shade += 0.25 * canopy_shelter(frame->world, place, spot).shade;
    }
    return (float)(shade * under_crowns);
}

static void describe_player(FrameBlock *block, const Frame *frame) {
    const LifePose *life = frame->life;
    const Vec3 nowhere = {1e4f, 1e4f, 1e4f};
    block->player =
        life->has_player && !life->flying ? frame_from_eye(frame, life->player) : nowhere;
    block->goal = frame_from_eye(frame, life->goal);
    block->ring_progress = life->has_player ? (float)MIN(life->ring_progress, 1.0) : 1.0f;
}

static void upload_block(GLuint buffer, const void *block, size_t size) {
    glBindBuffer(GL_UNIFORM_BUFFER, buffer);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, block, GL_STREAM_DRAW);
}

void ambience_begin_frame(const Ambience *ambience, const Frame *frame) {
    const Point clouds = ambience_cloud_origin(ambience, frame);
    FrameBlock block = {
        .cloud_origin = {(float)clouds.x, (float)clouds.z},
        .eye_y = (float)frame->eye.y,
        .eye_height = frame->eye_height,
        .plant_distance = (float)frame_tree_reach(frame),
        .view_distance = frame->lenses[LENS_CAMERA].far,
        .pixel_angle = frame->pixel_angle,
    };
    describe_light(&block, &ambience->daylight, &frame->world->def);
    block.in_wood = depth_in_wood(frame);
    block.exposure *= exp2f(WOOD_ADAPTATION * block.in_wood);
    describe_shadows(&block, frame);
    describe_motion(&block, frame);
    describe_water(&block, frame);
    describe_land(&block, frame);
    describe_player(&block, frame);
    upload_block(ambience->frame_block, &block, sizeof block);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, ambience->frame_block);

    for (LensId id = 0; id < LENS_COUNT; id++) {
        const Lens *lens = &frame->lenses[id];
        LensBlock lens_block = {
            .forward = lens->forward, .right = lens->right, .up = lens->up, .origin = lens->origin};
        memcpy(lens_block.clip_from_world, lens->clip_from_world, sizeof lens->clip_from_world);
        upload_block(ambience->lens_blocks[id], &lens_block, sizeof lens_block);
    }
    texture_bind(UNIT_WIND, ambience->wind_map);
    texture_bind(UNIT_SKY, ambience->sky_map);
    texture_bind(UNIT_RIPPLES, ambience->ripple_map);
    texture_bind(UNIT_NOISE, ambience->noise_map);
}

void ambience_use_lens(const Ambience *ambience, LensId lens) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_LENS, ambience->lens_blocks[lens]);
}

void ambience_release(Ambience *ambience) {
    const GLuint textures[] = {ambience->wind_map, ambience->sky_map, ambience->noise_map,
                               ambience->ripple_map};
    glDeleteTextures(COUNT_OF(textures), textures);
    glDeleteBuffers(1, &ambience->frame_block);
    glDeleteBuffers(LENS_COUNT, ambience->lens_blocks);
    image_release(&ambience->mottle);
}
