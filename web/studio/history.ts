// A work, and its steps to undo and redo.
import type { Source } from '../engine/viewer';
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

/** Changes keep a work's identity. A link, a file or a preset starts a new one. */
export interface KeptWork extends Work {
  id: string;
}

/** What the engine reads a work from. */
export function fileOf({ name, text }: Work): Source {
  return { name: `${name}.json`, text };
}

export function identify(work: Work): KeptWork {
  return { ...work, id: crypto.getRandomValues(new Uint32Array(4)).join('-') };
}

export function isSameWork(work: Work, other: Work | undefined): boolean {
  return work.text === other?.text && JSON.stringify(work.stage) === JSON.stringify(other.stage);
}

export class History {
  private past: KeptWork[] = [];
  private future: KeptWork[] = [];

  constructor(public present: KeptWork) {}

  get before(): KeptWork | undefined {
    return this.past.at(-1);
  }

  get after(): KeptWork | undefined {
    return this.future.at(-1);
  }

  push(work: KeptWork): void {
    if (!isSameWork(work, this.present)) {
      this.past.push(this.present);
      this.future = [];
    }
    this.present = work;
    const size = () => this.past.reduce((total, step) => total + step.text.length, 0);
    while (this.past.length > MOST_STEPS || size() > MOST_CHARACTERS) {
      this.past.shift();
    }
  }

  rename(id: string, name: string): void {
    const renamed = (step: KeptWork) => (step.id === id ? { ...step, name } : step);
    this.past = this.past.map(renamed);
    this.future = this.future.map(renamed);
    this.present = renamed(this.present);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: KeptWork[], to: KeptWork[]): void {
    const next = from.pop();
    if (next) {
      to.push(this.present);
      this.present = next;
    }
  }
}
