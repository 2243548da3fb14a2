// The studio: puts the view, the panel and the tools together around one editor.
import { Display } from '../display/display';
import { byId, chooseFiles } from './dom';
import type { Editor } from './editor';
import type { Engine } from './engine';
import { listenToExports } from './export/exporting';
import { listenToSharing } from './export/sharing';
import { Thumbnails } from './library/thumbnails';
import { Gallery } from './library/gallery';
import { startInspector } from './inspector';
import { busy, startJobs } from './jobs';
import { byKind, EMPTY_SCENE, KINDS } from './kinds';
import { clearMessage, complain } from './messages';
import { acceptDrops, openFiles } from './import/opening';
import { startSidebar } from './panel/sidebar';
import { randomSeed } from './settings';
import { listenToShortcuts } from './shortcuts';
import { startEditor } from './start';
import { listenToCamera } from './tools/camera';
import { Tools } from './tools/tools';
import { Works } from './library/works';

function showState(editor: Editor): void {
  const { kind, history, work } = editor;
  document.body.dataset.kind = kind;
  document.title = `${work.name} – Weald studio`;
  KINDS.forEach((each) => byId(each).setAttribute('aria-pressed', String(each === kind)));
  byId<HTMLButtonElement>('undo').disabled = !history.before;
  byId<HTMLButtonElement>('redo').disabled = !history.after;
}

function listenToButtons(editor: Editor): void {
  const growing = (job: () => Promise<void>) => () => busy('Growing…', job);
  const actions: Record<string, () => unknown> = {
    ...byKind((kind) => growing(() => editor.show(kind))),
    undo: growing(() => editor.travel('undo')),
    redo: growing(() => editor.travel('redo')),
    seed: () => editor.set(['seed'], randomSeed()),
    empty: growing(() => editor.openBuiltIn(EMPTY_SCENE)),
    open: async () => openFiles(editor, await chooseFiles()),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener('click', action);
  }
}

/** Lets the browser draw and take input, so that no one task holds the page for long. */
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

async function main(): Promise<void> {
  const display = new Display<Engine>(byId('view'));
  byId('dismiss').addEventListener('click', clearMessage);
  const editor = await startEditor(display).catch((error) => {
    display.say('progress', '');
    throw error;
  });
  startJobs({
    drawn: () => editor.engine.drawn(),
    stop: (reason) => display.stop(reason),
    recover: () => editor.recover(),
  });
  startInspector(editor);
  editor.addEventListener('change', () => showState(editor));
  startSidebar(editor);
  await nextTask();
  new Tools(editor);
  const thumbnails = new Thumbnails();
  new Gallery(editor, thumbnails);
  new Works(editor, thumbnails);
  listenToButtons(editor);
  listenToCamera(display);
  listenToExports(editor);
  listenToSharing(editor);
  listenToShortcuts();
  acceptDrops(editor);
  await nextTask();
  editor.settle();
}

void nextTask().then(main).catch(complain);
