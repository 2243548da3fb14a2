// Draws a frame for each of the display's while time runs, and otherwise only when asked.
import { Resolution } from './resolution';

export interface Pace {
  /** Whether time passes. */
  running: boolean;
  /** Whether it may draw fewer pixels to hold the frame rate. */
  scales: boolean;
}

/** Takes the seconds that have passed, and the share of the width and height. False if it fails. */
type Draw = (dt: number, share: number) => boolean;

export class Loop {
  private readonly resolution = new Resolution();
  private pace: Pace = { running: false, scales: true };
  private next: Promise<void> | null = null;
  /** The time of the last frame in ms, if the next follows on from it. */
  private last: number | null = null;

  constructor(private readonly draw: Draw) {}

  setPace(pace: Pace): void {
    this.pace = pace;
    this.redraw();
  }

  /** Asks for a frame, even while time stands still. */
  redraw(): void {
    this.next ??= new Promise((resolve) => requestAnimationFrame((now) => resolve(this.tick(now))));
  }

  /** Waits for the frame that has been asked for, if any. */
  async drawn(): Promise<void> {
    await this.next;
  }

  private tick(now: number): void {
    const { running, scales } = this.pace;
    const elapsed = running ? now - (this.last ?? now) : 0;
    this.next = null;
    this.last = null;
    if (scales && elapsed > 0) {
      this.resolution.count(elapsed);
    }
    if (this.draw(elapsed / 1000, running ? this.resolution.share : 1) && running) {
      this.last = now;
      this.redraw();
    }
  }
}
