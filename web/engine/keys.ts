// WASD and the arrows, by their place on the keyboard, so that they suit any layout.
import type { Viewer } from './viewer';

const FORWARD = ['KeyW', 'ArrowUp'];
const BACK = ['KeyS', 'ArrowDown'];
const LEFT = ['KeyA', 'ArrowLeft'];
const RIGHT = ['KeyD', 'ArrowRight'];
const STEERING_KEYS = new Set([...FORWARD, ...BACK, ...LEFT, ...RIGHT]);

/** Takes keys while the viewer's canvas has the focus, until `signal` aborts. */
export function listenToKeys(viewer: Viewer, signal: AbortSignal): void {
  const { canvas } = viewer;
  const held = new Set<string>();
  const anyHeld = (codes: string[]) => Number(codes.some((code) => held.has(code)));
  const steer = (event: Event) => {
    const x = anyHeld(RIGHT) - anyHeld(LEFT);
    const y = anyHeld(FORWARD) - anyHeld(BACK);
    viewer.send({ kind: 'steer', x, y, seconds: event.timeStamp / 1000 });
  };

  const onDown = (event: KeyboardEvent) => {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (STEERING_KEYS.has(event.code) && !shortcut) {
      event.preventDefault();
      held.add(event.code);
      steer(event);
    }
  };
  const onUp = (event: KeyboardEvent) => {
    if (held.delete(event.code)) {
      steer(event);
    }
  };
  const onBlur = (event: FocusEvent) => {
    if (held.size > 0) {
      held.clear();
      steer(event);
    }
  };
  canvas.tabIndex = 0;
  canvas.addEventListener('keydown', onDown, { signal });
  canvas.addEventListener('keyup', onUp, { signal });
  canvas.addEventListener('blur', onBlur, { signal });
}
