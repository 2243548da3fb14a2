/* Small pictures of worlds, drawn without a display. */
#pragma once

#include "platform/gl/headless.h"
#include "scenes.h"

#define PHOTO_WIDTH 160
#define PHOTO_HEIGHT 90
#define PHOTO_PIXELS (PHOTO_WIDTH * PHOTO_HEIGHT)

typedef struct Photo {
    uint8_t pixels[PHOTO_PIXELS][4]; /* top row first */
    weald_view_report report;
} Photo;

typedef struct CameraRig {
    Headless *headless;
    World *world;
    weald_view *view;
} CameraRig;

static inline Headless *open_headless(void) {
    weald_error error;
    Headless *headless = headless_create(PHOTO_WIDTH, PHOTO_HEIGHT, NULL, &error);
    assert_done(headless, error);
    return headless;
}

static inline CameraRig rig_open_with(const char *settings, weald_view_def def) {
    weald_error error;
    CameraRig rig = {.headless = open_headless(), .world = grow_scene(settings)};
    rig.view = weald_view_create(rig.world, &def, &error);
    assert_done(rig.view, error);
    return rig;
}

static inline CameraRig rig_open(const char *settings) {
    return rig_open_with(settings, weald_view_default_def());
}

/* Draws its tree alone, with alpha. */
static inline CameraRig rig_open_transparent(const char *settings) {
    weald_view_def def = weald_view_default_def();
    def.transparent = true;
    return rig_open_with(settings, def);
}

/* Moves on by `dt` seconds, and draws. */
static inline Photo rig_run_on(const CameraRig *rig, double dt) {
    weald_error error;
    const weald_target target = headless_target(rig->headless);
    Photo photo;
    assert_done(weald_view_frame(rig->view, dt, &target, &error), error);
    assert_done(weald_view_describe(rig->view, &photo.report, &error), error);
    memcpy(photo.pixels, headless_read(rig->headless), sizeof photo.pixels);
    return photo;
}

static inline Photo rig_shoot(const CameraRig *rig, double seconds) {
    weald_error error;
    assert_done(weald_view_seek(rig->view, seconds, &error), error);
    return rig_run_on(rig, 0.0);
}

static inline void rig_close(CameraRig *rig) {
    weald_view_destroy(rig->view);
    world_destroy(rig->world);
    headless_destroy(rig->headless);
}

static inline Photo photo_of(const char *settings, double seconds) {
    CameraRig rig = rig_open(settings);
    const Photo photo = rig_shoot(&rig, seconds);
    rig_close(&rig);
    return photo;
}

static inline double photo_brightness(const Photo *photo, int pixel) {
    return (photo->pixels[pixel][0] + photo->pixels[pixel][1] + photo->pixels[pixel][2]) / 3.0;
}

static inline int photo_red_pixels(const Photo *photo) {
    int count = 0;
    for (int i = 0; i < PHOTO_PIXELS; i++) {
        count += photo->pixels[i][0] > photo->pixels[i][1] + 25;
    }
    return count;
}

/* The share of pixels whose brightness differs by more than `levels` of 255. */
static inline double photo_change(const Photo *a, const Photo *b, double levels) {
    int changed = 0;
    for (int i = 0; i < PHOTO_PIXELS; i++) {
        changed += fabs(photo_brightness(a, i) - photo_brightness(b, i)) > levels;
    }
    return (double)changed / PHOTO_PIXELS;
}

static inline double change_in_a_second(const char *settings) {
    CameraRig rig = rig_open(settings);
    const Photo before = rig_shoot(&rig, 3.0);
    const Photo after = rig_shoot(&rig, 4.0);
    rig_close(&rig);
    return photo_change(&before, &after, 8.0);
}
