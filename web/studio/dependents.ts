// Puts right what depends on a change: what names an entry that has gone, and what only made sense
// with a setting that is now different. Each rule looks at the settings after the change.
import { isSettings, merge, namesAt, nest, valueAt } from './settings';
import type { Json, Path, Schema, Settings } from './settings';

const USUAL_TREE_HEIGHT = 15; // m, for a view that was measured in a tree of unknown size
const ISLAND_WIDTH = 600; // m
const NO_LAYER = ['', 'ground', 'player'];

interface Repair {
  path: Path;
  value: Json;
  /** A sentence for the user, where the repair is not obvious. */
  told?: string;
}

interface Edit {
  schema: Schema;
  before: Settings;
  change: Settings;
  after: Settings;
}

type Rule = (edit: Edit) => Repair[];

/** A map's entries, without those that a change removes. */
function entriesAt(root: Json, map: Path): [Path, Settings][] {
  return namesAt(root, map).flatMap((name): [Path, Settings][] => {
    const entry = valueAt(root, [...map, name]);
    return isSettings(entry) ? [[[...map, name], entry]] : [];
  });
}

function isGiven({ change }: Edit, path: Path): boolean {
  return namesAt(change, path.slice(0, -1)).includes(path.at(-1) ?? '');
}

function isGone({ before, after }: Edit, path: Path): boolean {
  return valueAt(before, path) !== null && valueAt(after, path) === null;
}

/** A view or a tour's key that is measured from a layer's first plant stays about where it was. */
function withoutSubject({ before, after }: Edit, camera: Settings): Settings {
  const name = typeof camera.subject === 'string' ? camera.subject : '';
  const placesIn = (root: Settings) => (valueAt(root, ['layers', name, 'at']) ?? []) as Json[];
  const [first] = placesIn(before);
  if (NO_LAYER.includes(name) || !first || placesIn(after).length > 0) {
    return camera;
  }
  const [x, z] = (isSettings(first) ? [first.x, first.z] : first) as [number, number];
  const heights = [[], ['tree'], ['prop']].map((holder) =>
    valueAt(before, ['layers', name, ...holder, 'height']),
  );
  const size = Number(valueAt(first, ['height']) ?? heights.find(Boolean) ?? USUAL_TREE_HEIGHT);
  const moved = (point: Json = null) =>
    Array.isArray(point) ? [x, 0, z].map((foot, axis) => foot + size * Number(point[axis])) : null;
  return { ...camera, subject: 'ground', eye: moved(camera.eye), target: moved(camera.target) };
}

const viewsOfLayers: Rule = (edit) =>
  entriesAt(edit.after, ['views']).flatMap(([path, view]) => {
    const value = withoutSubject(edit, view);
    const told = `The view ${path.at(-1)} stays where it was.`;
    return value === view ? [] : [{ path, value, told }];
  });

const fallingLeaves: Rule = (edit) => {
  const { after } = edit;
  const path = ['life', 'leavesFrom'];
  const name = valueAt(after, path) as string | null;
  const isLost = name && valueAt(after, ['layers', name, 'tree']) === null;
  return isLost && !isGiven(edit, path) ? [{ path, value: '' }] : [];
};

function repairKey(edit: Edit, key: Settings): Settings {
  const viewPath = ['views', key.view as string];
  const view = valueAt(edit.before, viewPath);
  let camera = key;
  if (isSettings(view) && isGone(edit, viewPath)) {
    const hasOwn = key.eye !== null || key.target !== null;
    camera = { ...key, ...(hasOwn ? {} : view), view: '', fov: key.fov ?? view.fov ?? null };
  }
  const isKept = ([path]: [string, Json]) => {
    const keys = path.split('.');
    return keys.slice(1).every((_, depth) => !isGone(edit, keys.slice(0, depth + 1)));
  };
  const set = Object.fromEntries(Object.entries(key.set ?? {}).filter(isKept));
  return { ...withoutSubject(edit, camera), set };
}

const tourKeys: Rule = (edit) =>
  entriesAt(edit.after, ['tours']).flatMap(([tour, { keys }]) => {
    const path = [...tour, 'keys'];
    const value = Array.isArray(keys) && keys.map((key) => repairKey(edit, key as Settings));
    const isSame = !value || isGiven(edit, path) || JSON.stringify(value) === JSON.stringify(keys);
    return isSame ? [] : [{ path, value }];
  });

/** Flat ground lies at 0, where a lake that was among the old heights would drown all of it. */
const groundFile: Rule = (edit) => {
  const path = ['terrain', 'kind'];
  const lakes = ['terrain', 'lakes'];
  const kind = valueAt(edit.after, path);
  if (typeof kind !== 'string' || !isGone(edit, ['terrain', kind])) {
    return [];
  }
  const isDrowned = Number(valueAt(edit.after, lakes) ?? -Infinity) >= 0;
  return [
    { path, value: 'flat', told: 'The ground is flat now.' },
    ...(isDrowned ? [{ path: lakes, value: null }] : []),
  ];
};

/** An island needs an edge and a sea. Whichever was asked for last wins. */
const island: Rule = (edit) => {
  const path = ['terrain', 'island', 'enabled'];
  const isEndless = valueAt(edit.after, ['terrain', 'size']) === 0;
  const isDry = valueAt(edit.after, ['terrain', 'lakes']) === null;
  if (valueAt(edit.after, path) !== true || !(isEndless || isDry)) {
    return [];
  }
  if (!isGiven(edit, path)) {
    return [{ path, value: false, told: 'It is no longer an island.' }];
  }
  return [
    ...(isEndless ? [{ path: ['terrain', 'size'], value: ISLAND_WIDTH }] : []),
    ...(isDry ? [{ path: ['terrain', 'lakes'], value: 0 }] : []),
  ];
};

/** A layer is of one thing, and some of its settings are only for one kind of thing. */
const layerContents: Rule = (edit) =>
  entriesAt(edit.change, ['layers']).flatMap(([path, given]): Repair[] => {
    const things = ['tree', 'prop', 'model'];
    const layer = valueAt(edit.after, path) as Settings;
    const thing = things.find((each) => given[each]) ?? things.find((each) => layer[each]);
    if (!thing) {
      return [{ path, value: null, told: `The layer ${path.at(-1)} was empty, and has gone.` }];
    }
    const isEzTree = JSON.stringify(valueAt(layer, ['tree', 'growth'])).includes('ez-tree');
    const unused: Settings = {
      ...Object.fromEntries(things.filter((each) => each !== thing).map((each) => [each, null])),
      ...(thing === 'prop' ? {} : { color: null }),
      ...(thing === 'model' ? {} : { bend: 0 }),
      ...(thing === 'tree' && !isEzTree ? {} : { dead: 0, saplings: 0 }),
    };
    return Object.entries(unused)
      .filter(([key]) => layer[key] && !given[key])
      .map(([key, value]) => ({ path: [...path, key], value }));
  });

const groundContents: Rule = (edit) =>
  entriesAt(edit.change, ['ground']).flatMap(([path]): Repair[] => {
    if (!isGone(edit, [...path, 'image'])) {
      return [];
    }
    const told = `The ground's ${path.at(-1)} was empty, and has gone.`;
    return valueAt(edit.after, [...path, 'material'])
      ? [{ path: [...path, 'normalImage'], value: null }]
      : [{ path, value: null, told }];
  });

/** Where one end of a layer's or a material's range passes the other, it takes that one along. */
const ranges: Rule = ({ schema, before, change }) =>
  ['layers', 'ground'].flatMap((map) =>
    entriesAt(change, [map]).flatMap(([entry, given]) =>
      Object.entries(given).flatMap(([key, value]): Repair[] => {
        const isRange = schema[map]?.settings?.[key]?.count === 2 && Array.isArray(value);
        const [low = 0, high = 0] = (isRange ? value : []) as number[];
        const path = [...entry, key];
        const moved = low === (valueAt(before, path) as number[] | null)?.[0] ? high : low;
        return low > high ? [{ path, value: [moved, moved] }] : [];
      }),
    ),
  );

/** The work itself, and the trees or props of its layers. */
function holdersOf({ change }: Edit, kind: string): Path[] {
  return [[], ...entriesAt(change, ['layers']).map(([layer]) => [...layer, kind])];
}

const leafCutouts: Rule = (edit) =>
  holdersOf(edit, 'tree')
    .filter((tree) => valueAt(edit.after, [...tree, 'leaves', 'opacityImage']) !== null)
    .filter((tree) => isGone(edit, [...tree, 'leaves', 'image']))
    .map((tree) => ({ path: [...tree, 'leaves', 'opacityImage'], value: null }));

/** What grew on a part that is removed grows on what that part grew on. */
const carriedParts: Rule = (edit) =>
  holdersOf(edit, 'prop').flatMap((prop) =>
    entriesAt(edit.after, [...prop, 'parts']).flatMap(([path, { on }]) => {
      const carrier = [...prop, 'parts', on as string];
      const value = valueAt(edit.before, [...carrier, 'on']);
      return isGone(edit, carrier) ? [{ path: [...path, 'on'], value }] : [];
    }),
  );

/** Those that remove something come before those that follow a removal. */
const RULES = [
  groundFile,
  island,
  layerContents,
  groundContents,
  ranges,
  leafCutouts,
  carriedParts,
  viewsOfLayers,
  fallingLeaves,
  tourKeys,
];

/** A change with what depends on it, and sentences that tell the user of the less obvious. */
export function withDependents(schema: Schema, before: Settings, wanted: Settings) {
  let change = wanted;
  const told: string[] = [];
  for (const rule of RULES) {
    for (const repair of rule({ schema, before, change, after: merge(before, change) })) {
      change = merge(change, nest(repair.path, repair.value));
      told.push(...(repair.told ? [repair.told] : []));
    }
  }
  return { change, told };
}
