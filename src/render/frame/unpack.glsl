// The parts of a record's 32-bit word, lowest first.

vec4 bytes_of(uint word) {
    return vec4((ivec4(word) >> ivec4(0, 8, 16, 24)) & 255);
}

vec2 halves_of(uint word) {
    return vec2((ivec2(word) >> ivec2(0, 16)) & 65535);
}
