// How a tree's pictures lie in the impostor atlas: a column for each of eight ways round it, and a
// row for each of three heights of the eye. The level row is the tallest, as it is seen closest.
// Most trees have only its first half baked; see impostor_is_mirrored(). The numbers are as in
// assets/impostor/impostor_view.h and impostor_row.c.

const float AZIMUTHS = 8.0;
const float ROW_ELEVATION = 0.6; // radians from one row to the next
// One channel holds 0 for wood, and for leaves their share of the sky, from this to 1.
const float DARKEST_LEAF = 0.25;
const float FOOT_MARGIN = 0.02;  // share of the height that lies below the foot

// Where a row starts in the atlas, and its height, as shares of the atlas's.
vec2 row_span(float row) {
    return row < 0.5 ? vec2(0.0, 0.5) : vec2(0.25 + 0.25 * row, 0.25);
}

// 0 in the level row and 1 in the others. `row` may be a fraction.
float seen_from_above(float row) {
    const vec2 CHANGES = vec2(0.3, 0.8);
    return ramp(CHANGES.x, CHANGES.y, row);
}

// Right, up, and toward the viewer, for a unit vector toward the viewer.
mat3 view_axes(vec3 toward) {
    vec3 right = normalize(vec3(toward.z + 1e-6, 0.0, -toward.x));
    return mat3(right, cross(toward, right), toward);
}

// Half of what a view covers along those axes, for a cylinder whose radius and height are `size`.
vec3 view_extent(vec2 size, mat3 axes) {
    vec2 tilt = vec2(abs(axes[2].y), axes[1].y); // the sine and cosine of its elevation
    vec2 half_size = size * vec2(1.0, 0.5);
    return vec3(size.x, dot(half_size, tilt), length(half_size));
}
