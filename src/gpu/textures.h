/* Pictures as repeating or cut-out textures, with their mips. */
#pragma once

#include "assets/textures/image.h"
#include "gpu/gl.h"

/* For an sRGB picture that the shader decodes, with srgb.glsl. A software driver reads it in half
 * the time of GL_SRGB8_ALPHA8. */
#define UNDECODED_SRGB GL_RGBA8

/* `format` is GL_SRGB8_ALPHA8 for colours, or GL_RGBA8 for numbers. */
GLuint texture_from_tile(TextureUnit unit, const Image *image, GLenum format);

/* Numbers, with no mips. */
GLuint texture_from_sharp_tile(TextureUnit unit, const Image *image);

/* Repeating colours, as UNDECODED_SRGB. Their mips are still means of light. */
bool texture_from_srgb_tile(GLuint *texture, const Image *image, weald_error *error);

/* An sRGB picture that is drawn with an alpha test: its mips keep its coverage at `cutoff`.
 * `format` is GL_SRGB8_ALPHA8 or UNDECODED_SRGB. */
bool texture_from_cutout(GLuint *texture, const Image *image, GLenum format, float cutoff,
                         weald_error *error);
