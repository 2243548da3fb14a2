// What a press on the landscape does: look around, paint, plant or remove.
import type { Display } from '../display/display';
import { pixelOf } from '../display/pointer';
import type { Pixel } from '../engine/types';
import { Brush } from './brush';
import { byId, setOptions } from './dom';
import type { Editor } from './editor';
import { busy } from './jobs';
import { fell, plant } from './planting';
import { namesAt, valueAt } from './settings';

const TOOLS = ['look', 'paint', 'plant', 'remove'] as const;
const OWN_TREE = 'My tree, in a new layer';
const CLICK_SLACK = 6; // pixels

type Tool = (typeof TOOLS)[number];

export class Tools {
  private tool: Tool = 'look';
  private pressedAt: Pixel | null = null;
  private readonly brush: Brush;

  constructor(
    private readonly editor: Editor,
    private readonly display: Display,
  ) {
    this.brush = new Brush(editor);
    for (const tool of TOOLS) {
      byId(tool).addEventListener('click', () => this.choose(tool));
    }
    byId('fill').addEventListener('click', () => void busy('Painting…', () => this.brush.fill()));
    editor.addEventListener('change', () => this.refresh());
    editor.addEventListener('layer', (event) => this.offer((event as CustomEvent<string>).detail));
    this.listen();
  }

  private choose(tool: Tool): void {
    this.tool = tool;
    document.body.dataset.tool = tool;
    TOOLS.forEach((each) => byId(each).setAttribute('aria-pressed', String(each === tool)));
    this.brush.hideRing();
  }

  private offer(layer: string): void {
    byId('plant-layer').append(new Option(layer, layer, false, true));
  }

  private refresh(): void {
    const { kind, settings } = this.editor;
    const layers = namesAt(settings, ['layers']);
    const isTree = (name: string) => valueAt(settings, ['layers', name, 'tree']) !== null;
    const others = layers.filter((name) => !isTree(name));
    const ground = namesAt(settings, ['ground']).map((name) => `ground.${name}`);
    setOptions(byId('brush-layer'), ['grass', ...layers, ...ground]);
    setOptions(byId('plant-layer'), [...layers.filter(isTree), OWN_TREE, ...others]);
    this.choose(kind === 'scene' ? this.tool : 'look');
  }

  /** These hear first, and keep from the camera whatever a tool takes. */
  private listen(): void {
    const { element, surface } = this.display;
    const first = { capture: true };
    element.addEventListener('pointerdown', (event) => this.press(event), first);
    element.addEventListener('pointerup', (event) => this.release(event), first);
    surface.addEventListener('pointercancel', () => this.brush.release());
    surface.addEventListener('pointerleave', () => this.brush.hideRing());
    surface.addEventListener('pointermove', (event) => {
      if (this.tool === 'paint' && event.isPrimary) {
        this.brush.move(pixelOf(event));
      }
    });
    surface.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') {
        this.click({ x: surface.clientWidth / 2, y: surface.clientHeight / 2 });
      }
    });
  }

  private press(event: PointerEvent): void {
    const { surface } = this.display;
    const isOurs = surface.contains(event.target as Node) && event.button === 0 && event.isPrimary;
    this.pressedAt = isOurs && this.tool !== 'look' ? pixelOf(event) : null;
    if (this.pressedAt && this.tool === 'paint') {
      event.stopPropagation();
      surface.setPointerCapture(event.pointerId);
      this.brush.press(this.pressedAt);
    }
  }

  /** With the other tools, a drag still turns the camera. */
  private release(event: PointerEvent): void {
    const from = this.pressedAt;
    const to = pixelOf(event);
    this.pressedAt = null;
    if (this.tool === 'paint') {
      this.brush.release();
    } else if (from && Math.hypot(to.x - from.x, to.y - from.y) < CLICK_SLACK) {
      this.display.send({ kind: 'cancel', ...to, seconds: event.timeStamp / 1000 });
      this.click(to);
    }
  }

  private click(pixel: Pixel): void {
    const { editor, tool } = this;
    if (tool === 'paint') {
      this.brush.press(pixel);
      this.brush.release();
    } else if (tool === 'plant') {
      const layer = byId<HTMLSelectElement>('plant-layer').value;
      void busy('Planting…', () => plant(editor, layer, pixel));
    } else if (tool === 'remove') {
      void busy('Removing…', () => fell(editor, pixel));
    }
  }
}
