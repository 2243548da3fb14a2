// Ways to move the camera that an editor needs besides the engine's own.
import type { Point } from '../engine/types';
import type { Viewer } from '../engine/viewer';
import { byId } from './dom';

const KEY_DRAG = 0.06; // heights of the picture, for one press of an arrow
const LEAST_DRAG = 12; // pixels, so that it is never taken for a click
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOMS: Record<string, number> = { '+': -1, '=': -1, '-': 1 };
const ABOVE = { up: 24, back: 18 }; // m

/** Where there is no player for the arrows to steer, they turn the camera. */
function onKey(viewer: Viewer, event: KeyboardEvent): void {
  const seconds = event.timeStamp / 1000;
  const arrow = ARROWS[event.key];
  const zoom = ZOOMS[event.key];
  if (arrow && viewer.player() === 'none') {
    const pixels = Math.max(KEY_DRAG * viewer.canvas.clientHeight, LEAST_DRAG);
    const to = { x: arrow[0] * pixels, y: arrow[1] * pixels, seconds };
    viewer.send({ kind: 'press', x: 0, y: 0, seconds });
    viewer.send({ kind: 'move', ...to });
    viewer.send({ kind: 'cancel', ...to });
  } else if (zoom && !event.ctrlKey && !event.metaKey) {
    viewer.send({ kind: 'zoom', x: 0, y: zoom, seconds });
  }
}

function centreOn(viewer: Viewer, point: Point): void {
  const { eye, target } = viewer.camera();
  const moved = (axis: 0 | 1 | 2) => eye[axis] + point[axis] - target[axis];
  viewer.setCamera({ eye: [moved(0), moved(1), moved(2)], target: point });
}

function lookFromAbove(viewer: Viewer): void {
  const { eye, target } = viewer.camera();
  const [x, , z] = target;
  const y = viewer.groundHeight(x, z);
  const bearing = Math.atan2(eye[0] - x, eye[2] - z);
  const back = [Math.sin(bearing) * ABOVE.back, Math.cos(bearing) * ABOVE.back] as const;
  viewer.setCamera({ eye: [x + back[0], y + ABOVE.up, z + back[1]], target: [x, y, z] });
}

export function listenToCamera(viewer: Viewer): void {
  const { canvas } = viewer;
  canvas.addEventListener('keydown', (event) => onKey(viewer, event));
  // There is no page to scroll past, so the wheel need not wait for a click.
  canvas.addEventListener('wheel', () => canvas.focus(), { capture: true, passive: true });
  canvas.addEventListener('dblclick', ({ offsetX: x, offsetY: y }) => {
    const point = viewer.pick({ x, y });
    const { tool, kind } = document.body.dataset;
    if (point && tool === 'look' && kind === 'scene' && viewer.player() === 'none') {
      centreOn(viewer, point);
    }
  });
  byId('above').addEventListener('click', () => lookFromAbove(viewer));
  byId('reframe').addEventListener('click', () => {
    viewer.seek(0);
    viewer.onChange?.();
  });
}
