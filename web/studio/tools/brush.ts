// Drags on the ground, as strokes on a mask or on the ground's height.
import type { Pixel } from '../../engine/types';
import { byId } from '../dom';
import type { Editor } from '../editor';
import { busy } from '../jobs';
import { namesAt, titleOf, valueAt } from '../settings';
import { circleAbout, type Figure } from './overlay';
import { distance, Steps, type Drag, type Redraw, type Tool } from './tool';
import type { Brush, Trail } from './tool-engine';

const DWELL_MS = 120; // between the dabs of a height brush that is held still
const STILL = 3; // pixels
const LAID = 'painted-'; // starts the name of an entry of `ground` that a brush has added
const LAY = 'lay ';
const OWN_MATERIAL = `${LAY}*`;
const WIDEST_BRUSH = { least: 20, most: 200, ofGround: 0.1 }; // m, m, and a share
/** What each of the levels 0, 0.5 and 1 does. */
const LEVEL_NAMES = { mask: ['Clear', 'Thin', 'Grow'], material: ['Erase', 'Blend', 'Lay'] };

function slider(id: string): HTMLInputElement {
  return byId<HTMLInputElement>(id);
}

abstract class BrushTool implements Tool {
  constructor(
    protected readonly editor: Editor,
    redraw: Redraw,
    protected readonly size: HTMLInputElement,
  ) {
    const showSize = () => {
      size.nextElementSibling?.replaceChildren(`${size.value} m`);
      redraw();
    };
    size.addEventListener('input', showSize);
    editor.addEventListener('change', () => queueMicrotask(showSize));
  }

  grab(start: Pixel): Drag {
    const { engine } = this.editor;
    const brush = this.brush();
    let trail: Trail | null = null;
    let dwelt = start;
    let latest = start;
    const steps = new Steps<Pixel>(this.editor, 'Painting…', async (pixels) => {
      trail = await engine.brushAlong(brush, pixels, trail);
    });
    const dwell = () => {
      if (brush.kind !== 'mask' && brush.kind !== 'material' && distance(latest, dwelt) < STILL) {
        steps.add();
      }
      dwelt = latest;
    };
    const timer = setInterval(dwell, DWELL_MS);
    steps.add(start);
    return {
      move: (pixel) => steps.add((latest = pixel)),
      end: () => {
        clearInterval(timer);
        steps.commit();
      },
      cancel: () => {
        clearInterval(timer);
        steps.cancel();
      },
    };
  }

  async figures(pointer: Pixel | null): Promise<Figure[]> {
    const { engine } = this.editor;
    const middle = pointer && (await engine.pickPlace(pointer));
    return middle
      ? [{ style: 'ring', line: await engine.projectPlaces(circleAbout(middle, this.radius)) }]
      : [];
  }

  protected get radius(): number {
    return this.size.valueAsNumber / 2;
  }

  protected abstract brush(): Brush;
}

export class SculptTool extends BrushTool {
  constructor(editor: Editor, redraw: Redraw) {
    super(editor, redraw, slider('sculpt-size'));
  }

  protected brush(): Brush {
    const kind = byId<HTMLSelectElement>('sculpt-kind').value as Brush['kind'];
    return {
      kind,
      target: null,
      radius: this.radius,
      level: slider('sculpt-strength').valueAsNumber,
    };
  }
}

function group(label: string, options: [text: string, value: string][]): HTMLOptGroupElement {
  const element = document.createElement('optgroup');
  element.label = label;
  element.append(...options.map(([text, value]) => new Option(text, value)));
  return element;
}

export class PaintTool extends BrushTool {
  private readonly target = byId<HTMLSelectElement>('brush-layer');
  private readonly level = byId<HTMLSelectElement>('brush-level');

  constructor(editor: Editor, redraw: Redraw) {
    super(editor, redraw, slider('brush-size'));
    byId('fill').addEventListener('click', () => void busy('Painting…', () => this.fill()));
    this.target.addEventListener('change', () => {
      this.level.value = this.kind === 'material' ? '1' : '0';
      this.nameLevels();
    });
  }

  refresh(): void {
    const { settings, catalog } = this.editor;
    const chosen = this.target.value;
    const scattered = namesAt(settings, ['layers']).filter((name) =>
      valueAt(settings, ['layers', name, 'density']),
    );
    const ruled = namesAt(settings, ['ground']).filter((name) => !name.startsWith(LAID));
    this.target.replaceChildren(
      group(
        'Plants',
        ['grass', ...scattered].map((name) => [name, name]),
      ),
      group('Lay a material', [
        ['My material', OWN_MATERIAL],
        ...catalog.builtIns.material.map((name): [string, string] => [titleOf([name]), LAY + name]),
      ]),
      group(
        'Mask one that has rules',
        ruled.map((name) => [`ground.${name}`, `ground.${name}`]),
      ),
    );
    this.target.value = chosen;
    this.target.value ||= 'grass';
    this.nameLevels();
    const { least, most, ofGround } = WIDEST_BRUSH;
    const share = ofGround * Number(valueAt(settings, ['terrain', 'size']));
    this.size.max = String(Math.round(Math.min(Math.max(share, least), most)));
  }

  protected brush(): Brush {
    const { kind, radius } = this;
    const level = Number(this.level.value);
    if (kind === 'mask' || level === 0) {
      return { kind, target: kind === 'mask' ? this.target.value : null, radius, level };
    }
    const own = this.target.value === OWN_MATERIAL ? this.editor.works.material : null;
    const name = this.target.value.slice(LAY.length);
    const target = LAID + (own ? `my-${own.id.slice(0, 4)}` : name);
    const isNew = !namesAt(this.editor.settings, ['ground']).includes(target);
    const settings = own || isNew ? [`ground.${target}.material=${own?.text ?? name}`] : [];
    return { kind, target, radius, level, settings };
  }

  private get kind(): 'mask' | 'material' {
    return this.target.selectedOptions[0]?.parentElement === this.target.children[1]
      ? 'material'
      : 'mask';
  }

  private nameLevels(): void {
    LEVEL_NAMES[this.kind].forEach((name, index) =>
      this.level.options[index]?.replaceChildren(name),
    );
  }

  private async fill(): Promise<void> {
    await this.editor.engine.fill(this.brush());
    await this.editor.endDrag();
  }
}
