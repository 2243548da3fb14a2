// The build writes this module, with cmake/three-shaders.cmake.

/** The text of each file in `shaders`, and of those of Weald's own that they use, by its name. */
export const SHADER_SOURCES: Record<string, string | undefined>;
