// What a tool is, and what all of them share.
import type { Pixel } from '../../engine/types';
import type { Editor } from '../editor';
import { busy } from '../jobs';
import type { Figure } from './overlay';

const SLACK = 4; // pixels that a press moves before what it holds does

/** One press that a tool has taken from the camera. It gets either `end` or `cancel`. */
export interface Drag {
  move(pixel: Pixel): void;
  end(): void;
  /** Takes back what it has done, as when a second finger makes a pinch of it. */
  cancel(): void;
}

export interface Tool {
  /** Gives a drag to take the press, or null to leave it to the camera. `reach` is in pixels. */
  grab?(pixel: Pixel, reach: number): Drag | null;
  /** A press that it left, and that did not move. */
  click?(pixel: Pixel): void;
  /** What to show over the view. `pointer` is null while that is elsewhere. */
  figures?(pointer: Pixel | null): Promise<Figure[]>;
  /** Follows the work, after each change to it. */
  refresh?(): void;
  /** For the Delete key. */
  remove?(): void;
  /** Lets go of whatever is selected. */
  deselect?(): void;
}

/** Asks for the figures to be drawn again. */
export type Redraw = () => void;

export function distance(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Tells a drag from a press that only trembles. Once it has left `start`, it is a drag for good. */
export class Slack {
  isPassed = false;

  constructor(private readonly start: Pixel) {}

  /** Takes the pointer's new place, and gives `isPassed`. */
  follow(pixel: Pixel): boolean {
    this.isPassed ||= distance(pixel, this.start) > SLACK;
    return this.isPassed;
  }
}

/**
 * The steps of one edit that takes a while, as jobs. Input that comes while the engine is busy is
 * gathered for the next step. The whole edit is one step to undo.
 */
export class Steps<Input> {
  private waiting: Input[] | null = null;
  private hasBegun = false;
  private isStopped = false;
  private refusal: Error | null = null;

  constructor(
    private readonly editor: Editor,
    private readonly what: string,
    private readonly step: (inputs: Input[]) => Promise<void>,
  ) {}

  /** With no input, it only makes sure that a step is to come. */
  add(...inputs: Input[]): void {
    if (!this.isStopped) {
      (this.waiting ?? this.queueStep()).push(...inputs);
    }
  }

  /** What has been shown is kept, even if a later step was refused. */
  commit(): void {
    this.afterSteps(() => this.editor.endDrag());
  }

  cancel(): void {
    const { editor } = this;
    this.isStopped = true;
    this.afterSteps(async () => {
      await Promise.all([
        editor.engine.setDragging(false),
        editor.engine.update(editor.sourceOf(editor.work)),
      ]);
    });
  }

  private afterSteps(job: () => Promise<void>): void {
    const refusal = this.refusal;
    void busy(this.what, async () => {
      if (this.hasBegun) {
        await job();
      }
      if (refusal) {
        throw refusal; // queuing this job took its message away
      }
    });
  }

  private queueStep(): Input[] {
    const inputs: Input[] = (this.waiting = []);
    void busy(this.what, async (signal) => {
      this.waiting = null;
      if (this.isStopped) {
        return;
      }
      this.hasBegun = true;
      try {
        await Promise.all([this.editor.engine.setDragging(true), this.step(inputs)]);
        await this.editor.engine.drawn();
      } catch (error) {
        this.isStopped = true;
        this.refusal = signal.aborted ? null : (error as Error);
        throw error;
      }
    });
    return inputs;
  }
}
