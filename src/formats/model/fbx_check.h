/* Holds an FBX file to the limits, from its outline alone. Nothing in it is inflated. */
#pragma once

#include "base/error.h"

#define FBX_MARK "Kaydara FBX Binary"

/* Takes both the binary form, which begins with FBX_MARK, and the text. */
bool fbx_check(weald_file file, weald_error *error);
