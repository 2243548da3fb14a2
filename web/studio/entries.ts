// Adds entries to maps, such as a landscape's layers or a prop's parts, and picks their sources.
import { ask, type Answer } from './dom';
import type { Editor } from './editor';
import { PARTS, type PartKind } from './kinds';
import { busy } from './jobs';
import { freeName, nest, titleOf } from './settings';
import type { Json, Param, Path, Settings } from './settings';

/** A source, as the setting of its kind would take it. */
interface Choice {
  kind: PartKind;
  name: string;
  source: Json;
}

/** Where a new path or river runs, until its places are typed. */
const FIRST_CURVE = [
  [-30, -20],
  [0, -8],
  [30, -14],
];

/** What one entry of a map is called. Every map but the ground has a plural for its key. */
export function entryNoun(map: Path): string {
  const key = map.at(-1) ?? '';
  return key === PARTS.material.map ? 'material' : key.replace(/s$/, '');
}

export async function addEntry(
  editor: Editor,
  map: Path,
  wanted: string,
  entry: Settings,
): Promise<void> {
  const path = [...map, freeName(editor.settings, map, wanted, entryNoun(map))];
  await editor.apply(nest(path, entry));
  editor.dispatchEvent(new CustomEvent<Path>('entry', { detail: path }));
  await editor.commit();
}

export function addPart(editor: Editor, { kind, name, source }: Choice): Promise<void> {
  return addEntry(editor, [PARTS[kind].map], name, { ...PARTS[kind].entry, [kind]: source });
}

/** For a source: the work of its kind's mode, and every built-in of that kind. */
function choicesFor(editor: Editor, { kind, choices = [] }: Param): Answer<Choice>[] {
  if (!kind) {
    return [];
  }
  const own = editor.works[kind];
  const heading = `${titleOf([kind])}s`;
  return [
    [`My ${kind}`, { kind, name: own.name, source: JSON.parse(own.text) as Json }, heading],
    ...choices.map(
      (name): Answer<Choice> => [titleOf([name]), { kind, name, source: name }, heading],
    ),
  ];
}

/** An entry that holds no source needs no question. */
export async function askForEntry(
  editor: Editor,
  map: Path,
  { settings = {} }: Param,
): Promise<void> {
  if ('through' in settings) {
    return busy('Adding…', () => addEntry(editor, map, entryNoun(map), { through: FIRST_CURVE }));
  }
  const params = Object.values(settings);
  const choices = params.flatMap((param) => choicesFor(editor, param));
  if (choices.length === 0) {
    return busy('Adding…', () => addEntry(editor, map, entryNoun(map), {}));
  }
  const chosen = await ask(`Add a ${entryNoun(map)}`, choices);
  if (chosen) {
    await busy('Growing…', () => addPart(editor, chosen));
  }
}

export async function askForSource(editor: Editor, path: Path, param: Param): Promise<void> {
  const chosen = await ask('Change it to', choicesFor(editor, param));
  if (chosen) {
    editor.set(path, chosen.source);
  }
}
