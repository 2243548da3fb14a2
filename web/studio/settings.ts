// Settings as JSON, and the schema that describes them (weald_schema_write in weald.h).
import type { PartKind } from './kinds';

const MOST_NAME_BYTES = 48; // the engine takes 63, and a number may be added

export type Json = null | boolean | number | string | Json[] | Settings;

export interface Settings {
  [key: string]: Json;
}

/** The keys that lead to a setting. A layer's name may hold dots, so they are never joined. */
export type Path = readonly string[];

/** What the nearest other setting called `key` must be, for a setting to act. */
export interface Need {
  key: string;
  oneOf?: string[];
  on?: boolean;
  hint?: string;
}

export interface Param {
  type:
    | ('number' | 'int' | 'bool' | 'choice' | 'color' | 'name' | 'points')
    | ('image' | 'model' | 'table' | 'group' | 'map' | 'source')
    | ('list' | 'values');
  help?: string;
  unit?: string;
  default?: Json;
  min?: number;
  max?: number;
  usual?: [number, number];
  count?: number;
  perLevel?: boolean;
  /** For a source, the built-ins of its kind. */
  choices?: string[];
  /** Of a source. */
  kind?: PartKind;
  main?: boolean;
  needs?: Need;
  settings?: Schema;
}

export type Schema = Record<string, Param>;

export function isSettings(value: unknown): value is Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Null where there is no such setting. */
export function valueAt(root: Json, path: Path): Json {
  return path.reduce(
    (value, key) => (isSettings(value) && Object.hasOwn(value, key) ? (value[key] ?? null) : null),
    root,
  );
}

export function namesAt(root: Json, path: Path): string[] {
  const value = valueAt(root, path);
  return isSettings(value) ? Object.keys(value) : [];
}

/** A change to one setting, as a file would write it. */
export function nest(path: Path, value: Json): Settings {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value) as Settings;
}

export function merge(base: Settings, change: Settings): Settings {
  const merged = Object.entries(change).map(([key, value]): [string, Json] => {
    const old = valueAt(base, [key]);
    return [key, isSettings(old) && isSettings(value) ? merge(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

/** Every setting that passes `test`, through groups but not through maps. */
export function findParams(schema: Schema, test: (param: Param) => boolean): [Path, Param][] {
  return Object.entries(schema).flatMap(([key, param]): [Path, Param][] => {
    if (param.type !== 'group') {
      return test(param) ? [[[key], param]] : [];
    }
    return findParams(param.settings ?? {}, test).map(([path, inner]) => [[key, ...path], inner]);
  });
}

/** The settings that one object holds, and where that object is. */
export interface Scope {
  schema: Schema;
  path: Path;
}

/** The objects that hold a setting, the outermost first. */
export function scopesOf(schema: Schema, path: Path, depth = 0): Scope[] {
  const param = schema[path[depth] ?? ''];
  const next = depth + (param?.type === 'map' ? 2 : 1); // past an entry's name
  const inner = param?.settings && next < path.length ? scopesOf(param.settings, path, next) : [];
  return [{ schema, path: path.slice(0, depth) }, ...inner];
}

/** A map's entry has none, even if it is named after a setting beside the map. */
export function paramAt(schema: Schema, path: Path): Param | undefined {
  const scope = scopesOf(schema, path).at(-1);
  return scope?.path.length === path.length - 1 ? scope.schema[path.at(-1) ?? ''] : undefined;
}

/** ["grass", "tipColor"] is "Grass tip color". */
export function titleOf(keys: Path): string {
  const words = keys
    .join(' ')
    .replaceAll('-', ' ')
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A name for a map's new entry that no other has, from a file's or a built-in's, or else `noun`. */
export function freeName(scene: Settings, map: Path, wanted: string, noun: string): string {
  const taken = [...namesAt(scene, map), 'grass', 'ground', 'player', ''];
  const letters = Array.from(wanted.normalize().replace(/[^\p{L}\p{M}\p{N}_ -]/gu, ''));
  while (new TextEncoder().encode(letters.join('')).length > MOST_NAME_BYTES) {
    letters.pop();
  }
  const stem = letters.join('').trim();
  let name = stem;
  for (let number = 2; taken.includes(name); number++) {
    name = `${stem || noun}-${number}`;
  }
  return name;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 100_000);
}
