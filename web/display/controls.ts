// What the keys, a gamepad and the sticks on the screen hold, added up.
import type { Input } from './pointer';

/** Each is -1 to 1. */
export type Held = Partial<
  Record<'right' | 'forward' | 'climb' | 'boost' | 'lookRight' | 'lookUp', number>
>;

export class Controls {
  private readonly held = new Map<string, Held>();

  constructor(private readonly input: Input) {}

  /** Replaces what one device holds. */
  hold(device: string, held: Held): void {
    this.held.set(device, held);
    const sum = (axis: keyof Held) =>
      [...this.held.values()].reduce((total, each) => total + (each[axis] ?? 0), 0);
    const seconds = performance.now() / 1000;
    this.input.send({ kind: 'steer', x: sum('right'), y: sum('forward'), seconds });
    this.input.send({ kind: 'lift', x: sum('boost'), y: sum('climb'), seconds });
    this.input.send({ kind: 'look', x: sum('lookRight'), y: sum('lookUp'), seconds });
  }

  /** Between flying and walking. */
  swap(): void {
    this.input.send({ kind: 'swap', x: 0, y: 0, seconds: performance.now() / 1000 });
  }
}
