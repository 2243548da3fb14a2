// bench.html: a walkable scene or, with `bench` in the query, one that draws only when asked.
import { Viewer } from '../engine/viewer';
import { askedView, walk } from '../page/walk';

declare global {
  interface Window {
    /** For a harness that times the page. */
    bench?: { ready: Promise<unknown>; frame(seconds: number): void };
  }
}

const query = new URLSearchParams(location.search);
const source = { name: query.get('scene') ?? 'meadow', settings: query.getAll('set') };

async function grow(): Promise<void> {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = 'width: 100%; height: 100%';
  const viewer = await Viewer.create(canvas);
  document.body.append(canvas); // not sooner, or the browser spends time on showing it blank
  viewer.open(source, askedView());
  window.viewer = viewer;
}

function frame(seconds: number): void {
  if (!window.viewer) {
    throw new Error('wait for bench.ready before calling bench.frame');
  }
  window.viewer.seek(seconds);
  window.viewer.frame(0);
}

if (query.has('bench')) {
  window.bench = { ready: grow(), frame };
} else {
  void walk(source, { scales: false });
}
