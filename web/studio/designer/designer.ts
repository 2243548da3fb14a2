// The designer's half of the screen: a large picture of the tree's sprig or bark, which follows
// every drag, and the built-in types as pictures to choose from.
import { Connection } from '../../display/connection';
import type { Source } from '../../engine/viewer';
import { button, byId, make } from '../dom';
import { assignments, type Editor } from '../editor';
import type { Engine, TreePart } from '../engine';
import { fileOf } from '../history';
import { ignore } from '../jobs';
import { merge, paramAt, titleOf, valueAt, type Settings } from '../settings';

/** Pixels along the painted picture. A sprig is a quarter of it. */
const SIZES = {
  leaves: { resting: 1536, dragged: 640, type: 256 },
  bark: { resting: 768, dragged: 384, type: 128 },
};
/** These paint fronds or spines, which fill the picture and have no type. */
const WITHOUT_SPRIGS = ['palm', 'cactus'];

function draw(canvas: HTMLCanvasElement, picture: ImageData, quarter: boolean): void {
  const share = quarter ? 0.5 : 1;
  canvas.width = Math.ceil(picture.width * share);
  canvas.height = Math.ceil(picture.height * share);
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
}

function hasSprigs(tree: Settings): boolean {
  return !WITHOUT_SPRIGS.some((growth) => growth === tree.growth);
}

export class Designer {
  private readonly canvas = byId<HTMLCanvasElement>('swatch');
  private readonly whole = byId<HTMLInputElement>('whole-swatch');
  /** It paints in a worker of its own, while the view's grows the tree. */
  private connection?: Connection<Engine>;
  private part: TreePart | null = null;
  /** What has been set since the last complete change. */
  private pending: Settings = {};
  private isPainting = false;
  /** What the canvas shows, as text to compare. */
  private painted = '';
  private readonly types = new Map<TreePart, HTMLButtonElement[]>();

  constructor(private readonly editor: Editor) {
    editor.addEventListener('set', (event) => {
      this.pending = merge(this.pending, (event as CustomEvent<Settings>).detail);
      void this.repaint();
    });
    editor.whenSettled(() => (this.pending = {}));
    this.whole.addEventListener('change', () => void this.repaint());
  }

  /** Null is for while the designer is hidden. Call it after each change. */
  show(part: TreePart | null): void {
    this.part = part;
    if (!part) {
      return;
    }
    const { settings } = this.editor;
    const cards = this.typesOf(part);
    const type = valueAt(settings, [part, 'type']);
    const isOwn = valueAt(settings, [part, 'image']) !== null;
    const hasTypes = !isOwn && (part === 'bark' || hasSprigs(settings));
    cards.forEach((card) => card.setAttribute('aria-pressed', String(card.value === type)));
    byId('type-chooser').hidden = !hasTypes;
    if (cards[0]?.parentNode !== byId('types')) {
      byId('types').replaceChildren(...cards);
      cards
        .find((card) => card.value === type)
        ?.scrollIntoView({ block: 'nearest', inline: 'center' });
    }
    byId('whole-choice').hidden = part === 'bark' || !hasTypes;
    this.canvas.setAttribute('aria-label', `A picture of the ${part}`);
    void this.repaint();
  }

  private get engine() {
    return (this.connection ??= new Connection<Engine>()).engine;
  }

  private request(part: TreePart) {
    const changes = assignments(this.pending);
    const source: Source = { ...fileOf(this.editor.work), settings: changes };
    const size = changes.length > 0 ? SIZES[part].dragged : SIZES[part].resting;
    const quarter = !byId('whole-choice').hidden && !this.whole.checked;
    return { source, part, size, quarter };
  }

  /** Only the latest settings are painted, so it never falls behind a drag. */
  private async repaint(): Promise<void> {
    const request = this.part && this.request(this.part);
    const key = JSON.stringify(request);
    if (!request || this.isPainting || key === this.painted) {
      this.canvas.ariaBusy = String(this.isPainting);
      return;
    }
    this.isPainting = true;
    this.canvas.ariaBusy = 'true';
    const { source, part, size, quarter } = request;
    // The view's engine is given the same settings, and says what is wrong with them.
    await this.engine
      .swatch(source, part, size)
      .then((picture) => draw(this.canvas, picture, quarter), ignore);
    this.painted = key;
    this.isPainting = false;
    await this.repaint();
  }

  private typesOf(part: TreePart): HTMLButtonElement[] {
    const known = this.types.get(part);
    if (known) {
      return known;
    }
    const names = paramAt(this.editor.schema, [part, 'type'])?.choices ?? [];
    const cards = names.map((name) => {
      const card = button('', () => this.editor.set([part, 'type'], name));
      card.value = name;
      card.title = titleOf([name]);
      card.append(make('canvas', ''), make('span', '', card.title));
      return card;
    });
    this.types.set(part, cards);
    queueMicrotask(() => void this.paintTypes(part, cards).catch(ignore)); // after the large one
    return cards;
  }

  /** One at a time, so that the large picture never waits long for its turn. */
  private async paintTypes(part: TreePart, cards: HTMLButtonElement[]): Promise<void> {
    for (const card of cards) {
      const builtIn = await this.engine.expandBuiltIn('tree', card.value);
      card.hidden = part === 'leaves' && !hasSprigs(JSON.parse(builtIn) as Settings);
      const canvas = card.querySelector('canvas');
      if (canvas && !card.hidden) {
        const text = JSON.stringify({ weald: 1, kind: 'tree', [part]: { type: card.value } });
        const picture = await this.engine.swatch(
          { name: 'type.json', text },
          part,
          SIZES[part].type,
        );
        draw(canvas, picture, part === 'leaves');
      }
    }
  }
}
