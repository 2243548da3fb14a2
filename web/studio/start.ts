// What the studio opens with: a link, what `weald studio` was given, or the last visit's work.
import type { Display } from '../engine/display';
import { parseQuality } from '../engine/viewer';
import { Editor, fileOf } from './editor';
import type { Engine } from './engine';
import type { Work } from './history';
import { byKind, kindOf, type Kind } from './kinds';
import { takeLinkedWork } from './link';
import { busy, complain } from './messages';
import { openStorage } from './storage';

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

function firstWork(engine: Engine, kind: Kind): Work {
  return { name: FIRST[kind], text: engine.expandBuiltIn(kind, FIRST[kind]), stage: {} };
}

/** An earlier version's text lacks the newer settings, which the panel needs. */
function keptWork(engine: Engine, work: Work | undefined): Work | undefined {
  try {
    return work && { ...work, text: engine.expand(fileOf(work)) };
  } catch {
    return work; // it is kept as it is, and the engine says what is wrong once it is shown
  }
}

/** Shows the first that the engine will take. The last visit's work stays a step to undo. */
async function showFirst(editor: Editor, display: Display, works: (Work | null)[]): Promise<void> {
  const usual = matchMedia('(pointer: coarse)').matches ? 'low' : 'medium';
  const quality = parseQuality(new URLSearchParams(location.search).get('quality') ?? usual);
  for (const work of works.filter((each) => each !== null)) {
    try {
      const text = editor.engine.expand(fileOf(work));
      await display.open(editor.sourceOf({ ...work, text }), { quality, drift: false });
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
  const storage = await openStorage();
  const { kind = 'tree', works: kept = {}, stamp: lastStamp = '' } = storage.last ?? {};
  const works = byKind((each) => keptWork(engine, kept[each]) ?? firstWork(engine, each));
  const given = readGiven();
  const stamp = given?.stamp ?? lastStamp;
  const linked = await takeLinkedWork().catch((error) => (complain(error), null));
  const editor = new Editor(engine, kind, works);
  editor.plain = new URLSearchParams(location.search).has('plain');
  const fresh = given && stamp !== lastStamp ? given.work : null;
  await showFirst(editor, display, [linked, fresh, works[kind], firstWork(engine, 'tree')]);

  let warned = false;
  editor.addEventListener('change', () => {
    storage.keep({ kind: editor.kind, works: editor.works, stamp }).catch(() => {
      if (!warned) {
        complain(UNKEPT);
      }
      warned = true;
    });
  });
  addEventListener('hashchange', () => void busy('Opening…', () => openLink(editor)));
  return editor;
}
