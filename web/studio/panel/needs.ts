// Whether a setting can act, by the `needs` of the schema, as src/settings/idle.c judges it.
import { paramAt, scopesOf, titleOf, type Json, type Need, type Param } from '../settings';
import type { Path, Schema } from '../settings';

/** Read access to a work's settings. */
export interface Reader {
  schema(): Schema;
  get(path: Path): Json;
}

function findCause(schema: Schema, path: Path, key: string): [Path, Param] | undefined {
  const own = paramAt(schema, path);
  const scope = scopesOf(schema, path)
    .reverse()
    .find((each) => each.schema[key] && each.schema[key] !== own);
  const param = scope?.schema[key];
  return param && [[...scope.path, key], param];
}

function isMet(need: Need, cause: Param, value: Json): boolean {
  if (need.oneOf) {
    return need.oneOf.some((choice) => choice === value);
  }
  const isOn = value !== null && value !== false && (value !== 0 || cause.default === null);
  return isOn === need.on;
}

function condition(need: Need, cause: Param): string {
  if (need.oneOf) {
    return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(need.oneOf);
  }
  if (cause.type === 'bool') {
    return need.on ? 'on' : 'off';
  }
  if (cause.default === null || cause.settings) {
    return need.on ? 'set' : 'not set';
  }
  return need.on ? 'above 0' : '0';
}

/** Why a setting cannot act as things are, or "" if it can. What holds it is not looked at. */
function idleReason(reader: Reader, path: Path): string {
  const schema = reader.schema();
  const need = paramAt(schema, path)?.needs;
  // Giving such a setting a file is what makes the choice that it needs.
  const chooses = need?.oneOf?.length === 1 && need.oneOf[0] === path.at(-1);
  const found = need && findCause(schema, path, need.key);
  if (!found || (chooses && !paramAt(schema, path)?.settings)) {
    return '';
  }
  const [causePath, cause] = found;
  if (isMet(need, cause, reader.get(causePath))) {
    return '';
  }
  const isBeside = causePath.length === path.length;
  const name = titleOf(isBeside ? [need.key] : causePath.slice(-2));
  return `Acts only when ${name} is ${condition(need, cause)}.`;
}

/** The same for the setting or any of the groups around it. */
export function idleReasonWithin(reader: Reader, path: Path): string {
  return path.map((_, depth) => idleReason(reader, path.slice(0, depth + 1))).find(Boolean) ?? '';
}

/** Whether it belongs to another kind of growth altogether, and so is not worth showing. */
export function isForOtherGrowth(reader: Reader, path: Path): boolean {
  return path.some((_, depth) => {
    const holder = path.slice(0, depth + 1);
    const need = paramAt(reader.schema(), holder)?.needs;
    return need?.key === 'growth' && idleReason(reader, holder) !== '';
  });
}
