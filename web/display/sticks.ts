// For a touch screen: a button that swaps flying and walking, and two sticks that fly the drone.
import type { Controls, Held } from './controls';
import type { Frame } from '../engine/messages';

const THROW = 44; // CSS pixels from a stick's middle to its rim
const BOOST_FROM = 1.5; // throws that a thumb goes out to boost
const GLASS =
  'position: absolute; pointer-events: auto; touch-action: none; user-select: none;' +
  'border: 1px solid #fff8; background: #0004; color: #fff;';

/** `act` takes how many throws the thumb is to the right of the middle, and above it. */
function createStick(
  side: 'left' | 'right',
  controls: Controls,
  act: (x: number, y: number) => Held,
): HTMLElement {
  const stick = document.createElement('div');
  const knob = stick.appendChild(document.createElement('div'));
  stick.className = `weald-${side}-stick`;
  stick.style.cssText = `${GLASS} ${side}: 24px; bottom: 32px; padding: ${THROW - 12}px; border-radius: 50%`;
  knob.style.cssText = 'width: 48px; height: 48px; border-radius: 50%; background: #fff8';

  const push = (x: number, y: number) => {
    const scale = THROW / Math.max(Math.hypot(x, y), 1);
    knob.style.transform = `translate(${x * scale}px, ${-y * scale}px)`;
    controls.hold(side, act(x, y));
  };
  const follow = (event: PointerEvent) => {
    if (stick.hasPointerCapture(event.pointerId)) {
      const { x, y, width, height } = stick.getBoundingClientRect();
      push((event.clientX - x - width / 2) / THROW, (y + height / 2 - event.clientY) / THROW);
    }
  };
  stick.addEventListener('pointerdown', (event) => {
    stick.setPointerCapture(event.pointerId);
    follow(event);
  });
  stick.addEventListener('pointermove', follow);
  stick.addEventListener('lostpointercapture', () => push(0, 0));
  return stick;
}

function steer(x: number, y: number): Held {
  const out = Math.max(Math.hypot(x, y), 1);
  return { right: x / out, forward: y / out, boost: Number(out > BOOST_FROM) };
}

/** Lays them over a display's surface. Call the result after each frame. */
export function showSticks(
  display: { surface: HTMLElement; frame?: Frame },
  controls: Controls,
): () => void {
  const sticks = [
    createStick('left', controls, steer),
    createStick('right', controls, (x, y) => ({ lookRight: x, climb: y })),
  ];
  const swap = document.createElement('button');
  swap.className = 'weald-swap';
  swap.style.cssText = `${GLASS} top: 12px; right: 12px; padding: 9px 18px; border-radius: 24px; font: inherit`;
  swap.addEventListener('click', () => controls.swap());
  const cover = document.createElement('div');
  cover.style.cssText = 'position: absolute; inset: 0; pointer-events: none';
  cover.hidden = true; // until there is a player
  cover.append(...sticks, swap);
  display.surface.after(cover);

  const touch = matchMedia('(any-pointer: coarse)');
  return () => {
    const player = display.frame?.player;
    cover.hidden = !touch.matches || player === 'none';
    if (cover.hidden) {
      return;
    }
    const label = player === 'drone' ? 'Walk' : 'Fly';
    if (swap.textContent !== label) {
      swap.textContent = label;
      sticks.forEach((stick) => (stick.hidden = player !== 'drone'));
    }
  };
}
