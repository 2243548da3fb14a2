// What the studio opens with: a link, what `weald studio` was given, or the last visit's work.
import type { Display } from '../engine/display';
import { parseQuality } from '../engine/viewer';
import { Editor, fileOf } from './editor';
import type { Engine } from './engine';
import { identify, type KeptWork, type Work } from './history';
import { kindOf, KINDS, type Kind } from './kinds';
import { Library, type Origin } from './library';
import { takeLinkedWork } from './link';
import { busy, complain } from './messages';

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

function builtIn(engine: Engine, kind: Kind, name: string): Work {
  return { name, text: engine.expandBuiltIn(kind, name), stage: {} };
}

/** What a mode had open, or else its first built-in. */
async function findWork(engine: Engine, library: Library, kind: Kind, origin?: Origin) {
  const isKept = origin && 'id' in origin;
  const kept = isKept && (await library.load(origin.id, (work) => engine.updated(work)));
  const wanted = origin && 'builtIn' in origin ? origin.builtIn : '';
  const name = engine.builtIns(kind).includes(wanted) ? wanted : FIRST[kind];
  return kept || library.remember(identify(builtIn(engine, kind, name)), { builtIn: name });
}

/** Shows the first that the engine will take. The last visit's work stays a step to undo. */
async function showFirst(editor: Editor, display: Display, works: KeptWork[]): Promise<void> {
  const usual = matchMedia('(pointer: coarse)').matches ? 'low' : 'medium';
  const quality = parseQuality(new URLSearchParams(location.search).get('quality') ?? usual);
  for (const work of works) {
    try {
      const text = editor.engine.expand(fileOf(work));
      await display.open(editor.sourceOf({ ...work, text }), { quality, drift: false });
      editor.notes = editor.engine.takeNotes();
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
    editor.open(work);
  }
}

export async function startEditor(engine: Engine, display: Display): Promise<Editor> {
  const library = await Library.open();
  const { kind = 'tree', origins = {} } = (await library.lastDesk()) ?? {};
  const found = KINDS.map(async (each) => [
    each,
    await findWork(engine, library, each, origins[each]),
  ]);
  const works = Object.fromEntries(await Promise.all(found)) as Record<Kind, KeptWork>;
  const given = readGiven();
  const linked = await takeLinkedWork().catch((error) => (complain(error), null));
  const fresh = given && (await library.takeStamp(given.stamp)) ? given.work : null;
  const editor = new Editor(engine, library, kind, works);
  editor.plain = new URLSearchParams(location.search).has('plain');
  const arrivals = [linked, fresh].filter((work) => work !== null).map(identify);
  const lastResort = await findWork(engine, library, 'tree');
  await showFirst(editor, display, [...arrivals, works[kind], lastResort]);

  let warned = false;
  editor.addEventListener('change', () => {
    library.keep(editor.kind, editor.works).catch(() => {
      if (!warned) {
        complain(UNKEPT);
      }
      warned = true;
    });
  });
  addEventListener('hashchange', () => void busy('Opening…', () => openLink(editor)));
  return editor;
}
