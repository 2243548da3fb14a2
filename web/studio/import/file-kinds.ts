// Sorts the user's files by what the studio can do with them.
import type { Editor } from '../editor';

export type FileKind = 'source' | 'model' | 'grid' | 'image' | 'table' | 'unknown';

const HEAD_BYTES = 1024;

/** The first that fits. A grid can only be heights, but an image may be heights too. */
const ENDINGS: [FileKind, RegExp][] = [
  ['model', /\.(glb|gltf|obj|fbx)$/i],
  ['grid', /\.(asc|hgt|hgt\.zip|r32)$/i],
  ['image', /\.(png|jpe?g|bmp|tga|webp|hei[cf]|tiff?|exr|r8|r16|raw)$/i],
  ['table', /\.(csv|tsv|txt|geojson|xlsx|ods|gpkg|kml|gpx|shp|zip)$/i],
];

export function stemOf(name: string): string {
  return name.replace(/(\.hgt)?\.[^.]*$/i, '') || name;
}

export function kindByName(name: string): FileKind | undefined {
  return ENDINGS.find(([, ending]) => ending.test(name))?.[0];
}

/** Any other JSON is a Weald or EZ-Tree file, whatever it is called. Rejects for a folder. */
export async function kindOfFile(file: File): Promise<FileKind> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch((cause: unknown) => {
      throw new Error(`${file.name} cannot be read. If it is a folder, drop its files.`, { cause });
    });
  const named = kindByName(file.name);
  if (named || head.includes('"FeatureCollection"')) {
    return named ?? 'table';
  }
  return /\.json$/i.test(file.name) || /^\s*\{\s*"/.test(head) ? 'source' : 'unknown';
}

/** Names the kind of a file that the studio cannot open, and says what it can. */
export async function refusalOf(editor: Editor, file: File): Promise<string> {
  const ending = /\.[^.]+$/.exec(file.name)?.[0].toLowerCase();
  const byName = ending ? `a ${ending} file` : 'a file of no known kind';
  const kind = (await editor.engine.describeFile(file.name, file.slice(0, HEAD_BYTES))) || byName;
  return `${file.name} is ${kind}. The studio opens Weald and EZ-Tree files, images, height grids, lists of trees and glTF models.`;
}
