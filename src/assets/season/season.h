/* The time of year, as a number: 0 is spring, 1 summer, 2 autumn, 3 winter, and 4 spring again.
 * In summer everything is exactly as its settings describe it. */
#pragma once

#include "settings/param.h"

#define SPRING 0.0
#define SUMMER 1.0
#define AUTUMN 2.0
#define WINTER 3.0
#define YEAR 4.0

/* In the order above, then NULL. */
extern const char *const season_names[];

#define SEASON_ROW(Def)                                                                            \
    PARAM("season", PARAM_NUMBER, Def, season), .choices = season_names, .max = YEAR,              \
                                                .usual = {0, YEAR}, .main = true

/* A part of the year: [from, until]. It runs on past 4 if `until` is the smaller. */
#define SPAN_ROW(key, Def, field)                                                                  \
    PARAM(key, PARAM_NUMBER, Def, field), .count = 2, .initial = "[0, 4]", .max = YEAR

/* That of a tree or a prop, whose own is optional. */
static inline double season_or(double own, double around) {
    return is_set(own) ? own : around;
}

static inline bool span_is_all_year(const double span[2]) {
    return span[1] - span[0] >= YEAR;
}

/* 1 within the span. It rises evenly from 0 over `rise` before that, and falls over `fall`. */
double span_share(const double span[2], double season, double rise, double fall);

/* 0 in summer, and 1 from soon after. Calendars act by this share, so none can change summer. */
double season_effect(double season);

/* The share of butterflies and pollen that is about. */
double season_warmth(double season);

/* Eases from each of four values, for spring to winter, to the next. */
double season_blend(const double values[4], double season);
