// Everything that leaves the studio: the saved work, a link to it, and the exports.
import { withOwnEngine } from '../../display/connection';
import { byId, download, setOptions } from '../dom';
import { fileOf, type Editor } from '../editor';
import type { Engine } from '../engine';
import { TARGETS, type ExportOptions } from './export-options';
import { busy, inBackground } from '../jobs';
import { linkTo } from './link';
import { note } from '../messages';

/** The text of page.html, from scripts/build-web.js. */
declare const BLANK_PAGE: string;

function save(name: string, contents: Blob): void {
  download(name, contents);
  note(`Saved ${name} (${Math.ceil(contents.size / 1000).toLocaleString('en')} kB).`);
}

/** It has a worker of its own, so the user can go on meanwhile. */
async function exportFiles(
  editor: Editor,
  format: ExportOptions['format'],
  signal: AbortSignal,
): Promise<void> {
  const { work } = editor;
  const source = editor.sourceOf(work);
  const number = (id: string) => byId<HTMLInputElement>(id).valueAsNumber || 0;
  const options = {
    format,
    target: byId<HTMLSelectElement>('target').value,
    lods: byId<HTMLInputElement>('lods').checked,
    compress: byId<HTMLInputElement>('compress').checked,
    triangles: number('budget'),
    across: editor.kind === 'scene' ? number('across') : 0,
    tolerance: number('tolerance'),
  };
  const files = await withOwnEngine<Engine, Blob[]>(signal, (own) => own.export(source, options));
  files.forEach((file, level) => {
    const suffix = level > 0 ? `_LOD${level}` : '';
    save(`${work.name}${suffix}.${format}`, file);
  });
}

function exportAs(editor: Editor, format: string): Promise<void> {
  const saveAs = (contents: Blob) => save(`${editor.work.name}.${format}`, contents);
  if (format === 'png') {
    const samples = byId<HTMLInputElement>('samples').valueAsNumber || 1;
    return busy('Exporting…', async () => saveAs(await editor.engine.picture(samples)));
  }
  if (format === 'html') {
    return busy('Exporting…', async () =>
      saveAs(await editor.engine.page(fileOf(editor.work), BLANK_PAGE)),
    );
  }
  return inBackground('Exporting…', (signal) =>
    exportFiles(editor, format as ExportOptions['format'], signal),
  );
}

function saveWork({ work }: Editor): void {
  save(`${work.name}.json`, new Blob([work.text], { type: 'application/json' }));
}

async function share(editor: Editor): Promise<void> {
  const field = byId<HTMLInputElement>('link');
  field.value = await linkTo(editor.work);
  byId<HTMLDialogElement>('sharing').showModal();
  field.select();
}

export function listenToExports(editor: Editor): void {
  const dialog = byId<HTMLDialogElement>('exporting');
  setOptions(byId('target'), TARGETS);
  byId('export').addEventListener('click', () => dialog.showModal());
  dialog.addEventListener('submit', ({ submitter }) => {
    const format = submitter?.dataset.format;
    if (format) {
      void exportAs(editor, format);
    }
  });
  byId('save').addEventListener('click', () => void busy('Saving…', () => saveWork(editor)));
  byId('share').addEventListener('click', () => void busy('Sharing…', () => share(editor)));
  byId('copy').addEventListener('click', () => {
    const copying = navigator.clipboard.writeText(byId<HTMLInputElement>('link').value);
    void busy('Copying…', () => copying.then(() => note('The link is copied.')));
  });
}
