// The canvas that a viewer draws on.

const MAX_PIXEL_RATIO = 1.75; // a finer picture costs more than it shows

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** In CSS pixels, each of which is `ratio` of the screen's own. */
export interface Size {
  width: number;
  height: number;
  ratio: number;
}

export function createContext(canvas: Canvas): WebGL2RenderingContext {
  // The engine draws into buffers of its own, and hands the canvas a finished picture.
  const context = (canvas as OffscreenCanvas).getContext('webgl2', {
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

/** The GPU's name. Chromium and WebKit give it only through an extension that Firefox warns of. */
export function rendererOf(context: WebGL2RenderingContext): string {
  const plain = String(context.getParameter(context.RENDERER));
  const info = plain === 'WebKit WebGL' && context.getExtension('WEBGL_debug_renderer_info');
  return info ? String(context.getParameter(info.UNMASKED_RENDERER_WEBGL)) : plain;
}

/** Sizes its buffer to `share` of the width and height that it has on the screen. */
export function fitCanvas(canvas: Canvas, size: Size, share: number): void {
  const ratio = Math.min(size.ratio, MAX_PIXEL_RATIO) * share;
  const width = Math.max(Math.round(size.width * ratio), 1);
  const height = Math.max(Math.round(size.height * ratio), 1);
  // Setting even the same size would make a new drawing buffer.
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}

/** What it shows now, which the browser clears once the running script has ended. */
export function pngOf(canvas: Canvas): Promise<Blob> {
  if ('convertToBlob' in canvas) {
    return canvas.convertToBlob();
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('out of memory')))),
  );
}
