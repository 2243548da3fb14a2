// What a visitor is told of the controls.
import type { Player } from '../engine/messages';

const WALK =
  'Click the ground or use WASD to move. Drag to look around, and scroll to zoom. F swaps walking and flying: E climbs, Q sinks, and Shift is faster.';
const TOUCH_WALK = 'Tap the ground to move. Drag to look around, and pinch to zoom.';
const ORBIT = 'Drag to look around. Scroll or pinch to zoom.';

export const TOUR_HELP = 'Drag to leave the tour and look around.';

/** Whether the device is mostly worked by a finger. */
export function isHandheld(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function helpFor(player: Player = 'none'): string {
  if (player === 'none') {
    return ORBIT;
  }
  return isHandheld() ? TOUCH_WALK : WALK;
}

/** For a display that has taken the input from a page that scrolls. */
export function helpToLetGo(): string {
  return isHandheld() ? 'Tap × to scroll the page again.' : 'Press Esc to scroll the page again.';
}

/** What a screen reader calls the picture. */
export function labelFor(player: Player = 'none'): string {
  return player === 'none' ? 'A landscape to look around' : 'A landscape to walk through';
}
