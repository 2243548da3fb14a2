/* The mesh codec and simplifier that exports use. */
#pragma once

#include <weald/weald.h>

/* From the meshoptimizer library. Call it before any other thread uses that. */
const weald_mesh_tools *mesh_tools_start(void);
