// My works: the kept works as pictures, to open, rename or delete. The header renames one too.
import { ask, button, byId, iconButton, make } from '../dom';
import type { Editor } from '../editor';
import type { Work } from '../history';
import { busy, ignore } from '../jobs';
import { KINDS } from '../kinds';
import { messageOf } from '../../engine/errors';
import { textField } from '../panel/controls';
import { showPicture, showCards } from './cards';
import type { Entry } from './library';
import type { Thumbnails } from './thumbnails';

const DATE = { dateStyle: 'medium', timeStyle: 'short' } as const;
const LONGEST_NAME = 100;

/** An empty name is not taken. */
function nameField(label: string, read: () => string, rename: (name: string) => void) {
  const field = textField(label, (text) =>
    text.trim() ? rename(text.trim()) : field.show(read()),
  );
  field.element.maxLength = LONGEST_NAME;
  field.element.title = 'Rename';
  field.element.className = 'name';
  field.element.addEventListener('keydown', ({ key }) => key === 'Enter' && field.element.blur());
  field.show(read());
  return field;
}

export class Works {
  private readonly dialog = byId<HTMLDialogElement>('library');

  constructor(
    private readonly editor: Editor,
    private readonly thumbnails: Thumbnails,
  ) {
    byId('works').addEventListener('click', () => void busy('Opening…', () => this.show()));
    const title = nameField(
      'Name of the work',
      () => editor.work.name,
      (name) => {
        const { kind } = editor;
        void busy('Renaming…', () => editor.rename(kind, name));
      },
    );
    byId('name').append(title.element);
    editor.addEventListener('change', () => title.show(editor.work.name));
  }

  private async show(): Promise<void> {
    const entries = await this.editor.library.list();
    const cards = entries.map((entry) => [entry, this.makeCard(entry)] as const);
    byId('entries').replaceChildren(...cards.map(([, { card }]) => card));
    byId('no-works').hidden = entries.length > 0;
    byId('library-error').textContent = '';
    showCards(this.dialog, this.editor.display, this.thumbnails);
    void this.fill(cards.map(([entry, { frame }]) => [entry, frame]));
  }

  /** The mode that has it open, if any. */
  private modeOf({ id }: Entry) {
    const { library, works } = this.editor;
    return KINDS.find((kind) => library.isStoredAs(works[kind], id));
  }

  private makeCard(entry: Entry) {
    const frame = make('span', 'frame');
    const open = button('', () => {
      this.dialog.close();
      void busy('Opening…', () => this.open(entry));
    });
    open.setAttribute('aria-label', `Open ${entry.name}`);
    open.append(frame);
    const rename = (name: string) => void this.attempt(() => this.rename(entry, name));
    const name = nameField(`Name of ${entry.name}`, () => entry.name, rename);
    const details = make(
      'small',
      '',
      `${byId(entry.kind).textContent}, ${new Date(entry.changed).toLocaleString(undefined, DATE)}`,
    );
    const remove = iconButton(
      'bin',
      `Delete ${entry.name}`,
      () => void this.attempt(() => this.delete(entry, card)),
    );
    const corner = this.modeOf(entry) ? make('span', 'badge', 'In use') : remove;
    const card: HTMLElement = make('li', '', open, corner, name.element, details);
    return { card, frame };
  }

  /** The page's own messages lie under the dialog. */
  private async attempt(job: () => Promise<void>): Promise<void> {
    byId('library-error').textContent = await job().then(() => '', messageOf);
  }

  /** Pictures that are out of date show until they have been drawn again. */
  private async fill(frames: [Entry, HTMLElement][]): Promise<void> {
    const { editor } = this;
    const stale: typeof frames = [];
    for (const [entry, frame] of frames) {
      const kept = await editor.library.thumbnail(entry.id);
      if (kept) {
        showPicture(frame, kept.picture);
      }
      if (kept?.changed !== entry.changed) {
        stale.push([entry, frame]);
      }
    }
    for (const [entry, frame] of stale) {
      const work = await editor.library.read(entry.id);
      if (!this.dialog.open) {
        return;
      }
      if (work && frame.isConnected) {
        await this.redraw(entry, work, frame);
      }
    }
  }

  private async redraw(entry: Entry, work: Work, frame: HTMLElement): Promise<void> {
    const { editor } = this;
    const picture = await this.thumbnails.draw(editor.sourceOf(work, true)).catch(ignore);
    if (picture) {
      showPicture(frame, picture);
      await editor.library.keepThumbnail(entry, picture).catch(ignore);
    } else {
      frame.textContent = 'No picture';
    }
  }

  private async open(entry: Entry): Promise<void> {
    const { editor } = this;
    const mode = this.modeOf(entry);
    if (mode) {
      return editor.show(mode);
    }
    const work = await editor.library.load(entry.id, (stored) => editor.engine.updated(stored));
    if (!work) {
      throw new Error('That work has been deleted in another tab.');
    }
    await editor.resume(work);
  }

  private async rename(entry: Entry, name: string): Promise<void> {
    const { editor } = this;
    await editor.library.rename(entry, name);
    entry.name = name;
    await busy('Renaming…', () => editor.rename(entry.kind, name, entry.id));
  }

  private async delete({ id, name }: Entry, card: HTMLElement): Promise<void> {
    if (await ask(`Delete ${name}? This cannot be undone.`, [['Delete', true]])) {
      await this.editor.library.remove(id);
      card.remove();
      byId('no-works').hidden = byId('entries').hasChildNodes();
    }
  }
}
