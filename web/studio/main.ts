// The studio: puts the view, the panel and the tools together around one editor.
import { Display } from '../display/display';
import { byId, chooseFiles } from './dom';
import type { Editor } from './editor';
import type { Engine } from './engine';
import { askForEntry, askForSource } from './entries';
import { listenToExports } from './export/exporting';
import { Gallery } from './library/gallery';
import { startInspector } from './inspector';
import { busy, startJobs } from './jobs';
import { byKind, KINDS } from './kinds';
import { clearMessage, complain } from './messages';
import { acceptDrops, chooseFileFor, openFiles } from './import/opening';
import { Panel, showHelp } from './panel/panel';
import { randomSeed, valueAt, type Path } from './settings';
import { listenToShortcuts } from './shortcuts';
import { startEditor } from './start';
import { listenToCamera } from './tools/camera';
import { Tools } from './tools/tools';
import { showWorks } from './library/works';

function startPanel(editor: Editor): void {
  const panel = new Panel(byId('panel'), {
    schema: () => editor.schema,
    get: (path) => valueAt(editor.wanted, path),
    set: (path, value, last) => editor.set(path, value, last),
    chooseFile: (path) => void chooseFileFor(editor, path),
    addEntry: (map, param) => void askForEntry(editor, map, param),
    chooseSource: (path, param) => void askForSource(editor, path, param),
  });
  showHelp(byId('panel'), byId('help'));
  editor.addEventListener('entry', (event) => panel.reveal((event as CustomEvent<Path>).detail));
  // While the engine is behind, the panel already shows what is newer.
  const refresh = () => editor.isBehind || panel.refresh();
  editor.addEventListener('change', refresh);
  editor.addEventListener('caughtup', refresh);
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
  const growing = (job: () => Promise<void>) => () => busy('Growing…', job);
  const actions: Record<string, () => unknown> = {
    ...byKind((kind) => growing(() => editor.show(kind))),
    undo: growing(() => editor.travel('undo')),
    redo: growing(() => editor.travel('redo')),
    seed: () => editor.set(['seed'], randomSeed()),
    works: () => showWorks(editor).catch(complain),
    open: async () => openFiles(editor, await chooseFiles()),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener('click', action);
  }
}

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
  startPanel(editor);
  new Tools(editor);
  new Gallery(editor, display);
  listenToButtons(editor);
  listenToCamera(display);
  listenToExports(editor);
  listenToShortcuts();
  acceptDrops(editor);
  editor.settle();
}

main().catch(complain);
