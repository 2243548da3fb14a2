// The keys, by their place on the keyboard, so that they suit any layout.
import type { Controls } from './controls';

const KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyE', 'Space'],
  down: ['KeyQ', 'KeyC'],
  boost: ['ShiftLeft', 'ShiftRight'],
};
const HELD_KEYS = new Set(Object.values(KEYS).flat());
const SWAP_KEY = 'KeyF';

/** Takes keys while anything within `holder` has the focus. */
export function listenToKeys(holder: HTMLElement, controls: Controls): void {
  const held = new Set<string>();
  const anyHeld = (codes: string[]) => Number(codes.some((code) => held.has(code)));
  const send = () =>
    controls.hold('keys', {
      right: anyHeld(KEYS.right) - anyHeld(KEYS.left),
      forward: anyHeld(KEYS.forward) - anyHeld(KEYS.back),
      climb: anyHeld(KEYS.up) - anyHeld(KEYS.down),
      boost: anyHeld(KEYS.boost),
    });

  const onDown = (event: KeyboardEvent) => {
    const pressesButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
    if (event.ctrlKey || event.metaKey || event.altKey || pressesButton) {
      return;
    }
    if (HELD_KEYS.has(event.code)) {
      event.preventDefault();
      held.add(event.code);
      send();
    } else if (event.code === SWAP_KEY && !event.repeat) {
      controls.swap();
    }
  };
  const onUp = (event: KeyboardEvent) => {
    if (held.delete(event.code)) {
      send();
    }
  };
  const onBlur = () => {
    held.clear();
    send();
  };
  holder.addEventListener('keydown', onDown);
  holder.addEventListener('keyup', onUp);
  holder.addEventListener('focusout', onBlur);
}
