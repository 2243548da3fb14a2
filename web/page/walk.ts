// A source that fills the window, to walk through.
import type { Remote } from '../display/connection';
import { Display, type DisplayOptions } from '../display/display';
import { messageOf } from '../engine/errors';
import { parseQuality } from '../engine/quality';
import type { Source, Viewer, ViewOptions } from '../engine/viewer';

declare global {
  interface Window {
    /** For the console and for tests, once the scene has grown. */
    viewer?: Viewer | Remote<Viewer>;
  }
}

const MOUSE_HINT =
  'Click the ground or use WASD to move. Drag to look around, and scroll to zoom. F swaps walking and flying: E climbs, Q sinks, and Shift is faster.';
const TOUCH_HINT = 'Tap the ground to move. Drag to look around, and pinch to zoom.';
const TOUR_HINT = 'Drag to leave the tour and look around.';
const ORBIT_HINT = 'Drag to look around. Scroll or pinch to zoom.';

function hintFor(display: Display): string {
  if (display.frame?.player === 'none') {
    return ORBIT_HINT;
  }
  return matchMedia('(pointer: coarse)').matches ? TOUCH_HINT : MOUSE_HINT;
}

/** What a page shows unless its address asks for something else. */
interface UsualView {
  quality?: string;
  tour?: string;
}

/** From `view`, `tour` and `quality` in the page's address. */
export function askedView(usual: UsualView = {}): ViewOptions {
  const query = new URLSearchParams(location.search);
  return {
    quality: parseQuality(query.get('quality') ?? usual.quality ?? 'medium'),
    view: query.get('view'),
    tour: (query.get('tour') ?? usual.tour) || null,
  };
}

export async function walk(
  source: Source,
  { quality, tour, ...options }: DisplayOptions & UsualView,
): Promise<void> {
  const display = new Display(document.body, options);
  try {
    const asked = askedView({ quality, tour });
    await display.open(source, asked);
    window.viewer = display.local ?? display.engine;
    display.say('hint', asked.tour ? TOUR_HINT : hintFor(display));
    display.focus();
  } catch (error) {
    display.say('error', messageOf(error));
  }
}
