// Plants and removes single trees, models and props.
import type { Pixel } from '../../engine/types';
import { byId, setOptions } from '../dom';
import type { Editor } from '../editor';
import { addEntry } from '../entries';
import { busy } from '../jobs';
import { note } from '../messages';
import { namesAt, nest, valueAt, type Json, type Path } from '../settings';
import type { Tool } from './tool';
import type { Place } from './tool-engine';

const OWN_TREE = 'My tree, in a new layer';
const SAME_PLACE = 0.02; // m

type Placed = Place | { x: number; z: number };

function isAt(placed: Placed, place: Place): boolean {
  const [x, z] = Array.isArray(placed) ? placed : [placed.x, placed.z];
  return Math.hypot(x - place[0], z - place[1]) < SAME_PLACE;
}

export class PlantTool implements Tool {
  private readonly layer = byId<HTMLSelectElement>('plant-layer');

  constructor(private readonly editor: Editor) {
    // A layer that has just been added is the one that the user will want to plant.
    editor.addEventListener('entry', (event) => {
      const [map, name] = (event as CustomEvent<Path>).detail;
      if (map === 'layers') {
        this.layer.append(new Option(name, name, false, true));
      }
    });
  }

  click(pixel: Pixel): void {
    void busy('Planting…', () => this.plant(pixel));
  }

  refresh(): void {
    const { settings } = this.editor;
    const layers = namesAt(settings, ['layers']);
    const isTree = (name: string) => valueAt(settings, ['layers', name, 'tree']) !== null;
    setOptions(this.layer, [
      ...layers.filter(isTree),
      OWN_TREE,
      ...layers.filter((name) => !isTree(name)),
    ]);
  }

  /** Where there is no such layer, starts one of the tree mode's tree. */
  private async plant(pixel: Pixel): Promise<void> {
    const { editor } = this;
    const place = await editor.engine.pickPlace(pixel);
    const path = ['layers', this.layer.value, 'at'];
    const places = valueAt(editor.settings, path) as Placed[] | null;
    if (!place) {
      note('Click on the ground to plant.');
    } else if (!places) {
      const { name, text } = editor.works.tree;
      await addEntry(editor, ['layers'], name, { tree: JSON.parse(text) as Json, at: [place] });
    } else if (!places.some((placed) => isAt(placed, place))) {
      await editor.change(nest(path, [...places, place]));
    }
  }
}

export class RemoveTool implements Tool {
  constructor(private readonly editor: Editor) {}

  click(pixel: Pixel): void {
    const { editor } = this;
    void busy('Removing…', async () => {
      const plant = await editor.engine.pickPlant(pixel);
      if (!plant) {
        return note('There is nothing to remove there.');
      }
      await editor.engine.removePlant(plant);
      await editor.commit();
    });
  }
}
