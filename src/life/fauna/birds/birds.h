/* All the birds: several flocks, whose visits to the player overlap. */
#pragma once

#include "base/shape.h"
#include "life/fauna/birds/flock.h"

#define STEPS_PER_BIRD_STEP 4 /* of life's */

typedef struct Birds Birds;

/* Appends their bodies to `bodies`. `habitat` must outlive them. */
Birds *birds_create(const Habitat *habitat, Shape *bodies, weald_error *error);

/* Goes back to before the start, so that they are already about at step 0. */
void birds_restart(Birds *birds);

/* Goes on from where `earlier`, which are as many, had got to in another world. */
void birds_carry_on(Birds *birds, const Birds *earlier, DVec3 target_place);

/* 0 for NULL. */
int birds_count(const Birds *birds);

/* The next of life's steps that they must take, on the way to `last`. They skip all but one visit's
 * worth, and end just as if they had not. It may be below 0, and is past `last` at the end. */
int64_t birds_next_step(const Birds *birds, int64_t last);

/* Takes that step. `target` is as it is then; its velocity is worked out here. */
void birds_step(Birds *birds, int64_t step, FlockTarget target);

/* Fills their part of `bodies`, for `blend` of the way from the step before last to the last. */
void birds_pose(const Birds *birds, double blend, DVec3 origin, Shape *bodies);

void birds_destroy(Birds *birds);
