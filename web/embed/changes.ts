// What `set` has changed, kept so that a new engine can make the same changes in the same order.

/** Such a value is all that it sets. Any other may add, remove or reset more settings. */
function isPlain(value: unknown): boolean {
  if (Array.isArray(value)) {
    return value.every((each) => typeof each === 'number');
  }
  const isColor = typeof value === 'string' && value.startsWith('#');
  return isColor || typeof value === 'number' || typeof value === 'boolean';
}

function overlap(a: string, b: string): boolean {
  return `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
}

export interface Change {
  path: string;
  /** As for `--set`. */
  assignment: string;
  isPlain: boolean;
}

export function changeOf(path: string, value: unknown): Change {
  return { path, assignment: `${path}=${JSON.stringify(value)}`, isPlain: isPlain(value) };
}

export class Changes {
  private entries: Change[] = [];

  get assignments(): string[] {
    return this.entries.map(({ assignment }) => assignment);
  }

  /** An animation sets one path over and over, so that takes the place of its last value, unless
   * something that was set since could depend on the order. */
  add(change: Change): void {
    const { path } = change;
    const last = this.entries.filter((each) => !each.isPlain || overlap(each.path, path)).at(-1);
    if (last?.path === path && last.isPlain && change.isPlain) {
      last.assignment = change.assignment;
    } else {
      this.entries.push(change);
    }
  }

  clear(): void {
    this.entries = [];
  }
}
