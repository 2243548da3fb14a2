// Gives a landscape the user's own ground, with what depends on the ground put right.
import { assignments, type Editor } from '../editor';
import { fileOf, type Work } from '../history';
import { merge, nest, valueAt, type Settings } from '../settings';
import type { Batch } from './batch';

// These are only for an image, which says neither how wide nor how high it is.
const LEAST_WIDTH = 240; // m
const WIDTH_BY_HEIGHT = 6;

const PLACES = [
  ['player', 'start'],
  ['player', 'goto'],
  ['life', 'home'],
];

/** An endless ground gets a width, and a flat one a height. */
function withExtent(scene: Settings): Settings {
  const { kind, size, height } = scene.terrain as { kind: string; size: number; height: number };
  const width = size || Math.max(LEAST_WIDTH, kind === 'flat' ? 0 : WIDTH_BY_HEIGHT * height);
  const rise = kind === 'flat' ? Math.round(width / WIDTH_BY_HEIGHT) : height;
  return merge(scene, { terrain: { size: width, height: rise } });
}

/** Places that lie off the ground go to its middle. A mesh's width is not known here. */
function withPlacesOnGround(scene: Settings): Settings {
  const { kind, size } = scene.terrain as { kind: string; size: number };
  const isOff = (place: number[]) => kind === 'mesh' || Math.hypot(...place) > size / 2;
  return PLACES.filter((path) => valueAt(scene, path) && isOff(valueAt(scene, path) as number[]))
    .map((path) => nest(path, [0, 0]))
    .reduce(merge, scene);
}

/**
 * The extent goes in the stored text and the file is set afterward, since the engine then takes a
 * grid's own size in place of that extent, and looks at the new ground from afar.
 */
export async function withGround<Scene extends Work>(
  editor: Editor,
  batch: Batch,
  work: Scene,
  [key, file]: [key: string, file: File],
): Promise<Scene> {
  const text = JSON.stringify(withExtent(JSON.parse(work.text) as Settings));
  const settings = assignments(nest(['terrain', key], file.name));
  const source = { ...fileOf({ ...work, text }), settings };
  const scene = JSON.parse(await batch.read(file, () => editor.engine.expand(source))) as Settings;
  return { ...work, text: JSON.stringify(withPlacesOnGround(scene)) };
}
