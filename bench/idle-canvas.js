// A canvas whose WebGL 2 draws nothing, so that the engine can be timed in Node without a driver.

const MAX_SIZE = 16384; // for every limit that the engine asks about
const VERSION = 0x1f02;
const RENDERER = 0x1f01;

const ANSWERS = {
  isContextLost: () => false,
  getError: () => 0,
  getExtension: () => ({}),
  getSupportedExtensions: () => [],
  getParameter: (name) => (name === VERSION || name === RENDERER ? 'idle' : MAX_SIZE),
  getInternalformatParameter: () => [4], // samples
  getProgramParameter: (_, name) => Number(name === 0x8b82), // linked, and with no uniforms
  getUniformBlockIndex: () => 0,
  getAttachedShaders: () => [],
  checkFramebufferStatus: () => 0x8cd5, // complete
};

export function createIdleCanvas() {
  const canvas = Object.assign(new EventTarget(), { width: 1, height: 1 });
  const known = { ...ANSWERS, canvas };
  const context = new Proxy(known, {
    get: (_, name) => (known[name] ??= /^create/.test(name) ? () => ({}) : () => {}),
  });
  return Object.assign(canvas, { getContext: () => context });
}
