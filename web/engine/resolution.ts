// Chooses the share of the canvas's pixels to draw, from how long frames take.

const STEP = 0.85; // of the width and height, for each level
const LOWEST_LEVEL = 5;
const WINDOW = 600; // ms of frames that are judged together
const MIN_FRAMES = 5;
const SLOW = 22; // ms a frame: below 45 a second
const FAST = 17.5; // keeping up with 60 a second
const GAIN = 0.9; // the lowest level must be this much quicker than the full size, or it is no help
const FIRST_PATIENCE = 4; // fast windows before it tries a sharper level

export class Resolution {
  private level = 0;
  private frames: number[] = [];
  private fastWindows = 0;
  private patience = FIRST_PATIENCE;
  private sharpened = false;
  private fullSizeTime = 0;
  /** Frames that come no quicker when they are smaller, as on a display held to 30 a second. */
  private unavoidable = 0;

  get share(): number {
    return STEP ** this.level;
  }

  /** Takes the ms between two frames. */
  count(time: number): void {
    this.frames.push(time);
    if (this.frames.length >= MIN_FRAMES && this.frames.reduce((a, b) => a + b) >= WINDOW) {
      // The median passes over a pause for growing or for another tab.
      const sorted = this.frames.sort((a, b) => a - b);
      this.frames = [];
      this.judge(sorted[sorted.length >> 1] ?? 0);
    }
  }

  private judge(time: number): void {
    if (this.level === 0) {
      this.fullSizeTime = time;
    }
    this.fastWindows = time <= FAST ? this.fastWindows + 1 : 0;
    if (time > Math.max(SLOW, this.unavoidable)) {
      this.blur(time);
    } else if (this.level > 0 && this.fastWindows >= this.patience) {
      this.level--;
      this.fastWindows = 0;
      this.sharpened = true;
    } else if (this.sharpened && this.fastWindows >= FIRST_PATIENCE - 1) {
      this.sharpened = false; // the sharper level has held
      this.patience = FIRST_PATIENCE;
    }
  }

  private blur(time: number): void {
    if (this.sharpened) {
      this.patience *= 2; // or it would flicker between two levels
      this.sharpened = false;
    }
    if (this.level < LOWEST_LEVEL) {
      this.level++;
    } else if (time > GAIN * this.fullSizeTime && GAIN * time < this.fullSizeTime) {
      this.unavoidable = time / GAIN;
      this.level = 0;
    }
  }
}
