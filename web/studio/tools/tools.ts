// The bar of tools, and which of them the view's input goes to.
import { byId } from '../dom';
import type { Editor } from '../editor';
import type { Kind } from '../kinds';
import { PaintTool, SculptTool } from './brush';
import { LineTool } from './lines';
import { Overlay } from './overlay';
import { PlantTool, RemoveTool } from './planting';
import { Presses } from './presses';
import { PruneTool } from './pruning';
import { SelectTool } from './selecting';
import type { Tool } from './tool';

/** A tool's name is its button's id, and the `data-for` of its options. */
type Name =
  | 'look'
  | 'paint'
  | 'plant'
  | 'remove'
  | 'select'
  | 'sculpt'
  | 'river'
  | 'path'
  | 'prune';

export class Tools {
  private name: Name = 'look';
  private kind: Kind;
  private readonly tools: Record<Name, Tool>;
  private readonly presses: Presses;
  private readonly overlay = new Overlay(
    async () => (await this.tool.figures?.(this.presses.pointer)) ?? [],
  );

  constructor(private readonly editor: Editor) {
    const redraw = () => this.overlay.redraw();
    this.kind = editor.kind;
    this.tools = {
      look: {},
      paint: new PaintTool(editor, redraw),
      plant: new PlantTool(editor),
      remove: new RemoveTool(editor),
      select: new SelectTool(editor, redraw),
      sculpt: new SculptTool(editor, redraw),
      river: new LineTool(editor, redraw, 'river'),
      path: new LineTool(editor, redraw, 'path'),
      prune: new PruneTool(editor),
    };
    this.presses = new Presses(editor.display, () => this.tool, redraw);
    this.names.forEach((name) => byId(name).addEventListener('click', () => this.choose(name)));
    editor.addEventListener('change', () => this.refresh());
    editor.display.addEventListener('frame', redraw);
    addEventListener('keydown', (event) => this.onKey(event));
    this.choose('look');
  }

  private get tool(): Tool {
    return this.tools[this.name];
  }

  private get names(): Name[] {
    return Object.keys(this.tools) as Name[];
  }

  private choose(name: Name): void {
    this.presses.cancel();
    this.tool.deselect?.();
    this.name = name;
    document.body.dataset.tool = name;
    this.names.forEach((each) => byId(each).setAttribute('aria-pressed', String(each === name)));
    const bars = document.querySelectorAll<HTMLElement>('#top [data-for]');
    bars.forEach((options) => (options.hidden = options.dataset.for !== name));
    this.overlay.redraw();
  }

  private refresh(): void {
    if (this.editor.kind !== this.kind) {
      this.kind = this.editor.kind;
      this.choose('look');
    }
    Object.values(this.tools).forEach((tool) => tool.refresh?.());
    this.overlay.redraw();
  }

  private onKey({ key, target, repeat }: KeyboardEvent): void {
    const { surface } = this.editor.display;
    const isTyping = (target as Element).matches(
      'aside *, textarea, [contenteditable], input:not([type=range])',
    );
    if (repeat || isTyping || document.querySelector('dialog[open]')) {
      return;
    }
    if (key === 'Enter' && surface.contains(target as Node)) {
      const middle = { x: surface.clientWidth / 2, y: surface.clientHeight / 2 };
      const drag = this.tool.grab?.(middle, 0);
      drag?.end();
      if (!drag) {
        this.tool.click?.(middle);
      }
    } else if (key === 'Delete' || key === 'Backspace') {
      this.tool.remove?.();
    } else if (key === 'Escape' && !this.presses.cancel()) {
      this.tool.deselect?.();
      this.overlay.redraw();
    }
  }
}
