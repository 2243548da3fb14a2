/* The pipe model (Shinozaki and others, 1964): wood is a bundle of pipes, one to each leafy shoot,
 * so a fork shares out its parent's cross-section. */
#pragma once

#include "assets/tree/growth/shoots.h"

/* Sets the radius at every node of the shoots that are alive, and cuts off their dead ends. */
void pipes_thicken(Shoots *shoots);
