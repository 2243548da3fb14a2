// The kinds of source that the studio edits, and how each goes into a landscape.
import { valueAt, type Json, type Settings } from './settings';

/** In the order of weald_kind. */
export const KINDS = ['tree', 'scene', 'prop', 'material'] as const;

export type Kind = (typeof KINDS)[number];

/** What a scene is made from. A map's entry holds one under the name of its kind. */
export type PartKind = Exclude<Kind, 'scene'>;

interface Part {
  /** The built-in scene that shows it alone, as in src/api/kinds.c. */
  stage: string;
  /** The scene's map that takes it. */
  map: string;
  /** The other settings of a new entry: enough for it to be seen. */
  entry: Settings;
  /** The answer that adds a dropped one to the landscape. */
  use: string;
}

export const PARTS: Record<PartKind, Part> = {
  tree: {
    stage: 'grove',
    map: 'layers',
    entry: { density: 0.002 },
    use: 'Plant it in this landscape',
  },
  prop: {
    stage: 'plot',
    map: 'layers',
    entry: { density: 0.3 },
    use: 'Scatter it over this landscape',
  },
  material: {
    stage: 'patch',
    map: 'ground',
    entry: { drift: { cover: 0.3 } },
    use: 'Lay it on this ground',
  },
};

/** The built-in landscape with nothing on it. */
export const EMPTY_SCENE = 'blank';

/** The layer, or the entry of the ground, that a part is in its stage. */
export const SUBJECT = 'subject';

export function byKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as Record<Kind, T>;
}

export function kindOf(text: string): Kind {
  const named = valueAt(JSON.parse(text) as Json, ['kind']);
  return KINDS.find((kind) => kind === named) ?? 'scene';
}
