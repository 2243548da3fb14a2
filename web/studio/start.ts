// What the studio opens with: a link, what `weald studio` was given, or the last visit's work.
import type { Display } from '../display/display';
import { parseQuality } from '../engine/quality';
import type { Quality } from '../engine/types';
import { Editor, loadStages, type EditorParts } from './editor';
import type { Engine } from './engine';
import { fileOf, identify, type KeptWork, type Work } from './history';
import { busy } from './jobs';
import { kindOf, KINDS, type Kind } from './kinds';
import { Library, type Origin } from './library/library';
import { takeLinkedWork } from './export/link';
import { complain } from './messages';

const FIRST = { tree: 'oak', scene: 'meadow', prop: 'poppy', material: 'gravel' };
const UNKEPT = 'This browser is not keeping your work, so save it before you leave.';

/** As src/cli/studio.c puts it in the page. */
function readGiven(): { stamp: string; work: Work } | null {
  const { dataset, textContent } = document.getElementById('source') ?? {};
  if (!dataset?.stamp || !textContent) {
    return null;
  }
  // Unlike decodeURIComponent, this takes a file's name that is not UTF-8.
  const name = new URLSearchParams(`name=${dataset.name}`).get('name') ?? '';
  const work = { name, text: textContent, stage: {} };
  return { stamp: dataset.stamp, work };
}

/** What a mode had open, or else its first built-in. */
async function findWork({ display, catalog, library }: EditorParts, kind: Kind, origin?: Origin) {
  const { engine } = display;
  const isKept = origin && 'id' in origin;
  const kept = isKept && (await library.load(origin.id, (work) => engine.updated(work)));
  if (kept) {
    return kept;
  }
  const wanted = origin && 'builtIn' in origin ? origin.builtIn : '';
  const name = catalog.builtIns[kind].includes(wanted) ? wanted : FIRST[kind];
  const text = await engine.expandBuiltIn(kind, name);
  return library.remember(identify({ name, text, stage: {} }), { builtIn: name });
}

/** After a bad one, it is left to the device. */
function askedQuality(): Quality | undefined {
  try {
    return parseQuality(new URLSearchParams(location.search).get('quality'));
  } catch (error) {
    complain(error);
    return undefined;
  }
}

/** Shows the first that the engine will take. The last visit's work stays a step to undo. */
async function showFirst(editor: Editor, works: KeptWork[]): Promise<void> {
  editor.viewOptions = { quality: askedQuality(), drift: false };
  for (const work of works) {
    try {
      const text = await editor.engine.expand(fileOf(work));
      await editor.display.open(editor.sourceOf({ ...work, text }), editor.viewOptions);
      editor.notes = await editor.engine.takeNotes();
      editor.kind = kindOf(text);
      editor.history.push({ ...work, text });
      return;
    } catch (error) {
      complain(error);
    }
  }
}

async function openLink(editor: Editor): Promise<void> {
  const work = await takeLinkedWork();
  if (work) {
    await editor.open(work);
  }
}

/** A browser that refuses is reported once. */
function storeEachChange(editor: Editor): void {
  let warned = false;
  editor.addEventListener('change', () => {
    editor.library.keep(editor.kind, editor.works).catch(() => {
      if (!warned) {
        complain(UNKEPT);
      }
      warned = true;
    });
  });
}

export async function startEditor(display: Display<Engine>): Promise<Editor> {
  const [library, catalog, stages] = await Promise.all([
    Library.open(),
    display.engine.catalog(),
    loadStages(display.engine),
  ]);
  const parts = { display, catalog, stages, library };
  const { kind = 'tree', origins = {} } = (await library.lastSession()) ?? {};
  const found = KINDS.map(async (each) => [each, await findWork(parts, each, origins[each])]);
  const works = Object.fromEntries(await Promise.all(found)) as Record<Kind, KeptWork>;
  const given = readGiven();
  const linked = await takeLinkedWork().catch((error) => {
    complain(error);
    return null;
  });
  const fresh = given && (await library.takeStamp(given.stamp)) ? given.work : null;
  const editor = new Editor(parts, kind, works);
  editor.plain = new URLSearchParams(location.search).has('plain');
  const arrivals = [linked, fresh].filter((work) => work !== null).map(identify);
  const lastResort = await findWork(parts, 'tree');
  await showFirst(editor, [...arrivals, works[kind], lastResort]);
  storeEachChange(editor);
  addEventListener('hashchange', () => void busy('Opening…', () => openLink(editor)));
  return editor;
}
