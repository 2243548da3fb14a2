// Saves the work, and exports it in the format that the user has chosen.
import { withOwnEngine, type Remote } from '../../display/connection';
import { byId } from '../dom';
import { assignments, type Editor } from '../editor';
import type { Engine } from '../engine';
import { fileOf } from '../history';
import { busy, inBackground } from '../jobs';
import { ExportDialog, type Format } from './export-dialog';
import type { ExportOptions } from './export-options';
import { save } from './saving';

/** The text of page.html, from scripts/build-web.js. */
declare const BLANK_PAGE: string;

/** It has a worker of its own, so the user can go on meanwhile. Several files come as one ZIP. */
async function exportModel(editor: Editor, options: ExportOptions, signal: AbortSignal) {
  const { work } = editor;
  const source = editor.sourceOf(work);
  const stem = work.name.replace(/[\\/:]/g, '_'); // so that a ZIP's entries are in no folder
  const nameOf = (level: number) => `${stem}${level > 0 ? `_LOD${level}` : ''}.${options.format}`;
  const job = async (own: Remote<Engine>): Promise<[string, Blob]> => {
    const blobs = await own.export(source, options);
    if (blobs[0] && blobs.length === 1) {
      return [nameOf(0), blobs[0]];
    }
    // They are read here, as a worker cannot always read a Blob; see listen() in program.ts.
    const files = blobs.map(
      async (blob, level): Promise<[string, Uint8Array]> => [
        nameOf(level),
        new Uint8Array(await blob.arrayBuffer()),
      ],
    );
    return [`${stem}.zip`, await own.zip(await Promise.all(files))];
  };
  save(...(await withOwnEngine(signal, job)));
}

/** A landscape keeps the page's settings. The file of any other kind has no place for them. */
async function exportPage(editor: Editor, dialog: ExportDialog): Promise<void> {
  const change = await dialog.pageSettings();
  const isKept = editor.kind === 'scene';
  if (isKept && Object.keys(change).length > 0) {
    await editor.change(change);
  }
  const source = { ...fileOf(editor.work), settings: isKept ? [] : assignments(change) };
  save(`${editor.work.name}.html`, await editor.engine.page(source, BLANK_PAGE));
}

function exportAs(editor: Editor, dialog: ExportDialog, format: Format): Promise<void> {
  if (format === 'png') {
    const options = dialog.stillOptions();
    return busy('Drawing…', async () =>
      save(`${editor.work.name}.png`, await editor.engine.still(options)),
    );
  }
  if (format === 'html') {
    return busy('Exporting…', () => exportPage(editor, dialog));
  }
  const options = dialog.modelOptions(format);
  return inBackground('Exporting…', (signal) => exportModel(editor, options, signal));
}

function saveWork({ work }: Editor): void {
  save(`${work.name}.json`, new Blob([work.text], { type: 'application/json' }));
}

export function listenToExports(editor: Editor): void {
  const dialog: ExportDialog = new ExportDialog(
    editor,
    (format) => void exportAs(editor, dialog, format),
  );
  byId('save').addEventListener('click', () => void busy('Saving…', () => saveWork(editor)));
}
