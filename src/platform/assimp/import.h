/* Turns glTF, GLB, FBX and OBJ files into plain arrays, through Assimp. */
#pragma once

#include "base/error.h"

/* Only the `note` of `listener` is used. */
bool assimp_import(const weald_import *import, const weald_host *listener, weald_error *error);
