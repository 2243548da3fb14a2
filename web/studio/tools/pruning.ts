// Saws a limb off the tree mode's tree.
import type { Pixel } from '../../engine/types';
import { byId } from '../dom';
import type { Editor } from '../editor';
import { busy } from '../jobs';
import { note } from '../messages';
import { valueAt } from '../settings';
import type { Figure } from './overlay';
import type { Tool } from './tool';
import type { Limb } from './tool-engine';

export class PruneTool implements Tool {
  constructor(private readonly editor: Editor) {
    byId('unprune').addEventListener('click', () => editor.set(['pruned'], []));
  }

  click(pixel: Pixel): void {
    void busy('Pruning…', async () => {
      const limb = await this.editor.engine.pickLimb(pixel);
      if (!limb) {
        return note('There is no branch there.');
      }
      const others = this.cuts.filter(({ branch }) => branch !== limb.cut.branch);
      await this.editor.change({ pruned: [...others, limb.cut] });
    });
  }

  /** What a click would take. */
  async figures(pointer: Pixel | null): Promise<Figure[]> {
    const limb = pointer && (await this.editor.engine.pickLimb(pointer));
    const cut = limb?.lines[0]?.[0];
    if (!limb || !cut) {
      return [];
    }
    return [
      { style: 'limb', line: limb.lines.flatMap((ends) => [...ends, null]) },
      { style: 'handle cut', dot: cut },
    ];
  }

  refresh(): void {
    byId<HTMLButtonElement>('unprune').disabled = this.cuts.length === 0;
  }

  private get cuts(): Limb['cut'][] {
    return (valueAt(this.editor.settings, ['pruned']) ?? []) as Limb['cut'][];
  }
}
