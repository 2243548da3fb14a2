// Weald's own sky.frag. Its alpha is 0, which on a canvas would let the page show through.
#define main sky_pixel
#include "sky.frag"
#undef main

void main() {
    sky_pixel();
    color.a = 1.0;
}
