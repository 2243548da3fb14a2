// A source that fills the window, to walk through.
import { Display, messageOf, type DisplayOptions } from '../engine/display';
import { parseQuality, type Source, type Viewer, type ViewOptions } from '../engine/viewer';

declare global {
  interface Window {
    /** For the console and for tests, once the scene has grown. */
    viewer?: Viewer;
  }
}

const MOUSE_HINT =
  'Click the ground or use WASD to move. Drag to look around, and scroll to zoom. F swaps walking and flying: E climbs, Q sinks, and Shift is faster.';
const TOUCH_HINT = 'Tap the ground to move. Drag to look around, and pinch to zoom.';
const ORBIT_HINT = 'Drag to look around. Scroll or pinch to zoom.';

function hintFor(viewer: Viewer): string {
  if (viewer.player() === 'none') {
    return ORBIT_HINT;
  }
  return matchMedia('(pointer: coarse)').matches ? TOUCH_HINT : MOUSE_HINT;
}

/** From `view` and `quality` in the page's address. */
export function askedView(usualQuality = 'medium'): ViewOptions {
  const query = new URLSearchParams(location.search);
  return { quality: parseQuality(query.get('quality') ?? usualQuality), view: query.get('view') };
}

export async function walk(
  source: Source,
  { quality, ...options }: DisplayOptions & { quality?: string },
): Promise<void> {
  const display = new Display(document.body, options);
  try {
    window.viewer = await display.open(source, askedView(quality));
    display.say('hint', hintFor(window.viewer));
    display.canvas.focus();
  } catch (error) {
    display.say('error', messageOf(error));
  }
}
