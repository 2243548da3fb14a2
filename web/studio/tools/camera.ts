// Ways to move the camera that an editor needs besides the engine's own.
import type { Remote } from '../../display/connection';
import type { Display } from '../../display/display';
import { pixelOf } from '../../display/pointer';
import type { Pixel } from '../../engine/types';
import { byId } from '../dom';
import type { Engine } from '../engine';
import { busy } from '../jobs';

const KEY_DRAG = 0.06; // heights of the picture, for one press of an arrow
const LEAST_DRAG = 12; // pixels, so that it is never taken for a click
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOMS: Record<string, number> = { '+': -1, '=': -1, '-': 1 };
const ABOVE = { up: 48, back: 32 }; // m

/** Where there is no player for the arrows to steer, they turn the camera. */
function onKey(display: Display<Engine>, event: KeyboardEvent): void {
  const seconds = event.timeStamp / 1000;
  const arrow = ARROWS[event.key];
  const zoom = ZOOMS[event.key];
  if (arrow && display.frame?.player === 'none') {
    const pixels = Math.max(KEY_DRAG * display.surface.clientHeight, LEAST_DRAG);
    const to = { x: arrow[0] * pixels, y: arrow[1] * pixels, seconds };
    display.send({ kind: 'press', x: 0, y: 0, seconds });
    display.send({ kind: 'move', ...to });
    display.send({ kind: 'cancel', ...to });
  } else if (zoom && !event.ctrlKey && !event.metaKey) {
    display.send({ kind: 'zoom', x: 0, y: zoom, seconds });
  }
}

async function centreOn(engine: Remote<Engine>, pixel: Pixel): Promise<void> {
  const point = await engine.pick(pixel);
  if (!point) {
    return;
  }
  const { eye, target } = await engine.camera();
  const moved = (axis: 0 | 1 | 2) => eye[axis] + point[axis] - target[axis];
  await engine.setCamera({ eye: [moved(0), moved(1), moved(2)], target: point });
}

async function lookFromAbove(engine: Remote<Engine>): Promise<void> {
  const { eye, target } = await engine.camera();
  const [x, , z] = target;
  const y = await engine.groundHeight(x, z);
  const bearing = Math.atan2(eye[0] - x, eye[2] - z);
  const back = [Math.sin(bearing) * ABOVE.back, Math.cos(bearing) * ABOVE.back] as const;
  await engine.setCamera({ eye: [x + back[0], y + ABOVE.up, z + back[1]], target: [x, y, z] });
}

export function listenToCamera(display: Display<Engine>): void {
  const { surface, engine } = display;
  const move = (job: () => Promise<void>) => void busy('Looking…', job);
  surface.addEventListener('keydown', (event) => onKey(display, event));
  // There is no page to scroll past, so the wheel need not wait for a click.
  surface.addEventListener('wheel', () => display.focus(), { capture: true, passive: true });
  surface.addEventListener('dblclick', (event) => {
    const pixel = pixelOf(event);
    const { tool, kind } = document.body.dataset;
    if (tool === 'look' && kind === 'scene' && display.frame?.player === 'none') {
      move(() => centreOn(engine, pixel));
    }
  });
  byId('above').addEventListener('click', () => move(() => lookFromAbove(engine)));
  byId('reframe').addEventListener('click', () => move(() => engine.seek(0)));
}
