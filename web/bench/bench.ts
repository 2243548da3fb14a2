// bench.html: a walkable scene or, with `bench` in the query, one that draws only when asked.
import { Display, messageOf } from '../engine/display';
import { parseQuality, Viewer, type ViewOptions } from '../engine/viewer';

declare global {
  interface Window {
    /** For a harness that times the page. */
    bench?: { ready: Promise<unknown>; frame(seconds: number): void };
    /** For the console and for tests, once the scene has grown. */
    viewer?: Viewer;
  }
}

const HINT =
  'Click the ground or use WASD to move. Drag to look around; scroll or pinch to zoom. F swaps walking and flying: E climbs, Q sinks, and Shift is faster.';

const query = new URLSearchParams(location.search);
const source = { name: query.get('scene') ?? 'meadow', settings: query.getAll('set') };

function viewOptions(): ViewOptions {
  return { quality: parseQuality(query.get('quality') ?? 'medium'), view: query.get('view') };
}

async function growUnseen(): Promise<void> {
  const viewer = await Viewer.create(document.body.appendChild(document.createElement('canvas')));
  viewer.open(source, viewOptions());
  window.viewer = viewer;
}

function offerFrames(): void {
  window.bench = {
    ready: growUnseen(),
    frame(seconds) {
      if (!window.viewer) {
        throw new Error('wait for bench.ready before calling bench.frame');
      }
      window.viewer.seek(seconds);
      window.viewer.frame(0);
    },
  };
}

async function walk(): Promise<void> {
  const display = new Display(document.body, { scales: false });
  try {
    window.viewer = await display.open(source, viewOptions());
    display.say('hint', HINT);
    display.canvas.focus();
  } catch (error) {
    display.say('error', messageOf(error));
  }
}

if (query.has('bench')) {
  offerFrames();
} else {
  void walk();
}
