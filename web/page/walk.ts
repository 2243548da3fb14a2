// A source that fills the window.
import type { Remote } from '../display/connection';
import { Display, type DisplayOptions } from '../display/display';
import { helpFor, TOUR_HELP } from '../display/help';
import { messageOf } from '../engine/errors';
import { parseQuality } from '../engine/quality';
import type { Source, Viewer, ViewOptions } from '../engine/viewer';

declare global {
  interface Window {
    /** For the console and for tests, once the scene has grown. */
    viewer?: Viewer | Remote<Viewer>;
  }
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
    quality: parseQuality(query.get('quality') ?? usual.quality),
    view: query.get('view'),
    tour: (query.get('tour') ?? usual.tour) || null,
  };
}

export async function walk(
  source: Source,
  { quality, tour, ...options }: DisplayOptions & UsualView,
): Promise<void> {
  const display = new Display(document.body, { ...options, helps: true });
  try {
    const asked = askedView({ quality, tour });
    await display.open(source, asked);
    window.viewer = display.local ?? display.engine;
    display.say('hint', asked.tour ? TOUR_HELP : helpFor(display.frame?.player));
    display.focus();
  } catch (error) {
    display.say('error', messageOf(error));
  }
}
