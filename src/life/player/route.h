/* Plans a way around obstacles: A* (Hart, Nilsson and Raphael, 1968) on a grid about the walker,
 * then pulled straight and rounded. A far goal is reached one stretch at a time. */
#pragma once

#include "life/player/obstacles.h"

typedef ARRAY_OF(Point) PointArray;

/* Starts as all zeros, and ends with free(points.items). */
typedef struct Route {
    PointArray points; /* the first is where she stands; the way between each two is clear */
    bool continues;    /* it ends short of a far goal, and the next stretch is planned from there */
} Route;

/* Memory for the search, which serves any number of plans. */
typedef struct Planner Planner;

Planner *planner_create(weald_error *error);

/* A goal that cannot be reached gives the route that ends nearest to it. */
bool planner_plan(Planner *planner, Obstacles *obstacles, Point from, Point goal, Route *route,
                  weald_error *error);

void planner_destroy(Planner *planner);
