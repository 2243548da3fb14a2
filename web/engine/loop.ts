// Makes a viewer walkable: input goes in, and a frame is drawn for each of the display's.
import { Controls } from './controls';
import { followGamepad } from './gamepad';
import { listenToKeys } from './keys';
import { listenToPointer } from './pointer';
import { showSticks } from './sticks';
import type { Viewer } from './viewer';

/** Plays until something fails, and then rejects with the reason. */
export async function play(viewer: Viewer): Promise<never> {
  const playing = new AbortController();
  const { signal } = playing;
  const onLost = () => playing.abort(new Error('The browser took WebGL away. Reload the page.'));
  viewer.canvas.addEventListener('webglcontextlost', onLost, { signal });
  listenToPointer(viewer, signal);
  const controls = new Controls(viewer);
  listenToKeys(viewer.canvas, controls, signal);
  const readGamepad = followGamepad(controls);
  const fitSticks = showSticks(viewer, controls, signal);
  try {
    let last = await nextFrame();
    for (;;) {
      const now = await nextFrame();
      signal.throwIfAborted();
      readGamepad();
      viewer.frame((now - last) / 1000);
      fitSticks();
      last = now;
    }
  } finally {
    playing.abort();
  }
}

/** The time of the display's next frame, in ms. None comes while the tab is hidden. */
export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}
