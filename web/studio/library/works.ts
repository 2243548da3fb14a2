// The list of kept works, to open or delete one from.
import { ask, button, byId } from '../dom';
import type { Editor } from '../editor';
import { KINDS } from '../kinds';
import type { Entry } from './library';
import { busy } from '../jobs';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

async function openWork(editor: Editor, { id }: Entry): Promise<void> {
  const work = await editor.library.load(id, (stored) => editor.engine.updated(stored));
  if (!work) {
    throw new Error('That work has been deleted in another tab.');
  }
  await editor.resume(work);
}

async function deleteWork(editor: Editor, { id, name }: Entry): Promise<void> {
  if (await ask(`Delete ${name}? This cannot be undone.`, [['Delete', true]])) {
    await busy('Deleting…', () => editor.library.remove(id).then(() => showWorks(editor)));
  }
}

function makeRow(editor: Editor, entry: Entry): HTMLElement {
  const closing = (job: () => Promise<void>) => () => {
    byId<HTMLDialogElement>('library').close();
    void job();
  };
  const isOpen = KINDS.some((kind) => editor.library.isStoredAs(editor.works[kind], entry.id));
  const show = () => (isOpen ? editor.show(entry.kind) : openWork(editor, entry));
  const open = button(
    entry.name,
    closing(() => busy('Opening…', show)),
  );
  const details = document.createElement('small');
  details.textContent = `${byId(entry.kind).textContent}, ${DATE.format(entry.changed)}`;
  open.append(details);
  const remove = button(
    isOpen ? 'In use' : 'Delete',
    closing(() => deleteWork(editor, entry)),
  );
  remove.disabled = isOpen;
  const row = document.createElement('li');
  row.append(open, remove);
  return row;
}

export async function showWorks(editor: Editor): Promise<void> {
  const entries = await editor.library.list();
  byId('entries').replaceChildren(...entries.map((entry) => makeRow(editor, entry)));
  byId<HTMLDialogElement>('library').showModal();
}
