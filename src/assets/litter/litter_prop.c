#include "assets/litter/litter_prop.h"

#include <string.h>

#define SPARSE_SHARE 0.16 /* of the leaves of a deep patch */
#define SPARSE_LIFT 0.3   /* of the way up it, at which they lie */
/* Large leaves are fewer, and small ones more, by at most these factors. */
#define LEAST_NUMBER 0.4
#define MOST_NUMBER 1.4
#define DRAWN_NEEDLE 0.003 /* m wide, or it would be lost between pixels */

typedef struct Outline {
    Point points[MAX_SURFACE_SIDE]; /* [along, width], as in a part's `profile` */
    size_t count;
} Outline;

/* From the stalk round the lowest lobe, the side lobe and the middle one. */
static const Point palmate_outline[] = {{0.1, 0},     {-0.02, 0.7}, {0.24, 0.55}, {0.6, 1},
                                        {0.56, 0.32}, {0.78, 0.3},  {1, 0}};

/* Each is [along, share of the blade's width there]. A lobe takes two rows, to be blunt. */
static const Point plain_rows[] = {{0, 0}, {0.2, 1}, {0.48, 1}, {0.78, 1}, {1, 0}};
static const Point lobed_rows[] = {{0, 0},    {0.2, 1},     {0.31, 0.95}, {0.33, 0.5},
                                   {0.48, 1}, {0.6, 1},     {0.61, 0.5},  {0.76, 1},
                                   {0.85, 1}, {0.85, 0.45}, {1, 0}};

/* Two parabolas, which meet where it is widest. */
static double blade_width(const FallenLeaf *leaf, double along) {
    const double to_end = along < leaf->widest ? leaf->widest : 1.0 - leaf->widest;
    return 1.0 - square((along - leaf->widest) / to_end);
}

static Outline outline_of(const FallenLeaf *leaf) {
    Outline outline = {.count = COUNT_OF(palmate_outline)};
    if (leaf->form == FALLEN_PALMATE) {
        memcpy(outline.points, palmate_outline, sizeof palmate_outline);
        return outline;
    }
    const bool is_lobed = leaf->lobes > 0;
    const Point *rows = is_lobed ? lobed_rows : plain_rows;
    outline.count = is_lobed ? COUNT_OF(lobed_rows) : COUNT_OF(plain_rows);
    for (size_t i = 0; i < outline.count; i++) {
        outline.points[i] = (Point){rows[i].x, rows[i].z * blade_width(leaf, rows[i].x)};
    }
    return outline;
}

static void scale_counts(HerbPartDef *part, double factor) {
    for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
        part->count[level] = (int)ceil(factor * part->count[level]);
    }
}

/* With nothing to lean on, the few that are left lie flat. */
static void thin_out(HerbPartDef *part) {
    const double level = 90.0; /* degrees */
    scale_counts(part, SPARSE_SHARE);
    part->angle[0] = part->angle[1] = level;
    part->lift[0] = part->lift[1] = lerp(part->lift[0], part->lift[1], SPARSE_LIFT);
}

/* The part borrows `outline`. */
static void fit_leaves(HerbPartDef *part, const FallenLeaf *leaf, Outline *outline) {
    part->color = leaf->colors[0];
    part->second_color = leaf->colors[1];
    if (leaf->form == FALLEN_NEEDLE) {
        part->length = leaf->length;
        part->width = DRAWN_NEEDLE;
        return;
    }
    const double own_area = part->length * part->width;
    part->length = leaf->length;
    part->width = leaf->length * leaf->width;
    scale_counts(part, clamp(own_area / (part->length * part->width), LEAST_NUMBER, MOST_NUMBER));
    *outline = outline_of(leaf);
    part->profile = (PointList){.items = outline->points, .count = outline->count};
    part->rows[0] = (int)outline->count;
}

/* Its `sizes` scale what it carries too. */
static void fit_cones(HerbPartDef *part, const FallenLeaf *leaf) {
    const double factor = leaf->cone_length / part->length;
    const double widening = leaf->cone_width * part->length / part->width;
    part->width *= widening;
    for (size_t i = 0; i < HERB_SIZE_STEPS; i++) {
        part->sizes[i] *= factor;
    }
    for (size_t i = 0; i < COUNT_OF(part->lift); i++) {
        part->lift[i] *= factor * widening;
    }
}

static void fit_parts(ParamMap *parts, LitterPatch patch, const FallenLeaf *leaf,
                      Outline *outline) {
    HerbPartDef *first = parts->items;
    if (patch == PATCH_CONES) {
        fit_cones(first, leaf);
    } else if (patch != PATCH_TWIGS) {
        fit_leaves(first, leaf, outline);
    }
    for (HerbPartDef *part = first; patch == PATCH_SPARSE && part < first + parts->count; part++) {
        if (!*part->on) {
            thin_out(part);
        }
    }
}

bool litter_prop_build(Prop *prop, const PropDef *def, LitterPatch patch, const FallenLeaf *leaf,
                       uint32_t seed, weald_error *error) {
    HerbPartDef parts[MAX_HERB_PARTS];
    Outline outline;
    PropDef fitted = *def;
    if (def->generator == GENERATOR_HERB && def->parts.count > 0) {
        fitted.parts.items = memcpy(parts, def->parts.items, def->parts.count * sizeof *parts);
        fitted.traits.height = NAN;
        fit_parts(&fitted.parts, patch, leaf, &outline);
    }
    return prop_build(prop, &fitted, seed, error);
}
