// For slender things, whose light is all found at their vertices.

centroid in vec3 packed_light; // see film.glsl
out vec4 color;

void main() {
    color = vec4(packed_light, 1.0);
}
