// Keeps each child with `data-at="x, z"` or `data-at="x, y, z"` over that place in the picture.
import type { Pixel } from '../engine/types';
import type { PinnedFrame, PinPlace } from './engine';

function findPins(host: HTMLElement): HTMLElement[] {
  return Array.from(host.querySelectorAll<HTMLElement>(':scope > [data-at]'));
}

/** By the text of `data-at`. One that names no place is left out, and so stays hidden. */
export function pinPlaces(host: HTMLElement): Map<string, PinPlace> {
  const places = new Map<string, PinPlace>();
  for (const { dataset } of findPins(host)) {
    const numbers = (dataset.at ?? '').split(',', 3).map(parseFloat);
    if (numbers.length >= 2 && numbers.every(Number.isFinite)) {
      places.set(dataset.at ?? '', numbers as PinPlace);
    }
  }
  return places;
}

/** The nearest pixel at which all of a pin is in the picture. */
function keepInside(host: HTMLElement, pin: HTMLElement, { x, y }: Pixel): Pixel {
  const half = pin.offsetWidth / 2;
  return {
    x: Math.max(Math.min(x, host.clientWidth - half), half),
    y: Math.max(Math.min(y, host.clientHeight), pin.offsetHeight),
  };
}

/** With no frame, they are left for the style sheet to list. */
export function placePins(host: HTMLElement, frame?: PinnedFrame): void {
  for (const pin of findPins(host)) {
    const found = frame?.pins.get(pin.dataset.at ?? '');
    const place = found && pin.matches(':focus-within') ? keepInside(host, pin, found) : found;
    pin.style.visibility = place ? 'visible' : '';
    pin.style.translate = place ? `${place.x}px ${place.y}px` : '';
  }
}
