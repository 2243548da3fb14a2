// Makes a viewer walkable: input goes in, and a frame is drawn for each of the display's, for as
// long as anyone can see it.
import { Controls } from './controls';
import { followGamepad } from './gamepad';
import { listenToKeys } from './keys';
import { listenToPointer } from './pointer';
import { Resolution } from './resolution';
import { showSticks } from './sticks';
import type { Viewer } from './viewer';

const MIN_ON_SCREEN = 0.15; // of the canvas

export interface LoopOptions {
  /** Whether it may draw fewer pixels to hold the frame rate. */
  scales: boolean;
  afterFrame(): void;
  /** It draws no more until the viewer changes. */
  onError(error: unknown): void;
}

export class Loop {
  private readonly resolution = new Resolution();
  private readonly readGamepad: () => void;
  private readonly fitSticks: () => void;
  private isPaused = false;
  private onScreen = false;
  private request = 0;
  /** The time of the last frame in ms, if the next follows on from it. */
  private last: number | null = null;

  /** Runs until `signal` aborts. */
  constructor(
    private readonly viewer: Viewer,
    private readonly options: LoopOptions,
    private readonly signal: AbortSignal,
  ) {
    const controls = new Controls(viewer);
    listenToPointer(viewer, signal);
    listenToKeys(viewer.canvas, controls, signal);
    this.readGamepad = followGamepad(viewer.canvas, controls);
    this.fitSticks = showSticks(viewer, controls, signal);
    this.watchPage();
  }

  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.redraw();
  }

  /** Asks for a frame, even while it is paused. */
  redraw(): void {
    this.request ||= requestAnimationFrame((now) => this.tick(now));
  }

  private watchPage(): void {
    const { signal } = this;
    const onView = (entries: IntersectionObserverEntry[]) => {
      this.onScreen = (entries.at(-1)?.intersectionRatio ?? 0) >= MIN_ON_SCREEN;
      this.redraw();
    };
    const observers = [
      new IntersectionObserver(onView, { threshold: MIN_ON_SCREEN }),
      new ResizeObserver(() => this.redraw()),
    ];
    for (const observer of observers) {
      observer.observe(this.viewer.canvas);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    document.addEventListener('visibilitychange', () => this.redraw(), { signal });
  }

  private tick(now: number): void {
    const running = !this.isPaused && this.onScreen && !document.hidden;
    const elapsed = running ? now - (this.last ?? now) : 0;
    this.request = 0;
    this.last = null;
    if (this.signal.aborted || !this.viewer.canDraw) {
      return;
    }
    try {
      this.draw(elapsed, running);
    } catch (error) {
      // A context that is lost in the middle of a frame will be back.
      return this.viewer.canDraw ? this.options.onError(error) : undefined;
    }
    if (running) {
      this.last = now;
      this.redraw();
    }
    this.options.afterFrame();
  }

  private draw(elapsed: number, running: boolean): void {
    if (this.options.scales && elapsed > 0) {
      this.resolution.count(elapsed);
    }
    this.viewer.resolution = running ? this.resolution.share : 1;
    this.readGamepad();
    this.viewer.frame(elapsed / 1000);
    this.fitSticks();
  }
}

/** The time of the display's next frame, in ms. None comes while the tab is hidden. */
export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}
