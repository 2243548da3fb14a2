/* A prop's settings: how it stands in a scene, and what its generator makes. */
#pragma once

#include "assets/herb/herb_def.h"
#include "assets/season/herb_calendar.h"
#include "assets/stone/stone_def.h"

#define PROP_MAX_DISTANCE 1000 /* the farthest that a prop is drawn, in its own heights */

typedef enum PropGenerator {
    GENERATOR_HERB,
    GENERATOR_STONE,
    GENERATOR_LOG,
} PropGenerator;

typedef enum PropFamily {
    FAMILY_FLOWER,
    FAMILY_PLANT,
    FAMILY_ROCK,
} PropFamily;

/* In the order above, then NULL. */
extern const char *const prop_family_names[];

typedef struct PropTraits {
    int family;        /* a PropFamily */
    double height;     /* m */
    uint32_t color;    /* sRGB, of its petals, leaves or stone */
    double wades;      /* how far into the water it may stand, m; negative keeps back from it */
    double pliancy;    /* how far wind bends it, where grass is 1 */
    bool bedded;       /* it lies along the slope, partly buried, and never bends */
    bool carpets;      /* though not bedded, it is tilted to the slope, as a wide sheet must be */
    bool upright;      /* though bedded, it is not tilted to the slope */
    double steepest;   /* degrees: the steepest ground that holds it, if it is bedded */
    bool solid;        /* it cannot be walked through */
    bool casts;        /* it is bulky enough for a shadow and a reflection */
    bool mostly_small; /* there are many small ones to each large one */
    /* Distances from the eye, in heights of the prop: where the first two levels end, where they
     * start to thin out, and where the last one goes. */
    double level_ends[PROP_LEVEL_COUNT - 1], thins_from, gone_at;
} PropTraits;

typedef struct PropDef {
    char name[NAME_SIZE];
    double seed;            /* optional */
    double season;          /* optional */
    int generator;          /* a PropGenerator */
    int followed_generator; /* the one whose defaults `traits` last took */
    PropTraits traits;
    double undershade; /* share of the sky that it hides from its own foot */
    double moss;       /* of a bedded prop: how mossy it is, even in the open */
    ParamMap parts;    /* of HerbPartDef */
    HerbCalendar calendar;
    StoneDef stone;
    LogDef log;
} PropDef;

extern const ParamTable prop_table;
