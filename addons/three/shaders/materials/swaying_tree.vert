// Weald's own tree.vert, once the tree's sway is known.
#include "tree_sway.glsl"

#define main tree_vertex
#include "tree.vert"
#undef main

void main() {
    instance_sway = tree_sway();
    tree_vertex();
}
