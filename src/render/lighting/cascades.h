/* Fits the shadow map's cascades around the camera.
 *
 * A near cascade is drawn every frame, so its shadows sway. One whose texels are too coarse to show
 * that is "still": it surrounds the eye, and is drawn again only once the eye has moved far. */
#pragma once

#include "render/frame/render_view.h"

/* Starts as all zeros. */
typedef struct Cascades {
    /* How the shaders find a place in the map. */
    Vec3 axes[3];                 /* the sun's right, up and forward */
    float boxes[MAX_CASCADES][4]; /* a cascade's middle on those axes, and 1 / its half width */

    struct {
        DVec3 middle, eye;
        float half_width; /* m; 0 until it is drawn */
    } drawn[MAX_CASCADES];
} Cascades;

/* What their sizes follow. A picture that owes nothing to the last has only a `height`. */
typedef struct CascadeSizing {
    float height;   /* of the eye above the ground, m */
    bool has_flown; /* to there from another height, so its shadows should stay as they were */
} CascadeSizing;

/* For the next picture of a moving camera. */
CascadeSizing cascade_sizing_after(CascadeSizing last, const Quality *quality, float eye_height);

/* Of every cascade, m. */
float cascades_half_depth(const Quality *quality);

/* Fills the cascades' views from the camera's. Those that need no drawing are left unused.
 * `sun_runs` says that `sun` differs from frame to frame. */
void cascades_fit(Cascades *cascades, RenderView views[VIEW_COUNT], const Quality *quality,
                  DVec3 eye, CascadeSizing sizing, Vec3 sun, bool sun_runs);

/* Forgets what was drawn from anywhere but `eye`, so the next picture owes nothing to the last. */
void cascades_forget_other_eyes(Cascades *cascades, DVec3 eye);
