/* What the GL context can do beyond GLES 3.0. */
#pragma once

#include "gpu/gl.h"

typedef struct Device {
    GLenum light_format;  /* for targets that hold light: GL_RGBA16F, or else GL_RGBA8 */
    float max_anisotropy; /* 1 where there is no anisotropic filtering */
    bool has_timer_queries;
    bool is_llvmpipe; /* see software_drivers.h */
} Device;

/* Asks the current context, and in WebGL enables the extensions that it finds. */
Device device_query(void);

/* For the texture that is bound. `amount` is at most the device's; at 1 nothing is done. */
void texture_set_anisotropy(GLenum target, float amount);
