#include "render/frame/frame_block.h"

#include <string.h>

#include "base/color.h"
#include "sky/weather_light.h"
#include "world/mist.h"
#include "world/placement/canopy.h"
#include "world/season/wood_season.h"

#define NOISE_PERIOD 4096.0   /* m: a whole number of repeats at every scale that shaders use */
#define CLOCK_PERIOD 256.0    /* s: likewise for every rate */
#define POLLEN_PERIOD 24.0    /* m */
#define POLLEN_DRIFT 0.125    /* share of the wind's speed: motes are down among the grass */
#define SPENT_AT_NIGHT 0.5f   /* share of WOOD_ADAPTATION that the dark has already used */
#define WOOD_ADAPTATION 1.75f /* stops by which an eye opens up deep in a wood */
#define ABOVE_CROWNS 28.0     /* m above the ground, from which an eye is in no wood */
#define UNDER_CROWNS 8.0      /* m, below which it may be wholly in one */

#define GLSL_FIELD(type, name) #type " " #name ";"

const char frame_blocks_glsl[] = "layout(std140) uniform Frame {" FRAME_FIELDS(
    GLSL_FIELD) "};\n"
                "layout(std140) uniform View {" VIEW_FIELDS(GLSL_FIELD) "};\n";

static void describe_light(FrameBlock *block, const Daylight *daylight, const SceneDef *def) {
    block->sun_direction = daylight->sun_direction;
    block->sun_bearing[0] = (float)daylight->heavens.bearing.x;
    block->sun_bearing[1] = (float)daylight->heavens.bearing.z;
    block->sunlight = daylight->sunlight;
    block->ambient = daylight->ambient;
    block->ambient_up = daylight->ambient_up;
    block->ambient_sunward = daylight->ambient_sunward;
    block->haze_away = daylight->haze_away;
    block->haze_sunward = daylight->haze_sunward;
    block->exposure = (float)exp2(def->picture.exposure);
    block->saturation = (float)def->picture.saturation;
    block->warmth = (float)def->picture.warmth;
    block->bloom = (float)def->picture.bloom;
    block->cloud_cover = (float)def->sky.clouds;
    block->altocumulus_cover = (float)def->sky.altocumulus;
    block->cirrus_cover = (float)def->sky.cirrus;
    block->vignette = (float)def->picture.vignette;
}

static void describe_night(FrameBlock *block, const Daylight *daylight) {
    block->cloud_sunlight = daylight->cloud_sunlight;
    block->cloud_skylight = daylight->cloud_skylight;
    block->darkness = daylight->darkness;
    block->true_sun_direction = daylight->heavens.sun;
    block->moon_direction = daylight->heavens.moon;
    block->star_pole = daylight->heavens.pole;
    block->star_meridian = daylight->heavens.meridian;
}

static void describe_mist(FrameBlock *block, Mist mist) {
    block->mist_floor = (float)mist.floor;
    block->mist_pool[0] = (float)mist.pool.density;
    block->mist_pool[1] = (float)mist.pool.depth;
    block->mist_fog[0] = (float)mist.fog.density;
    block->mist_fog[1] = (float)mist.fog.depth;
}

static void describe_weather(FrameBlock *block, const Frame *frame, const Daylight *clear) {
    const SceneDef *def = &frame->world->def;
    const WeatherDef weather = frame_weather(frame);
    Daylight daylight = *clear;
    const WeatherLight light = weather_relight(&daylight, &def->sky, &weather);
    describe_light(block, &daylight, def);
    describe_night(block, &daylight);
    describe_mist(block, mist_over(&frame->world->ground, weather.mist));
    block->haze_density = light.haze_density;
    block->deck_light = light.deck;
    block->mist_light = light.mist;
    block->beam_light = light.beams;
    block->weather_overcast = (float)weather.overcast;
    block->weather_mist = (float)weather.mist;
    block->weather_rain = (float)weather.rain;
    block->snow_depth = (float)weather_fresh_snow(&weather);
    block->ground_snow_depth = (float)weather.snow_depth;
    block->weather_thaw = (float)weather.thaw;
}

static void describe_cascades(float axes[4][4], float boxes[4][4], const Cascades *cascades) {
    for (int i = 0; i < 3; i++) {
        memcpy(axes[i], &cascades->axes[i], sizeof(Vec3));
    }
    memcpy(boxes, cascades->boxes, sizeof cascades->boxes);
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
    const World *world = frame->world;
    const double seconds = frame->life->seconds;
    const double lake_speed = 0.1; /* m/s at which ripples cross still water */
    const bool flows = world->def.stream.enabled || ground_has_rivers(&world->ground);
    const double travel = flows ? easing_at(&world->current, seconds).sum : lake_speed * seconds;
    const double mirror = frame->views[VIEW_MIRROR].used ? frame->mirror_level : -WORLD_REACH;
    block->still_level = (float)(world->ground.still_level - frame->eye.y);
    block->mirror_level = (float)(mirror - frame->eye.y);
    block->water_color = color_from_hex(world->def.stream.color);
    block->water_speed = (float)easing_at(&world->current, seconds).value;
    block->water_travel = (float)remainder(travel, NOISE_PERIOD);
    block->wave_height = (float)world->ground.wave_height;
}

static void describe_land(FrameBlock *block, const Frame *frame) {
    const SceneDef *def = &frame->world->def;
    const weald_region edges = ground_bounds(&frame->world->ground);
    block->ground_edges[0] = (float)(edges.x0 - frame->eye.x);
    block->ground_edges[1] = (float)(edges.z0 - frame->eye.z);
    block->ground_edges[2] = (float)(edges.x1 - frame->eye.x);
    block->ground_edges[3] = (float)(edges.z1 - frame->eye.z);
    block->backdrop_woods = (float)def->terrain.backdrop_woods;
    const GrassDef grass = scene_grass(def);
    block->grass_base = color_from_hex(grass.base_color);
    block->grass_tip = color_from_hex(grass.tip_color);
    block->grass_height = (float)grass.height;
    block->grass_width = (float)def->grass.width;
    /* Blades with this much area on each square metre hide the ground, and shade each other. */
    const double closed = 0.55;
    const double blade_area = def->grass.density * def->grass.height * def->grass.width;
    block->grass_crowding = (float)saturate(blade_area / closed);
}

/* How far the eye is inside a wood, 0 to 1. It goes by the rules all round, and not by single
 * trees, so it does not flicker. */
static float depth_in_wood(const Frame *frame) {
    const double spread = 12.0; /* m */
    const double under_crowns = smoothstep(ABOVE_CROWNS, UNDER_CROWNS, frame->eye_height);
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

static void describe_season(FrameBlock *block, const World *world, const Daylight *daylight) {
    const WoodSeason wood = wood_season(world);
    block->canopy_light = wood_season_light(&wood, daylight);
    block->bare_crowns = BARE_OPENNESS * wood.bare;
    block->in_wood *= 1.0f - block->bare_crowns;
    for (int i = 0; i < 4; i++) {
        const FarSeason *far = i < 2 ? &wood.round : &wood.pointed;
        memcpy(block->wood_tints[i], &far->tints[i % 2], sizeof(Vec3));
        block->wood_tints[i][3] = wood.bare;
    }
}

static void describe_player(FrameBlock *block, const Frame *frame) {
    const LifePose *life = frame->life;
    const Vec3 nowhere = {1e4f, 1e4f, 1e4f};
    block->player =
        life->has_player && !life->flying ? frame_from_eye(frame, life->player) : nowhere;
    block->goal = frame_from_eye(frame, life->goal);
    block->ring_progress = life->has_player ? (float)MIN(life->ring_progress, 1.0) : 1.0f;
}

FrameBlock frame_block_of(const Frame *frame, const Daylight *daylight) {
    FrameBlock block = {
        .cloud_origin = {(float)frame->cloud_origin.x, (float)frame->cloud_origin.z},
        .sample_shift = frame->sample_shift,
        .eye_y = (float)frame->eye.y,
        .eye_height = frame->eye_height,
        .plant_distance = (float)frame_tree_reach(frame),
        .view_distance = frame->views[VIEW_CAMERA].far,
        .pixel_angle = frame->pixel_angle,
    };
    describe_weather(&block, frame, daylight);
    block.in_wood = depth_in_wood(frame);
    describe_season(&block, frame->world, daylight);
    const float room_to_adapt = 1.0f - SPENT_AT_NIGHT * daylight->darkness;
    block.exposure *= exp2f(WOOD_ADAPTATION * room_to_adapt * block.in_wood);
    describe_cascades(block.shadow_axes, block.shadow_boxes, &frame->cascades);
    describe_cascades(block.sky_shadow_axes, block.sky_shadow_boxes, &frame->sky_cascades);
    describe_motion(&block, frame);
    describe_water(&block, frame);
    describe_land(&block, frame);
    describe_player(&block, frame);
    return block;
}

ViewBlock view_block_of(const RenderView *view) {
    ViewBlock block = {
        .view_forward = view->forward,
        .view_right = view->right,
        .view_up = view->up,
        .view_origin = view->origin,
        .view_near = view->near,
        .view_pixel_size = view->pixel_size,
        .view_sways = !view->still,
    };
    memcpy(block.clip_from_world, view->clip_from_world, sizeof block.clip_from_world);
    return block;
}
