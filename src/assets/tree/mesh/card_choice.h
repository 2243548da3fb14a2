/* Which of a tree's cards the lower levels of detail keep, and how they grow to stand for the
 * rest. Starts as all zeros. */
#pragma once

#include "assets/tree/rig.h"
#include "assets/tree/tree.h"

#define HULL_SIDES 26 /* toward the faces, edges and corners of a cube */

/* A plane with the whole crown behind it. */
typedef struct HullSide {
    Vec3 normal;
    float distance;
} HullSide;

typedef struct ChosenCard {
    uint32_t place; /* along a curve that fills the crown, so that neighbours come together */
    uint32_t index;
    float weight; /* its claim to be kept */
} ChosenCard;

typedef struct CardChoice {
    const TreePart *full;
    HullSide hull[HULL_SIDES];
    Box bounds;                 /* of the whole tree */
    uint32_t highest;           /* this card is always kept, since it may give the tree's height */
    ARRAY_OF(ChosenCard) pool;  /* the others that may be chosen, in order of place */
    ARRAY_OF(ChosenCard) cards; /* those chosen from the pool, and last the highest */
} CardChoice;

/* Puts every card of `full`, which must outlive the choice, in the pool. */
bool card_choice_start(CardChoice *choice, const TreePart *full, Box bounds, weald_error *error);

/* The most cards that can be chosen. */
static inline size_t card_choice_most(const CardChoice *choice) {
    return choice->full->vertices.count > 0 ? choice->pool.count + 1 : 0;
}

/* Chooses up to `count` cards, evenly through space but more at the outside. Each `draw` gives
 * another such choice. */
void card_choice_draw(CardChoice *choice, size_t count, uint32_t draw);

/* Later draws choose only among the cards that are chosen now. */
void card_choice_settle(CardChoice *choice);

/* Fills `part` with the chosen cards, `growth` times as wide, and drawn back into the crown. */
bool card_choice_mesh(const CardChoice *choice, TreePart *part, float growth, weald_error *error);

void card_choice_release(CardChoice *choice);
