// bench.html: a walkable scene or, with `bench` in the query, one that draws only when asked.
// Its engine runs on the page's thread, so that a harness can time a frame.
import code from 'weald-code';
import loadProgram from 'weald-program';
import { sizeOf } from '../display/display';
import type { Viewer } from '../engine/viewer';
import { askedView, walk } from '../page/walk';

declare global {
  interface Window {
    /** For a harness that times the page. */
    bench?: { ready: Promise<unknown>; frame(seconds: number): void };
  }
}

/** Whatever the device, so that figures can be compared. */
const USUAL = { quality: 'medium' };

const query = new URLSearchParams(location.search);
const source = { name: query.get('scene') ?? 'meadow', settings: query.getAll('set') };

const canvas = document.createElement('canvas');
let viewer: Viewer | undefined;

async function grow(): Promise<void> {
  canvas.style.cssText = 'width: 100%; height: 100%';
  const growing = await loadProgram().create(code, canvas);
  document.body.append(canvas); // not sooner, or the browser spends time on showing it blank
  growing.resize(sizeOf(canvas));
  growing.open(source, askedView(USUAL));
  window.viewer = viewer = growing;
}

function frame(seconds: number): void {
  if (!viewer) {
    throw new Error('wait for bench.ready before calling bench.frame');
  }
  viewer.resize(sizeOf(canvas));
  viewer.seek(seconds);
  viewer.frame(0);
}

if (query.has('bench')) {
  window.bench = { ready: grow(), frame };
} else {
  void walk(source, { ...USUAL, scales: false, onPage: true });
}
