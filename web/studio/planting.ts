// Plants and removes single trees, models and props.
import type { Pixel } from '../engine/types';
import type { Editor } from './editor';
import { addEntry } from './entries';
import { note } from './messages';
import { namesAt, nest, valueAt, type Json } from './settings';

const SAME_PLACE = 0.01; // m

type Place = [x: number, z: number] | { x: number; z: number };

function placesOf(editor: Editor, layer: string): Place[] {
  return (valueAt(editor.settings, ['layers', layer, 'at']) ?? []) as Place[];
}

function setPlaces(editor: Editor, layer: string, places: Place[]): Promise<void> {
  return editor.change(nest(['layers', layer, 'at'], places));
}

/** Where there is no such layer, starts one of the tree mode's tree. */
export async function plant(editor: Editor, layer: string, pixel: Pixel): Promise<void> {
  const point = await editor.engine.pick(pixel);
  if (!point) {
    return note('Click on the ground to plant.');
  }
  const place: Place = [Number(point[0].toFixed(2)), Number(point[2].toFixed(2))];
  if (namesAt(editor.settings, ['layers']).includes(layer)) {
    await setPlaces(editor, layer, [...placesOf(editor, layer), place]);
  } else {
    const { name, text } = editor.works.tree;
    await addEntry(editor, ['layers'], name, { tree: JSON.parse(text) as Json, at: [place] });
  }
}

/** What is scattered is removed by a black spot in its layer's mask. */
export async function fell(editor: Editor, pixel: Pixel): Promise<void> {
  const tree = await editor.engine.pickTree(pixel);
  if (!tree) {
    return note('There is nothing to remove there.');
  }
  if (!namesAt(editor.settings, ['layers']).includes(tree.layer)) {
    return note('That tree comes from the inventory. Remove its row from the file.');
  }
  const places = placesOf(editor, tree.layer);
  const rest = places.filter((place) => {
    const [x, z] = Array.isArray(place) ? place : [place.x, place.z];
    return Math.hypot(x - tree.x, z - tree.z) > SAME_PLACE;
  });
  if (rest.length < places.length) {
    await setPlaces(editor, tree.layer, rest);
  } else {
    const foot: [number, number, number] = [tree.x, 0, tree.z];
    await editor.engine.paint(tree.layer, { from: foot, to: foot, radius: 0, level: 0 });
    await editor.commit();
  }
}
