/* One frame, as every pass sees it. A pass first gathers its instances for all the views, with no
 * drawing; the frame's instances then go to the GPU at once, and each view is drawn. */
#pragma once

#include "base/region.h"
#include "gpu/device.h"
#include "gpu/software_drivers.h"
#include "life/life.h"
#include "render/lighting/cascades.h"
#include "render/pipelines/programs.h"
#include "render/tiles/tile_cache.h"
#include "world/locality.h"

typedef struct DrawStats {
    size_t calls, triangles, blades;
} DrawStats;

typedef struct Frame {
    const World *world;
    const Quality *quality;
    Programs *programs;
    unsigned uses; /* ProgramUse bits that its passes have found they need */
    const LifePose *life;
    const Daylight *daylight;
    uint32_t number;        /* counts up from 1 */
    bool prefetching;       /* more frames will follow on from this one, so tiles are made ahead */
    bool keeps_outdated;    /* it may show things as they were before an edit; see tile_backlog.h */
    const Locality *edited; /* what is out of date, while the passes follow a change */
    const Layer *subject;   /* the only thing drawn, on nothing; NULL draws the whole scene */
    int width, height;      /* of the picture */
    DrawThrottle throttle;

    DVec3 eye;
    float eye_height;     /* above the ground, m */
    float eye_over_water; /* above the water, m; negative under it */
    float pixel_angle;    /* radians that a pixel spans, in the middle of the picture */
    RenderView views[VIEW_COUNT];
    Vec3 shadow_direction; /* toward the light for which the cascades are fitted */
    Cascades cascades;
    Cascades sky_cascades; /* of a still */
    float sample_shift;    /* likewise; see StillSample */
    Point cloud_origin;    /* the eye's place in the cloud field, m */
    double mirror_level;   /* m */
    GLuint mirror_texture; /* what the water reflects */
    Bytes instances;
    GLuint instance_buffer;
    DrawStats stats;
    weald_inspection inspection;
} Frame;

/* A run of the frame's instances. */
typedef struct Batch {
    size_t offset; /* bytes */
    size_t count;
    size_t size; /* of one, a whole number of vec4s */
} Batch;

/* A run of a geometry's indices. */
typedef struct IndexRange {
    size_t first, count;
} IndexRange;

/* A place in the world, from the eye. */
static inline Vec3 frame_from_eye(const Frame *frame, DVec3 place) {
    return to_vec3(dvec3_sub(place, frame->eye));
}

/* Twilight counts. */
static inline bool frame_is_night(const Frame *frame) {
    return frame->daylight->darkness > 0.0f;
}

/* As far as it has eased. */
static inline WeatherDef frame_weather(const Frame *frame) {
    return weather_state(&frame->world->weather, frame->life->seconds);
}

/* The eye's height above the ground, or above the water if it is over any, m. */
static inline double frame_eye_clearance(const Frame *frame) {
    const double over_water = frame->eye_over_water;
    return over_water > 0.0 ? MIN(over_water, frame->eye_height) : frame->eye_height;
}

/* The highest that a place at height `y` in a lake can seem: refraction lifts it to the surface. */
static inline double frame_seeming_top(const Frame *frame, double y) {
    return MAX(y, frame->world->ground.still_level);
}

/* How far from the eye the last tree is drawn, m. */
static inline double frame_tree_reach(const Frame *frame) {
    return frame->world->def.camera.distance * frame->quality->tree_reach;
}

/* From the eye to the nearest point of a region, ignoring height. */
static inline double frame_distance_to(const Frame *frame, weald_region region) {
    const Point eye = {frame->eye.x, frame->eye.z};
    return point_distance(eye, region_nearest(region, eye.x, eye.z));
}

/* Those of a set of views that see any of the box over a region, between two heights. */
static inline ViewSet frame_views_seeing(const Frame *frame, ViewSet among, weald_region region,
                                         double low, double high) {
    const Vec3 least = frame_from_eye(frame, dvec3(region.x0, low, region.z0));
    const Vec3 most = frame_from_eye(frame, dvec3(region.x1, high, region.z1));
    ViewSet seeing = 0;
    for (ViewId view = 0; among >> view; view++) {
        if (view_is_in(among, view) && view_sees_box(&frame->views[view], least, most)) {
            seeing |= view_set(view);
        }
    }
    return seeing;
}

/* The same for a sphere, whose middle is given from the eye. */
static inline ViewSet frame_views_seeing_sphere(const Frame *frame, ViewSet among, Vec3 middle,
                                                float radius) {
    ViewSet views = 0;
    for (ViewId view = 0; among >> view; view++) {
        if (view_is_in(among, view) && view_sees_sphere(&frame->views[view], middle, radius)) {
            views |= view_set(view);
        }
    }
    return views;
}

/* The views in use, but for the still cascades. */
static inline ViewSet frame_moving_views(const Frame *frame) {
    ViewSet views = 0;
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        views |= frame->views[view].used && !frame->views[view].still ? view_set(view) : 0;
    }
    return views;
}

/* Copies `count` instances, of `size` bytes each, into the frame. */
bool frame_add_batch(Frame *frame, const void *instances, size_t count, size_t size, Batch *batch,
                     weald_error *error);

/* The same for a growing array of instances, which is left empty even after a failure. */
#define FRAME_TAKE_BATCH(frame, array, batch, error)                                               \
    frame_take_batch((frame), (array)->items, &(array)->count, sizeof *(array)->items, (batch),    \
                     (error))
bool frame_take_batch(Frame *frame, const void *instances, size_t *count, size_t size, Batch *batch,
                      weald_error *error);

/* Also sets the culling, blending and depth test that its pipeline gives. */
const Program *frame_use_program(const Frame *frame, ProgramId id);

/* Draws nothing, and counts no call, if the batch or the range is empty. */
void frame_draw(Frame *frame, const Geometry *geometry, IndexRange range, Batch batch);

/* The same range as lines. `edges` holds two indices for each of the geometry's own. */
void frame_draw_edges(Frame *frame, const Geometry *geometry, GLuint edges, IndexRange range,
                      Batch batch);

/* Draws triangles whose vertex shader needs only their number. */
void frame_draw_triangles(Frame *frame, ProgramId id, int count);

/* Covers the viewport with one triangle at the far plane, for screen.vert. */
void frame_draw_screen(Frame *frame, ProgramId id);
