/* Draws a world with what GLES 3.0 and WebGL 2 share. */
#pragma once

#include "life/life.h"
#include "world/locality.h"
#include "world/revision.h"

typedef struct Renderer Renderer;

/* `world` must outlive it. Uses the def's quality, transparency and clock. With `show_nan`, light
 * that is not a finite number is drawn magenta, where it would pass for black. */
Renderer *renderer_create(const World *world, const weald_view_def *def, bool show_nan,
                          weald_error *error);

/* The same in two steps, so that the driver can compile while the world grows from `scene`. Destroy
 * a renderer that fails to load. */
Renderer *renderer_begin(const SceneDef *scene, const weald_view_def *def, bool show_nan,
                         weald_error *error);
bool renderer_load(Renderer *renderer, const World *world, const weald_view_def *def,
                   weald_error *error);

/* Follows its world, which has been revised while its jobs are paused, and whose old parts still
 * exist. `stale` is Stale bits, and `edited` is NULL if they hold everywhere. After a failure it is
 * still fit to draw the old world. */
bool renderer_update(Renderer *renderer, const weald_view_def *def, unsigned stale,
                     const Locality *edited, weald_error *error);

/* Has the next update compile what `scene` needs too, as it is still to come. */
void renderer_expect(Renderer *renderer, const SceneDef *scene);

/* Puts the clouds where a new renderer would. Updates leave them be, so that they do not jump. */
void renderer_restart_clouds(Renderer *renderer);

/* The next picture will not depend on those before it. */
void renderer_cut(Renderer *renderer);

/* Makes whatever tiles the camera needs, then draws one frame. */
bool renderer_draw(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                   const weald_target *target, weald_error *error);

/* The same as the mean of many passes; see still.h. */
bool renderer_draw_still(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                         const weald_target *target, int samples, weald_error *error);

/* The same as renderer_draw(), up to the point where it would draw. */
bool renderer_prepare(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                      const weald_target *target, weald_error *error);

/* What is known of the frames to come, so that shadows can be kept steady. All zeros is nothing. */
typedef struct ShadowHint {
    float height; /* m above the ground to size the cascades for, in place of the camera's */
    bool sun_moves;
} ShadowHint;

void renderer_hint_shadows(Renderer *renderer, ShadowHint hint);

/* These four are as in tile_backlog.h. */
void renderer_set_dragging(Renderer *renderer, bool is_dragging);
bool renderer_is_catching_up(const Renderer *renderer);
void renderer_charge(Renderer *renderer, double seconds);
void renderer_hurry(Renderer *renderer);

void renderer_inspect(Renderer *renderer, const weald_inspection *inspection);

size_t renderer_triangles(const Renderer *renderer);

/* Fills `drawn`, `prepare_seconds` and the passes from the last frame. */
void renderer_describe(const Renderer *renderer, weald_view_report *report);

void renderer_destroy(Renderer *renderer);
