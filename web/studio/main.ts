// The studio: puts the view, the panel and the tools together around one editor.
import { Display } from '../engine/display';
import { listenToCamera } from './camera';
import { byId, chooseFiles } from './dom';
import type { Editor } from './editor';
import { Engine } from './engine';
import { askForEntry, askForSource } from './entries';
import { listenToExports } from './exporting';
import { Gallery } from './gallery';
import { startInspector } from './inspector';
import { byKind, KINDS } from './kinds';
import { busy, clearMessage, complain } from './messages';
import { acceptDrops, chooseFileFor, openFiles } from './opening';
import { Panel, showHelp } from './panel';
import { randomSeed, valueAt, type Path } from './settings';
import { listenToShortcuts } from './shortcuts';
import { startEditor } from './start';
import { Tools } from './tools';
import { showWorks } from './works';

function startPanel(editor: Editor): void {
  const panel = new Panel(byId('panel'), {
    schema: () => editor.schema,
    get: (path) => valueAt(editor.settings, path),
    set: (path, value, last) => editor.set(path, value, last),
    chooseFile: (path) => void chooseFileFor(editor, path),
    addEntry: (map, param) => void askForEntry(editor, map, param),
    chooseSource: (path, param) => void askForSource(editor, path, param),
  });
  showHelp(byId('panel'), byId('help'));
  editor.addEventListener('entry', (event) => panel.reveal((event as CustomEvent<Path>).detail));
  // Tweakpane is still handling the change that led here, and must not be disposed of yet.
  editor.addEventListener('change', () => queueMicrotask(() => panel.refresh()));
}

function showState(editor: Editor): void {
  const { kind, history, work } = editor;
  document.body.dataset.kind = kind;
  document.title = `${work.name} – Weald studio`;
  byId('name').textContent = work.name;
  KINDS.forEach((each) => byId(each).setAttribute('aria-pressed', String(each === kind)));
  byId<HTMLButtonElement>('undo').disabled = !history.before;
  byId<HTMLButtonElement>('redo').disabled = !history.after;
}

function listenToButtons(editor: Editor): void {
  const growing = (job: () => void) => () => busy('Growing…', job);
  const actions: Record<string, () => unknown> = {
    ...byKind((kind) => growing(() => editor.show(kind))),
    undo: growing(() => editor.travel('undo')),
    redo: growing(() => editor.travel('redo')),
    seed: growing(() => editor.set(['seed'], randomSeed())),
    works: () => showWorks(editor).catch(complain),
    open: async () => openFiles(editor, await chooseFiles()),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener('click', action);
  }
}

async function main(): Promise<void> {
  let afterFrame = (): void => undefined;
  const display = new Display(byId('view'), { afterFrame: () => afterFrame() });
  byId('dismiss').addEventListener('click', clearMessage);
  const editor = await startEditor(new Engine(await display.viewer), display);
  afterFrame = startInspector(editor);
  editor.addEventListener('change', () => showState(editor));
  startPanel(editor);
  new Tools(editor, display);
  new Gallery(editor, display);
  listenToButtons(editor);
  listenToCamera(editor.engine.viewer);
  listenToExports(editor);
  listenToShortcuts();
  acceptDrops(editor);
  editor.settle();
  display.redraw();
}

main().catch(complain);
