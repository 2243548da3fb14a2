// How far a tree can lean, whether it is a mesh or an impostor.

const float MOST_LEAN = 0.7; // radians

// Takes the lean toward +X and +Z that the wind asks for. An ordinary wind's is barely changed.
vec2 bounded_lean(vec2 lean) {
    return lean * inversesqrt(1.0 + dot(lean, lean) / (MOST_LEAN * MOST_LEAN));
}
