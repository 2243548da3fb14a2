// Keeps each child with `data-at="x, z"` or `data-at="x, y, z"` over that place in the picture.
import type { Projection } from '../engine/types';
import type { Viewer } from '../engine/viewer';

function locate(viewer: Viewer, at: string): Projection | null {
  const [x = NaN, second = NaN, third] = at.split(',').map(parseFloat);
  if (![x, second, third ?? 0].every(Number.isFinite)) {
    return null;
  }
  return viewer.project(
    third === undefined ? [x, viewer.groundHeight(x, second), second] : [x, second, third],
  );
}

export function placePins(host: HTMLElement, viewer: Viewer): void {
  const pins = Array.from(host.querySelectorAll<HTMLElement>(':scope > [data-at]'));
  // All are located before any is moved, so that the page is laid out only once.
  const places = pins.map((pin) => locate(viewer, pin.dataset.at ?? ''));
  pins.forEach(({ style }, index) => {
    const place = places[index];
    style.visibility = place ? 'visible' : 'hidden';
    style.translate = place ? `${place.x}px ${place.y}px` : '';
  });
}
