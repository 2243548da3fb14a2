// The mouse, the wheel and fingers, as the engine's events.
import type { ViewerEvent } from '../engine/events';
import type { Pixel } from '../engine/types';

// What browsers count for one notch of a wheel, by deltaMode: pixels, lines and pages.
const WHEEL_NOTCH = [100, 3, 1];
const NOTCHES_PER_DOUBLING = 6; // of the gap between two fingers
const SCROLL_SLACK = 8; // pixels sideways that a finger may stray as it starts to scroll

/** What input needs of a display. */
export interface Input {
  surface: HTMLElement;
  send(event: ViewerEvent): void;
  focus(): void;
}

/** One pointer clicks or orbits. A second one turns the press into a pinch, until all lift. */
class Gesture {
  private readonly pointers = new Map<number, Pixel>();
  private pinching = false;
  private secondary = false;
  /** Where a finger came down, for as long as it may yet be scrolling the page. */
  private undecided: Pixel | null = null;

  constructor(private readonly input: Input) {}

  press(event: PointerEvent): void {
    this.pointers.set(event.pointerId, pixelOf(event));
    if (this.pointers.size === 1) {
      this.pinching = false;
      this.secondary = event.button !== 0;
      const mayScroll = getComputedStyle(event.target as Element).touchAction !== 'none';
      this.undecided = mayScroll && event.pointerType === 'touch' ? pixelOf(event) : null;
      this.send('press', event);
    } else if (!this.pinching) {
      this.pinching = true;
      this.send('cancel', event);
    }
  }

  move(event: PointerEvent): void {
    if (!this.pointers.has(event.pointerId)) {
      return;
    }
    const before = this.gap();
    this.pointers.set(event.pointerId, pixelOf(event));
    const after = this.gap();
    if (!this.pinching) {
      this.drag(event);
    } else if (before > 0 && after > 0) {
      zoom(this.input, Math.log2(before / after) * NOTCHES_PER_DOUBLING, event);
    }
  }

  end(kind: 'release' | 'cancel', event: PointerEvent): void {
    if (this.pointers.delete(event.pointerId) && !this.pinching) {
      this.send(kind, event);
    }
  }

  /** The browser sends a move or two before it takes a finger away to scroll. */
  private drag(event: PointerEvent): void {
    const from = this.undecided;
    const { x, y } = pixelOf(event);
    if (!from || Math.abs(x - from.x) > Math.max(Math.abs(y - from.y), SCROLL_SLACK)) {
      this.undecided = null;
      this.send('move', event);
    }
  }

  /** Between the first two pointers, or 0. */
  private gap(): number {
    const [a, b] = this.pointers.values();
    return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
  }

  private send(kind: ViewerEvent['kind'], event: PointerEvent): void {
    const seconds = event.timeStamp / 1000;
    this.input.send({ kind, ...pixelOf(event), seconds, secondary: this.secondary });
  }
}

/** Where it is in the element that it happened on. */
export function pixelOf(event: MouseEvent): Pixel {
  return { x: event.offsetX, y: event.offsetY };
}

function zoom(input: Input, notches: number, event: Event): void {
  input.send({ kind: 'zoom', x: 0, y: notches, seconds: event.timeStamp / 1000 });
}

export function listenToPointer(input: Input): void {
  const { surface } = input;
  const gesture = new Gesture(input);
  const onPress = (event: PointerEvent) => {
    surface.setPointerCapture(event.pointerId); // a drag may leave the canvas
    if (event.pointerType !== 'touch') {
      input.focus();
    }
    gesture.press(event);
  };
  const onWheel = (event: WheelEvent) => {
    if (!surface.matches(':focus-within')) {
      return; // the page scrolls past
    }
    event.preventDefault();
    zoom(input, event.deltaY / (WHEEL_NOTCH[event.deltaMode] ?? 1), event);
  };
  surface.addEventListener('pointerdown', onPress);
  surface.addEventListener('pointermove', (event) => gesture.move(event));
  surface.addEventListener('pointerup', (event) => gesture.end('release', event));
  surface.addEventListener('pointercancel', (event) => gesture.end('cancel', event));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener('wheel', onWheel, { passive: false });
}
