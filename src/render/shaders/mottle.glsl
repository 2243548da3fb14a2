// Repeating noise; paint/mottle.h says what each channel holds.
#include "frame.glsl"

uniform sampler2D noise_map;
