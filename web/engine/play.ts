// Makes a viewer walkable: input goes in, and a frame is drawn for each of the display's.
import { listenToKeys } from './keys';
import { listenToPointer } from './pointer';
import type { Viewer } from './viewer';

/** Plays until something fails, and then rejects with the reason. */
export async function play(viewer: Viewer): Promise<never> {
  const playing = new AbortController();
  const { signal } = playing;
  const onLost = () => playing.abort(new Error('The browser took WebGL away. Reload the page.'));
  viewer.canvas.addEventListener('webglcontextlost', onLost, { signal });
  listenToPointer(viewer, signal);
  listenToKeys(viewer, signal);
  try {
    let last = await nextFrame();
    for (;;) {
      const now = await nextFrame();
      signal.throwIfAborted();
      viewer.frame((now - last) / 1000);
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
