// Stands in for every fragment shader while overdraw is measured: each adds one step of a byte.
out vec4 color;

void main() {
    color = vec4(1.0 / 255.0);
}
