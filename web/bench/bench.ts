// bench.html: a walkable scene or, with `bench` in the query, one that draws only when asked.
import { nextFrame, play } from '../engine/play';
import { parseQuality, Viewer } from '../engine/viewer';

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
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const message = document.querySelector('#message') as HTMLElement;

function say(kind: 'progress' | 'hint' | 'error', text: string): void {
  message.className = kind;
  message.textContent = text;
}

function showError(error: unknown): void {
  say('error', error instanceof Error ? error.message : String(error));
}

async function createViewer(drift: boolean): Promise<Viewer> {
  window.viewer = await Viewer.create(canvas, {
    source: query.get('scene') ?? 'meadow',
    settings: query.getAll('set'),
    quality: parseQuality(query.get('quality') ?? 'medium'),
    view: query.get('view'),
    drift,
  });
  return window.viewer;
}

function offerFrames(): void {
  const ready = createViewer(false);
  ready.catch(showError);
  window.bench = {
    ready,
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
  say('progress', 'Growing…');
  // Growing blocks the page, so let the message be painted first.
  await nextFrame();
  await nextFrame();
  const viewer = await createViewer(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  viewer.frame(0);
  say('hint', HINT);
  const playing = play(viewer);
  canvas.focus();
  await playing;
}

if (query.has('bench')) {
  offerFrames();
} else {
  walk().catch(showError);
}
