// Watches what a page asks of WebGL.

/**
 * For addInitScript. `window.pipelines` gains, for each program, all the states that it is drawn in,
 * as far as they make a driver compile. `window.largestUpload` is the most bytes put in a buffer.
 */
export function recordPipelines() {
  const prototype = WebGL2RenderingContext.prototype;
  window.pipelines = new Map();
  window.largestUpload = 0;

  const before = (name, note) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      note(this, args);
      return original.apply(this, args);
    };
  };

  const formats = (gl) =>
    Array.from({ length: 12 }, (_, location) =>
      ['ENABLED', 'SIZE', 'TYPE'].map((name) =>
        gl.getVertexAttrib(location, gl[`VERTEX_ATTRIB_ARRAY_${name}`]),
      ),
    );

  const noteDraw = (gl) => {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const switches = ['BLEND', 'CULL_FACE', 'DEPTH_TEST', 'POLYGON_OFFSET_FILL'];
    const state = [...switches, 'SAMPLE_ALPHA_TO_COVERAGE', 'DEPTH_WRITEMASK', 'SAMPLES'].map(
      (name) => gl.getParameter(gl[name]),
    );
    const states = window.pipelines.get(program) ?? new Set();
    window.pipelines.set(program, states.add(JSON.stringify([state, formats(gl)])));
  };

  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElementsInstanced']) {
    before(name, noteDraw);
  }
  before('bufferData', (_, [, data, , , length]) => {
    const bytes = typeof data === 'number' ? data : length || data.byteLength;
    window.largestUpload = Math.max(window.largestUpload, bytes);
  });
}
