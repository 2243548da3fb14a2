/* Sprigs for tests. */
#pragma once

#include "any_settings.h"

#include "assets/textures/leaf/blade.h"
#include "assets/textures/leaf/sprigs.h"

/* As the species paints it, strips and all. */
static inline SprigTraits shape_of(const char *species) {
    const TreeDef def = built_in_tree(species);
    SprigTraits shape = def.leaves.shape;
    shape.strips = tree_def_strips(&def);
    return shape;
}

static inline SprigLayout laid_out(const SprigTraits *traits, uint32_t seed) {
    BladeShape shape;
    SprigLayout layout;
    weald_error error;
    assert_true(blade_shape_create(&shape, traits, &error));
    assert_true(sprig_layout_grow(&layout, traits, &shape, seed, &error));
    blade_shape_release(&shape);
    return layout;
}

static inline Image painted_sprigs(const SprigTraits *traits, int size) {
    Image image;
    weald_error error;
    assert_true(paint_sprigs(traits, size, &image, &error));
    return image;
}
