#include "life/player/route.h"

#include <string.h>

#include "base/heap.h"

#define CELL_SIZE 0.25 /* m */
#define GRID_SIZE 256  /* cells along each side, with the walker in the middle */
#define CELL_COUNT (GRID_SIZE * GRID_SIZE)
#define START_CELL (GRID_SIZE / 2 * GRID_SIZE + GRID_SIZE / 2)
#define NEAR_GOAL 24.0 /* m; a goal within this leaves room in the grid for a way around */
#define STRETCH 16.0   /* m that each stretch gains on a goal that is farther */
#define SAFE_ROOM 0.06 /* m; no trunk fits between neighbouring cells that both have this */
#define EASY_ROOM 0.3  /* m that she likes to leave, where she can */
#define TIGHT_COST 1.5 /* added to each metre that has no room at all */
#define HASTE 1.2      /* overrates the way left, which searches far fewer cells */
#define CORNER_CUT 0.8 /* the most that is cut from each side of a corner, m */
#define ROUNDINGS 3
/* Cells that the first and last steps may span. That gives them many directions, so they find the
 * way into and out of a nook. */
#define END_STEP 5

typedef enum CellState {
    CELL_UNSEEN,
    CELL_OPEN,
    CELL_DONE,
} CellState;

typedef struct Cell {
    float room; /* m */
    float cost; /* of the best way here so far */
    int32_t parent;
} Cell;

typedef struct Candidate {
    float estimate; /* the cost so far, and a guess at the rest */
    int32_t cell;
} Candidate;

struct Planner {
    const Obstacles *obstacles;
    Point from, goal;
    uint8_t states[CELL_COUNT]; /* CellState */
    Cell cells[CELL_COUNT];
    ARRAY_OF(Candidate) heap; /* the most promising first */
    PointArray draft;
};

Planner *planner_create(weald_error *error) {
    return allocate(1, sizeof(Planner), error);
}

void planner_destroy(Planner *planner) {
    if (planner) {
        free(planner->heap.items);
        free(planner->draft.items);
        free(planner);
    }
}

/* ---- The search ---- */

static bool is_more_promising(const void *a, const void *b) {
    return ((const Candidate *)a)->estimate < ((const Candidate *)b)->estimate;
}

static bool push_candidate(Planner *planner, Candidate candidate, weald_error *error) {
    return HEAP_PUSH(&planner->heap, &candidate, is_more_promising, error);
}

static Point cell_place(const Planner *planner, int32_t cell) {
    const int column = cell % GRID_SIZE - GRID_SIZE / 2;
    const int row = cell / GRID_SIZE - GRID_SIZE / 2;
    return point_step(planner->from, (Point){column, row}, CELL_SIZE);
}

static Cell *open_cell(Planner *planner, int32_t cell) {
    if (planner->states[cell] == CELL_UNSEEN) {
        const double room = obstacles_clearance(planner->obstacles, cell_place(planner, cell)).room;
        planner->cells[cell] = (Cell){.room = (float)room, .cost = INFINITY, .parent = -1};
        planner->states[cell] = CELL_OPEN;
    }
    return &planner->cells[cell];
}

/* Takes the step from a cell to its neighbour, if that is clear and the best way there yet. */
static bool try_step(Planner *planner, int32_t from, int32_t to, weald_error *error) {
    const Cell *here = &planner->cells[from];
    Cell *there = open_cell(planner, to);
    if (planner->states[to] == CELL_DONE || there->room < 0) {
        return true;
    }
    const Point start = cell_place(planner, from);
    const Point end = cell_place(planner, to);
    const double tightness = 1.0 - saturate(there->room / EASY_ROOM);
    const float cost =
        here->cost + (float)(point_distance(start, end) * (1 + TIGHT_COST * tightness));
    const bool roomy = from != START_CELL && MIN(here->room, there->room) >= SAFE_ROOM;
    if (cost >= there->cost ||
        !(roomy || obstacles_allow_line(planner->obstacles, start, end, 0))) {
        return true;
    }
    there->cost = cost;
    there->parent = from;
    /* Measured against the start, so that floats keep their precision for a very far goal. */
    const double left =
        point_distance(end, planner->goal) - point_distance(planner->from, planner->goal);
    return push_candidate(planner, (Candidate){cost + (float)(HASTE * left), to}, error);
}

static bool try_neighbours(Planner *planner, int32_t cell, weald_error *error) {
    const int column = cell % GRID_SIZE;
    const int row = cell / GRID_SIZE;
    const int span = cell == START_CELL ? END_STEP : 1;
    planner->states[cell] = CELL_DONE;
    for (int z = MAX(row - span, 0); z <= MIN(row + span, GRID_SIZE - 1); z++) {
        for (int x = MAX(column - span, 0); x <= MIN(column + span, GRID_SIZE - 1); x++) {
            if (!try_step(planner, cell, z * GRID_SIZE + x, error)) {
                return false;
            }
        }
    }
    return true;
}

typedef struct Finish {
    int32_t cell; /* the nearest to the goal so far */
    bool at_goal, continues;
} Finish;

static bool search(Planner *planner, Finish *finish, weald_error *error) {
    memset(planner->states, CELL_UNSEEN, sizeof planner->states);
    planner->heap.count = 0;
    open_cell(planner, START_CELL)->cost = 0;
    *finish = (Finish){.cell = START_CELL};
    const double whole = point_distance(planner->from, planner->goal);
    double nearest = INFINITY;
    bool ok = push_candidate(planner, (Candidate){0, START_CELL}, error);
    while (ok && planner->heap.count > 0 && !finish->at_goal && !finish->continues) {
        const int32_t cell = planner->heap.items[0].cell;
        HEAP_POP(&planner->heap, is_more_promising);
        if (planner->states[cell] == CELL_DONE) {
            continue;
        }
        const Point place = cell_place(planner, cell);
        const double left = point_distance(place, planner->goal);
        finish->at_goal = left < END_STEP * CELL_SIZE &&
                          obstacles_allow_line(planner->obstacles, place, planner->goal, 0);
        finish->continues = whole > NEAR_GOAL && left <= whole - STRETCH;
        if (left < nearest || finish->at_goal) {
            nearest = left;
            finish->cell = cell;
        }
        ok = try_neighbours(planner, cell, error);
    }
    return ok;
}

/* ---- Smoothing ---- */

/* Lists the way that was found in `draft`, from its end back to its start. */
static bool trace_back(Planner *planner, const Finish *finish, weald_error *error) {
    planner->draft.count = 0;
    bool ok = !finish->at_goal || ARRAY_PUSH(&planner->draft, planner->goal, error);
    for (int32_t cell = finish->cell; ok && cell >= 0; cell = planner->cells[cell].parent) {
        ok = ARRAY_PUSH(&planner->draft, cell_place(planner, cell), error);
    }
    return ok;
}

/* A short cut must leave as much room as she likes, or as much as its ends have. */
static bool is_short_cut(const Obstacles *obstacles, Point from, Point to) {
    const double ends =
        MIN(obstacles_clearance(obstacles, from).room, obstacles_clearance(obstacles, to).room);
    return obstacles_allow_line(obstacles, from, to, clamp(ends, 0, EASY_ROOM));
}

/* Keeps only the points of the draft at which she must turn. */
static bool pull_straight(const Planner *planner, PointArray *points, weald_error *error) {
    const Point *draft = planner->draft.items;
    size_t corner = planner->draft.count - 1;
    points->count = 0;
    bool ok = ARRAY_PUSH(points, draft[corner], error);
    while (ok && corner > 0) {
        size_t next = corner - 1;
        while (next > 0 && is_short_cut(planner->obstacles, draft[corner], draft[next - 1])) {
            next--;
        }
        corner = next;
        ok = ARRAY_PUSH(points, draft[corner], error);
    }
    return ok;
}

static Point cut_toward(Point corner, Point neighbour) {
    const double cut = MIN(CORNER_CUT, point_distance(corner, neighbour) / 4);
    return point_step(corner, point_normalize(point_sub(neighbour, corner)), cut);
}

/* Cuts each corner that there is room to cut (Chaikin, 1974). */
static bool round_corners(Planner *planner, PointArray *points, weald_error *error) {
    PointArray rounded = planner->draft;
    if (!ARRAY_RESERVE(&rounded, 2 * points->count, error)) {
        return false;
    }
    rounded.count = 0;
    for (size_t i = 0; i < points->count; i++) {
        Point corner = points->items[i];
        if (i > 0 && i + 1 < points->count) {
            const Point before = cut_toward(corner, points->items[i - 1]);
            const Point after = cut_toward(corner, points->items[i + 1]);
            if (obstacles_allow_line(planner->obstacles, before, after, 0)) {
                rounded.items[rounded.count++] = before;
                corner = after;
            }
        }
        rounded.items[rounded.count++] = corner;
    }
    planner->draft = *points;
    *points = rounded;
    return true;
}

bool planner_plan(Planner *planner, Obstacles *obstacles, Point from, Point goal, Route *route,
                  weald_error *error) {
    if (!obstacles_cover(obstacles, from, MAX_COVER, error)) {
        return false;
    }
    if (point_distance(from, goal) <= NEAR_GOAL) {
        /* A goal that stays wedged is simply one that cannot be reached. */
        (void)obstacles_push_out(obstacles, &goal);
    }
    planner->obstacles = obstacles;
    planner->from = from;
    planner->goal = goal;
    Finish finish;
    bool ok = search(planner, &finish, error) && trace_back(planner, &finish, error) &&
              pull_straight(planner, &route->points, error);
    for (int i = 0; ok && i < ROUNDINGS; i++) {
        ok = round_corners(planner, &route->points, error);
    }
    route->continues = finish.continues;
    return ok;
}
