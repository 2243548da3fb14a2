/* Finds the built-in tree that a list's name for a species stands for. */
#pragma once

#include "formats/json/json.h"

typedef struct SpeciesNames {
    ARRAY_OF(const char *) trees; /* the built-ins */
    JsonDocument others;          /* for each tree, a list of other names, such as its genus */
} SpeciesNames;

/* `names` starts as all zeros. Release it whether or not this succeeds. */
bool species_names_load(SpeciesNames *names, weald_error *error);
void species_names_release(SpeciesNames *names);

/* "Scots pine", "Pine, Scots" and "Pinus sylvestris" are all pine. NULL if it is no built-in. */
const char *species_names_find(const SpeciesNames *names, const char *species);

/* The tree for species that it does not find: the one with "*" among its other names. */
const char *species_names_stand_in(const SpeciesNames *names);
