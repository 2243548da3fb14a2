#include "land/water/river_map.h"

#include "base/noise.h"

#define RAG_PERIOD 2.9 /* m */
#define LEAF_STRETCHES 4

/* Nodes are stored depth first, so a node's first child is the next node. */
struct RiverNode {
    weald_region reached; /* by any of its stretches */
    double least_bank;    /* m: the water's edge is at least so far inside that */
    HeightRange heights;  /* of its beds and its banks */
    size_t end;           /* the node after all that it holds */
    size_t first, count;  /* a leaf's stretches; other nodes have none */
};

static RiverNode make_leaf(const Courses *courses, size_t first) {
    RiverNode leaf = {
        .reached = NO_REGION,
        .least_bank = INFINITY,
        .heights = NO_HEIGHTS,
        .first = first,
    };
    for (const CoursePoint *point = &courses->items[first];; point++, leaf.count++) {
        const weald_region at = region_square(point->place.x, point->place.z, 0.0);
        leaf.reached = region_union(leaf.reached, region_widen(at, point->reach + RIVER_RAG));
        leaf.least_bank = MIN(leaf.least_bank, point->reach - point->half_width);
        leaf.heights.low = MIN(leaf.heights.low, point->level - 2.0 * point->depth);
        leaf.heights.high = MAX(leaf.heights.high, point->level + river_freeboard(point->depth));
        if (point->is_last || leaf.count == LEAF_STRETCHES) {
            return leaf;
        }
    }
}

/* Ties go by the order of the courses, so every qsort() gives the same tree. */
static int compare_leaves(const RiverNode *a, const RiverNode *b, double difference) {
    if (difference != 0.0) {
        return difference < 0.0 ? -1 : 1;
    }
    return (a->first > b->first) - (a->first < b->first);
}

static int compare_x(const void *first, const void *second) {
    const RiverNode *a = first;
    const RiverNode *b = second;
    return compare_leaves(a, b, a->reached.x0 - b->reached.x0);
}

static int compare_z(const void *first, const void *second) {
    const RiverNode *a = first;
    const RiverNode *b = second;
    return compare_leaves(a, b, a->reached.z0 - b->reached.z0);
}

static void add_subtree(RiverMap *map, RiverNode *leaves, size_t count) {
    RiverNode *node = &map->nodes[map->node_count++];
    *node = leaves[0];
    for (size_t i = 1; i < count; i++) {
        node->reached = region_union(node->reached, leaves[i].reached);
        node->least_bank = MIN(node->least_bank, leaves[i].least_bank);
        node->heights = heights_union(node->heights, leaves[i].heights);
    }
    if (count > 1) {
        const weald_region box = node->reached;
        node->count = 0;
        qsort(leaves, count, sizeof *leaves,
              box.x1 - box.x0 > box.z1 - box.z0 ? compare_x : compare_z);
        add_subtree(map, leaves, count / 2);
        add_subtree(map, leaves + count / 2, count - count / 2);
    }
    node->end = map->node_count;
}

bool river_map_build(RiverMap *map, weald_error *error) {
    free(map->nodes);
    *map = (RiverMap){.courses = map->courses};
    course_end(&map->courses);
    ARRAY_OF(RiverNode) leaves = {0};
    bool built = true;
    for (size_t first = 0; built && first < map->courses.count;) {
        const RiverNode leaf = make_leaf(&map->courses, first);
        built = leaf.count == 0 || ARRAY_PUSH(&leaves, leaf, error);
        first += MAX(leaf.count, 1);
    }
    if (built && leaves.count > 0) {
        map->nodes = allocate(2 * leaves.count - 1, sizeof *map->nodes, error);
        built = map->nodes != NULL;
        if (built) {
            add_subtree(map, leaves.items, leaves.count);
        }
    }
    free(leaves.items);
    return built;
}

void river_map_release(RiverMap *map) {
    free(map->courses.items);
    free(map->nodes);
    *map = (RiverMap){0};
}

static inline bool node_touches(const RiverNode *node, weald_region region) {
    const weald_region *box = &node->reached;
    return region.x1 >= box->x0 && region.x0 <= box->x1 && region.z1 >= box->z0 &&
           region.z0 <= box->z1;
}

/* The first leaf from node `index` on that touches a region, or else `node_count`. */
static inline size_t next_leaf(const RiverMap *map, size_t index, weald_region region) {
    while (index < map->node_count) {
        const RiverNode *node = &map->nodes[index];
        if (!node_touches(node, region)) {
            index = node->end;
        } else if (node->count == 0) {
            index++;
        } else {
            break;
        }
    }
    return index;
}

void river_map_visit(const RiverMap *map, weald_region region, StretchVisitor *visit,
                     void *context) {
    for (size_t index = next_leaf(map, 0, region); index < map->node_count;
         index = next_leaf(map, index + 1, region)) {
        for (size_t i = 0; i < map->nodes[index].count; i++) {
            visit(context, &map->courses, map->nodes[index].first + i);
        }
    }
}

size_t river_map_count(const RiverMap *map, weald_region region) {
    size_t count = 0;
    for (size_t index = next_leaf(map, 0, region); index < map->node_count;
         index = next_leaf(map, index + 1, region)) {
        count += map->nodes[index].count;
    }
    return count;
}

bool river_map_touches(const RiverMap *map, weald_region region) {
    return next_leaf(map, 0, region) < map->node_count;
}

static inline ChannelOffset offset_from_stretch(const CoursePoint *from, Point place) {
    const CoursePoint *to = from + 1;
    const Point run = {to->place.x - from->place.x, to->place.z - from->place.z};
    const Point out = {place.x - from->place.x, place.z - from->place.z};
    const double per_metre = 1.0 / sqrt(square(run.x) + square(run.z) + 1e-12);
    const double share = saturate((out.x * run.x + out.z * run.z) * square(per_metre));
    const float t = (float)share;
    const Point middle = {from->place.x + run.x * share, from->place.z + run.z * share};
    return (ChannelOffset){
        .across = copysign(point_distance(place, middle), out.x * run.z - out.z * run.x),
        .middle = {.place = middle,
                   .level = lerp(from->level, to->level, share),
                   .half_width = lerpf(from->half_width, to->half_width, t),
                   .depth = lerpf(from->depth, to->depth, t),
                   .reach = lerpf(from->reach, to->reach, t),
                   .pace = lerpf(from->pace, to->pace, t),
                   .foam = lerpf(from->foam, to->foam, t),
                   .bar = lerpf(from->bar, to->bar, t)},
        .direction = {run.x * per_metre, run.z * per_metre},
    };
}

/* Adds the stretches that reach a place to `blend`, unless it is NULL. Returns
 * their least power. */
static inline double survey_stretches(const RiverMap *map, size_t first_leaf, weald_region at,
                                      Point place, RiverBlend *blend) {
    double least_power = INFINITY;
    for (size_t index = first_leaf; index < map->node_count;
         index = next_leaf(map, index + 1, at)) {
        const RiverNode *leaf = &map->nodes[index];
        for (size_t i = leaf->first; i < leaf->first + leaf->count; i++) {
            const ChannelOffset offset = offset_from_stretch(&map->courses.items[i], place);
            const RiverSite site = river_site_of(&offset.middle, offset.direction, offset.across);
            least_power = MIN(least_power, site.power);
            if (blend) {
                river_blend_add(blend, &site);
            }
        }
    }
    return least_power;
}

RiverSite river_map_site(const RiverMap *map, Point place) {
    const weald_region at = region_square(place.x, place.z, 0.0);
    const size_t first_leaf = next_leaf(map, 0, at);
    if (first_leaf == map->node_count) {
        return NO_RIVER;
    }
    const Point scaled = {place.x / RAG_PERIOD, place.z / RAG_PERIOD};
    const Point moved = {place.x + RIVER_RAG * noise_at(1, scaled.x, scaled.z),
                         place.z + RIVER_RAG * noise_at(2, scaled.x, scaled.z)};
    const double least_power = survey_stretches(map, first_leaf, at, moved, NULL);
    RiverBlend blend = river_blend_begin(least_power);
    survey_stretches(map, first_leaf, at, moved, &blend);
    return river_blend_end(&blend);
}

/* No water's edge in a node is nearer than this. From within its water, there is no bound. */
static double least_distance(const RiverNode *node, Point place) {
    const weald_region water = region_widen(node->reached, -node->least_bank);
    const double distance = point_distance(place, region_nearest(water, place.x, place.z));
    return distance > 0.0 ? distance : -FAR_FROM_WATER;
}

static void search_node(const RiverMap *map, size_t index, Point place, ChannelOffset *nearest) {
    const RiverNode *node = &map->nodes[index];
    for (size_t i = node->first; i < node->first + node->count; i++) {
        const ChannelOffset offset = offset_from_stretch(&map->courses.items[i], place);
        if (channel_distance(&offset) < channel_distance(nearest)) {
            *nearest = offset;
        }
    }
    if (node->count > 0) {
        return;
    }
    const size_t children[] = {index + 1, map->nodes[index + 1].end};
    const double distances[] = {least_distance(&map->nodes[children[0]], place),
                                least_distance(&map->nodes[children[1]], place)};
    for (int rank = 0; rank < 2; rank++) {
        const int child = rank ^ (distances[1] < distances[0]);
        if (distances[child] < channel_distance(nearest)) {
            search_node(map, children[child], place, nearest);
        }
    }
}

void river_map_nearest(const RiverMap *map, Point place, ChannelOffset *nearest) {
    if (map->node_count > 0) {
        search_node(map, 0, place, nearest);
    }
}

HeightRange river_map_widen(const RiverMap *map, weald_region region, HeightRange land) {
    for (size_t index = 0; index < map->node_count;) {
        const RiverNode *node = &map->nodes[index];
        const bool touches = node_touches(node, region);
        const bool is_within = region_holds(region, node->reached.x0, node->reached.z0) &&
                               region_holds(region, node->reached.x1, node->reached.z1);
        const bool counts_whole = touches && (is_within || node->count > 0);
        if (counts_whole) {
            land = heights_union(land, node->heights);
        }
        index = touches && !counts_whole ? index + 1 : node->end;
    }
    return land;
}

weald_region river_map_bounds(const RiverMap *map) {
    return map->nodes[0].reached;
}
