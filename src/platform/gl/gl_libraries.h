/* The program opens libEGL and libGLESv2 only when it is to draw, so that all else works on a
 * machine without them. Its egl and gl functions pass each call on to those. */
#pragma once

#include "base/error.h"

/* Must succeed before any such call. */
bool gl_libraries_open(weald_error *error);
