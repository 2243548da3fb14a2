// Drags on the ground, as strokes on a mask.
import type { Pixel, Point } from '../engine/types';
import { byId } from './dom';
import type { Editor } from './editor';
import { busy, ignore } from './jobs';

const STEP = 0.4; // share of the radius that the pointer moves before more is painted
const ORIGIN: Point = [0, 0, 0];

export class Brush {
  private last: Point | null = null;
  private pressed = false;
  /** Where the pointer has been, that no job has begun to paint. */
  private waiting: Pixel[] | null = null;
  private showsRing = false;

  constructor(private readonly editor: Editor) {}

  private get radius(): number {
    return byId<HTMLInputElement>('brush-size').valueAsNumber / 2;
  }

  press(pixel: Pixel): void {
    this.pressed = true;
    void busy('Painting…', () => (this.last = null));
    this.move(pixel);
  }

  move(pixel: Pixel): void {
    this.showRing(pixel).catch(ignore);
    if (this.pressed) {
      (this.waiting ?? this.queueStroke()).push(pixel);
    }
  }

  release(): void {
    if (this.pressed) {
      this.pressed = false;
      this.waiting = null;
      void busy('Painting…', () => this.editor.commit());
    }
  }

  async fill(): Promise<void> {
    await this.paint(ORIGIN, ORIGIN, Infinity);
    await this.editor.commit();
  }

  hideRing(): void {
    this.showsRing = false;
    byId('ring').setAttribute('points', '');
  }

  private async showRing(pixel: Pixel): Promise<void> {
    this.showsRing = true;
    const corners = await this.editor.engine.ring(pixel, this.radius);
    if (this.showsRing) {
      byId('ring').setAttribute('points', corners.map(({ x, y }) => `${x},${y}`).join(' '));
    }
  }

  private queueStroke(): Pixel[] {
    const pixels: Pixel[] = (this.waiting = []);
    void busy('Painting…', async () => {
      this.waiting = this.waiting === pixels ? null : this.waiting;
      for (const pixel of pixels) {
        await this.paintTo(await this.editor.engine.pick(pixel));
      }
    });
    return pixels;
  }

  private async paintTo(point: Point | null): Promise<void> {
    const from = this.last;
    if (!point) {
      this.last = null;
    } else if (!from || this.isStep(from, point)) {
      this.last = point;
      await this.paint(from ?? point, point, this.radius);
    }
  }

  private isStep(from: Point, to: Point): boolean {
    return Math.hypot(to[0] - from[0], to[2] - from[2]) >= STEP * this.radius;
  }

  private paint(from: Point, to: Point, radius: number): Promise<void> {
    const layer = byId<HTMLSelectElement>('brush-layer').value;
    const level = Number(byId<HTMLSelectElement>('brush-level').value);
    return this.editor.engine.paint(layer, { from, to, radius, level });
  }
}
