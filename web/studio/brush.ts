// Drags on the ground, as strokes on a mask.
import type { Pixel, Point } from '../engine/types';
import { byId } from './dom';
import type { Editor } from './editor';
import { complain } from './messages';

const RING_POINTS = 32;
const STEP = 0.4; // share of the radius that the pointer moves before more is painted
const ORIGIN: Point = [0, 0, 0];

export class Brush {
  private last: Point | null = null;
  private pressed = false;

  constructor(private readonly editor: Editor) {}

  private get radius(): number {
    return byId<HTMLInputElement>('brush-size').valueAsNumber / 2;
  }

  press(pixel: Pixel): void {
    this.pressed = true;
    this.last = null;
    this.move(pixel);
  }

  move(pixel: Pixel): void {
    const point = this.editor.engine.viewer.pick(pixel);
    const from = this.last ?? point;
    this.showRing(point);
    if (!this.pressed || !point || !from) {
      this.last = null;
    } else if (!this.last || this.isStep(from, point)) {
      this.last = point;
      this.paint(from, point, this.radius);
    }
  }

  release(): void {
    if (this.pressed) {
      this.pressed = false;
      this.editor.commit();
    }
  }

  fill(): void {
    this.paint(ORIGIN, ORIGIN, Infinity);
    this.editor.commit();
  }

  /** Null hides it. */
  showRing(middle: Point | null): void {
    const { viewer } = this.editor.engine;
    const corners = Array.from({ length: middle ? RING_POINTS : 0 }, (_, index) => {
      const angle = (2 * Math.PI * index) / RING_POINTS;
      const x = (middle?.[0] ?? 0) + this.radius * Math.sin(angle);
      const z = (middle?.[2] ?? 0) + this.radius * Math.cos(angle);
      const pixel = viewer.project([x, viewer.groundHeight(x, z), z]);
      return pixel ? `${pixel.x},${pixel.y}` : '';
    });
    byId('ring').setAttribute('points', corners.join(' '));
  }

  private isStep(from: Point, to: Point): boolean {
    return Math.hypot(to[0] - from[0], to[2] - from[2]) >= STEP * this.radius;
  }

  private paint(from: Point, to: Point, radius: number): void {
    const layer = byId<HTMLSelectElement>('brush-layer').value;
    const level = Number(byId<HTMLSelectElement>('brush-level').value);
    try {
      this.editor.engine.paint(layer, { from, to, radius, level });
    } catch (error) {
      complain(error);
      this.release();
    }
  }
}
