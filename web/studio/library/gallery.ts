// Thumbnails to pick from: the presets, and variations on the work.
import type { Source } from '../../engine/viewer';
import { button, byId, make } from '../dom';
import { assignments, type Editor } from '../editor';
import { busy } from '../jobs';
import { EMPTY_SCENE, PARTS } from '../kinds';
import { findParams, merge, nest, randomSeed, titleOf, valueAt, type Settings } from '../settings';
import { showPicture, showCards } from './cards';
import type { Thumbnails } from './thumbnails';

const VARIATIONS = 8;
const NUDGE = 0.15; // the most by which a variation strays from the main settings, as a share

interface Card {
  title: string;
  source: Source;
  /** A picture that has a key is drawn only once. */
  key?: string;
  pick(): Promise<void>;
}

function vary(editor: Editor): Settings {
  const schema = editor.kind === 'scene' ? {} : editor.catalog.schemas[editor.kind];
  let change: Settings = {};
  for (const [path, param] of findParams(schema, ({ main }) => main === true)) {
    const value = valueAt(editor.settings, path);
    if (param.type === 'number' && typeof value === 'number') {
      const nudged = Number((value * (1 + NUDGE * (2 * Math.random() - 1))).toPrecision(3));
      const within = Math.min(Math.max(nudged, param.min ?? nudged), param.max ?? nudged);
      change = merge(change, nest(path, within));
    }
  }
  return { ...change, seed: randomSeed() };
}

/** The empty landscape comes first, and the bare stages of props and materials are left out. */
function presetsOf({ catalog, kind }: Editor): string[] {
  const apart = kind === 'scene' ? [EMPTY_SCENE, PARTS.prop.stage, PARTS.material.stage] : [];
  return [...apart.slice(0, 1), ...catalog.builtIns[kind].filter((name) => !apart.includes(name))];
}

export class Gallery {
  private readonly dialog = byId<HTMLDialogElement>('gallery');
  private readonly kept = new Map<string, Blob>();
  private showing: Card[] = [];

  constructor(
    private readonly editor: Editor,
    private readonly thumbnails: Thumbnails,
  ) {
    byId('presets').addEventListener(
      'click',
      () => void busy('Opening…', () => this.showPresets()),
    );
    byId('variations').addEventListener(
      'click',
      () => void busy('Opening…', () => this.showVariations()),
    );
    byId('more').addEventListener('click', () => this.showVariations());
  }

  private async showPresets(): Promise<void> {
    const { editor } = this;
    const names = presetsOf(editor);
    const works = await Promise.all(names.map((name) => editor.builtIn(name)));
    const cards = works.map((work) => ({
      title: titleOf([work.name]),
      source: editor.sourceOf(work, true),
      key: `${editor.kind}/${work.name}`,
      pick: () => editor.openBuiltIn(work.name),
    }));
    void this.show('Presets', cards);
  }

  private showVariations(): void {
    const { editor } = this;
    const source = editor.sourceOf(editor.work, true);
    const cards = Array.from({ length: VARIATIONS }, () => vary(editor)).map((change) => ({
      title: `Seed ${JSON.stringify(change.seed)}`,
      source: { ...source, settings: [...(source.settings ?? []), ...assignments(change)] },
      pick: () => editor.change(change),
    }));
    void this.show('Variations', cards);
  }

  private addCard(card: Card): HTMLElement {
    const element = button(card.title, () => {
      this.dialog.close();
      void busy('Growing…', () => card.pick());
    });
    const frame = make('span', 'frame');
    element.prepend(frame);
    byId('cards').append(element);
    return frame;
  }

  private async show(title: string, cards: Card[]): Promise<void> {
    this.showing = cards;
    byId('gallery-title').textContent = title;
    byId('more').hidden = cards.some(({ key }) => key);
    byId('cards').replaceChildren();
    const frames = cards.map((card) => [card, this.addCard(card)] as const);
    showCards(this.dialog, this.editor.display, this.thumbnails);
    for (const [card, frame] of frames) {
      if (this.showing !== cards || !this.dialog.open) {
        return;
      }
      await this.fill(frame, card).catch(() => (frame.textContent = 'No picture'));
    }
  }

  private async fill(frame: HTMLElement, { key, source }: Card): Promise<void> {
    const picture = this.kept.get(key ?? '') ?? (await this.thumbnails.draw(source));
    if (key) {
      this.kept.set(key, picture);
    }
    showPicture(frame, picture);
  }
}
