// The end of a fragment shader whose alpha is its coverage, and whose own main() is now material().
// Without multisampling, alpha to coverage does nothing, and the edge must be cut here.

void main() {
    material();
    if (color.a < least_coverage) {
        discard;
    }
}
