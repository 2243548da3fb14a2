// The canvas that a viewer draws on.

const MAX_PIXEL_RATIO = 1.75; // a finer picture costs more than it shows

export function createContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  // The engine draws into buffers of its own, and hands the canvas a finished picture.
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (!context) {
    throw new Error('This page needs WebGL 2, which this browser lacks or has turned off.');
  }
  return context;
}

/** Sizes its buffer to `share` of the width and height that it has on the screen. */
export function fitCanvas(canvas: HTMLCanvasElement, share: number): void {
  const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * share;
  const width = Math.max(Math.round(canvas.clientWidth * ratio), 1);
  const height = Math.max(Math.round(canvas.clientHeight * ratio), 1);
  // Setting even the same size would make a new drawing buffer.
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}

/** What it shows now, which the browser clears once the running script has ended. */
export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('out of memory')))),
  );
}
