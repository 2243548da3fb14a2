// Undo and redo.
import type { Settings } from './settings';

const MOST_STEPS = 200;
const MOST_CHARACTERS = 200_000_000; // each step holds its own copy of every image

/** All of one tree, prop, material or landscape. */
export interface Work {
  /** What its files are called, without an ending. */
  name: string;
  /** A Weald file that stands alone, as the engine wrote it. */
  text: string;
  /** For all but a landscape: changes to the scene around it, which its file does not hold. */
  stage: Settings;
}

export class History {
  private readonly past: Work[] = [];
  private future: Work[] = [];

  constructor(public present: Work) {}

  get before(): Work | undefined {
    return this.past.at(-1);
  }

  get after(): Work | undefined {
    return this.future.at(-1);
  }

  push(work: Work): void {
    const { text, stage } = this.present;
    if (work.text !== text || JSON.stringify(work.stage) !== JSON.stringify(stage)) {
      this.past.push(this.present);
      this.future = [];
    }
    this.present = work;
    const size = () => this.past.reduce((total, step) => total + step.text.length, 0);
    while (this.past.length > MOST_STEPS || size() > MOST_CHARACTERS) {
      this.past.shift();
    }
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Work[], to: Work[]): void {
    const next = from.pop();
    if (next) {
      to.push(this.present);
      this.present = next;
    }
  }
}
