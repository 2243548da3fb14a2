// Shares the view's pointer between the camera and the tool.
import type { Display } from '../../display/display';
import { pixelOf } from '../../display/pointer';
import type { Pixel } from '../../engine/types';
import type { Engine } from '../engine';
import { ignore } from '../jobs';
import { distance, type Drag, type Tool } from './tool';

/** In pixels: how far a click may stray, and how near a handle a press must be. */
const MOUSE = { slack: 6, reach: 12 };
const FINGER = { slack: 12, reach: 24 };
const DOUBLE_CLICK_MS = 500;
const MIDDLE_BUTTON = 1;

/** A press that has not moved, and so may yet be a click. */
interface Press {
  pixel: Pixel;
  time: number;
}

export class Presses {
  /** Where it is over the view, or null. */
  pointer: Pixel | null = null;
  private press: Press | null = null;
  private lastClick: Press | null = null;
  private drag: Drag | null = null;

  constructor(
    private readonly display: Display<Engine>,
    private readonly tool: () => Tool,
    private readonly onMove: () => void,
  ) {
    const { element, surface } = display;
    // The camera hears of every press first, so that it can make a pinch of two.
    surface.addEventListener('pointerdown', (event) => this.down(event));
    surface.addEventListener('pointermove', (event) => event.isPrimary && this.move(event));
    surface.addEventListener('pointercancel', () => this.cancel());
    surface.addEventListener('pointerleave', () => this.hover(null));
    // But it must not take the tool's click for one that sends the player.
    element.addEventListener('pointerup', (event) => event.isPrimary && this.up(event), {
      capture: true,
    });
  }

  /** Returns whether there was a drag to take back. */
  cancel(): boolean {
    const { drag } = this;
    this.press = this.drag = null;
    drag?.cancel();
    return drag !== null;
  }

  private down(event: PointerEvent): void {
    const pixel = pixelOf(event);
    this.cancel();
    this.hover(event.isPrimary ? pixel : null);
    if (event.button === MIDDLE_BUTTON || (event.button === 0 && event.shiftKey)) {
      this.drag = this.pan(pixel);
    } else if (event.isPrimary && event.button === 0) {
      this.drag = this.tool().grab?.(pixel, sizesFor(event).reach) ?? null;
      this.press = this.drag ? null : { pixel, time: event.timeStamp };
    }
    if (this.drag) {
      this.takeFromCamera(event);
    }
  }

  private move(event: PointerEvent): void {
    const pixel = pixelOf(event);
    if (this.press && distance(pixel, this.press.pixel) > sizesFor(event).slack) {
      this.press = null;
    }
    this.drag?.move(pixel);
    this.hover(this.drag || event.buttons === 0 ? pixel : null);
  }

  private up(event: PointerEvent): void {
    const { press, drag, lastClick } = this;
    this.press = this.drag = null;
    drag?.end();
    if (!press || !this.tool().click) {
      return;
    }
    this.takeFromCamera(event);
    this.lastClick = press;
    const isDouble =
      lastClick &&
      press.time - lastClick.time < DOUBLE_CLICK_MS &&
      distance(press.pixel, lastClick.pixel) <= sizesFor(event).slack;
    if (!isDouble) {
      this.tool().click?.(press.pixel);
    }
  }

  private hover(pixel: Pixel | null): void {
    this.pointer = pixel;
    this.onMove();
  }

  private takeFromCamera(event: PointerEvent): void {
    this.display.send({ kind: 'cancel', ...pixelOf(event), seconds: event.timeStamp / 1000 });
  }

  private pan(last: Pixel): Drag {
    const move = (pixel: Pixel) => {
      this.display.engine.pan(last, pixel).catch(ignore);
      last = pixel;
    };
    return { move, end: ignore, cancel: ignore };
  }
}

function sizesFor({ pointerType }: PointerEvent): typeof MOUSE {
  return pointerType === 'touch' ? FINGER : MOUSE;
}
