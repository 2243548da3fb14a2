// Goes before every shader, with the uniforms of frame.ts. As in Weald, a "position" is metres from
// the eye, on the wood's axes; `eye` is where that is in the wood.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp sampler2DShadow;

// three.js sets these. Every mesh lies at the wood's origin.
uniform mat4 modelMatrix;
uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;

// What the page's own lights add; see page_lights.glsl.
vec3 page_light = vec3(0.0);
#define LAMP_LIGHT page_light

#define view_from_world \
    mat4(modelViewMatrix[0], modelViewMatrix[1], modelViewMatrix[2], modelViewMatrix * vec4(eye, 1.0))
#define clip_from_world (projectionMatrix * view_from_world)

const vec4 NOT_DRAWN = vec4(0.0, 0.0, 2.0, 1.0); // past the far plane
