// Files that the user drops or chooses: sources of any kind, images and models.
import { messageOf, MissingFileError } from '../../engine/errors';
import { ask, chooseFiles } from '../dom';
import type { Editor } from '../editor';
import { addEntry, addPart } from '../entries';
import { busy } from '../jobs';
import { kindOf, PARTS } from '../kinds';
import { remark } from '../messages';
import { findParams, namesAt, nest, titleOf, type Json, type Path } from '../settings';

const IMAGE = /\.(png|jpe?g|bmp|tga|webp|hei[cf]|tiff?|exr|asc|hgt|hgt\.zip|r8|r16|r32|raw)$/i;
const TABLE = /\.(csv|tsv|txt|geojson|xlsx|ods|gpkg|kml|gpx|shp|zip)$/i;
const HEIGHTS = /\.(asc|hgt|hgt\.zip|r32)$/i;
const MODEL = /\.(glb|gltf|obj|fbx)$/i;
const MODELS_PER_SQUARE_METRE = 0.01; // enough for a new layer to be seen

const stemOf = (name: string) => name.replace(/\.[^.]*$/, '');

/** The first time that the engine asks for a file it gets the bytes, and then them converted. */
async function offer(editor: Editor, missing: MissingFileError, times: number): Promise<void> {
  const explain = (cause: unknown) => {
    throw new Error(`${missing.message}: ${messageOf(cause)}`, { cause });
  };
  if (times > 1 || !(await editor.engine.offerFile(missing.path, times > 0).catch(explain))) {
    throw new Error(`${missing.message}\nDrop or choose that file together with this one.`);
  }
}

/** Runs `job` until the engine has every file that it asks for. */
async function withFiles<T>(editor: Editor, chosen: File[], job: () => Promise<T>): Promise<T> {
  const { engine } = editor;
  const asked: string[] = [];
  await engine.takeFiles(chosen);
  for (;;) {
    try {
      await engine.takeNotes();
      const result = await job();
      editor.fileNotes = await engine.takeNotes();
      editor.fileNotes.forEach(remark);
      return result;
    } catch (error) {
      if (!(error instanceof MissingFileError)) {
        throw error;
      }
      await offer(editor, error, asked.filter((path) => path === error.path).length);
      asked.push(error.path);
    }
  }
}

async function assign(editor: Editor, path: Path, file: File, files: File[]): Promise<void> {
  await withFiles(editor, files, () => editor.apply(nest(path, file.name)));
  await editor.commit();
}

/** The settings that take such a file. */
function placesFor(editor: Editor, type: 'image' | 'model'): [string, Path][] {
  const paths = findParams(editor.schema, (param) => param.type === type).map(([path]) => path);
  const masks = Object.entries(editor.schema)
    .filter(([, param]) => param.type === 'map' && param.settings?.mask?.type === type)
    .flatMap(([map]) =>
      namesAt(editor.settings, [map]).map((name): [string, Path] => [
        `Mask of ${map === 'layers' ? name : `${map}.${name}`}`,
        [map, name, 'mask'],
      ]),
    );
  return [...paths.map((path): [string, Path] => [titleOf(path), path]), ...masks];
}

async function giveToScene(editor: Editor, path: Path, file: File): Promise<void> {
  if (editor.kind !== 'scene') {
    await editor.show('scene');
  }
  await assign(editor, path, file, [file]);
}

async function openImage(editor: Editor, file: File): Promise<void> {
  if (HEIGHTS.test(file.name)) {
    return giveToScene(editor, ['terrain', 'heightmap'], file);
  }
  const ground: [string, Path][] = editor.kind === 'scene' ? [] : [["The landscape's ground", []]];
  const path = await ask(`Use ${file.name} as`, [...placesFor(editor, 'image'), ...ground]);
  if (path?.length === 0) {
    await giveToScene(editor, ['terrain', 'heightmap'], file);
  } else if (path) {
    await assign(editor, path, file, [file]);
  }
}

async function openModel(editor: Editor, file: File, files: File[]): Promise<void> {
  if (editor.kind !== 'scene') {
    await editor.show('scene');
  }
  const places: [string, Path][] = [['A new layer', []], ...placesFor(editor, 'model')];
  const path = await ask(`Use ${file.name} as`, places);
  if (path?.length === 0) {
    const layer = { model: file.name, density: MODELS_PER_SQUARE_METRE };
    await withFiles(editor, files, () => addEntry(editor, ['layers'], stemOf(file.name), layer));
  } else if (path) {
    await assign(editor, path, file, files);
  }
}

/** Of several, a scene is the one to open, as it may name the others. */
async function openSource(editor: Editor, sources: File[], files: File[]): Promise<void> {
  const works = [];
  for (const { name } of sources) {
    const text = await withFiles(editor, files, () => editor.engine.expand({ name }));
    works.push({ name: stemOf(name), text, stage: {} });
  }
  const work = works.find(({ text }) => kindOf(text) === 'scene') ?? works[0];
  if (!work) {
    return;
  }
  const kind = kindOf(work.text);
  if (kind === 'scene' || editor.kind !== 'scene') {
    return editor.open(work);
  }
  const use = await ask(`${work.name} is a ${kind}`, [
    [
      PARTS[kind].use,
      () => addPart(editor, { kind, name: work.name, source: JSON.parse(work.text) as Json }),
    ],
    [`Edit the ${kind}`, () => editor.open(work)],
  ]);
  await use?.();
}

/** The ground comes first, so that the trees line up with it. */
async function openSurvey(editor: Editor, image?: File, table?: File): Promise<void> {
  if (image) {
    await openImage(editor, image);
  }
  if (table) {
    await giveToScene(editor, ['inventory', 'file'], table);
  }
}

/** Files that go together, such as a scene and its masks, are given at once. */
export function openFiles(editor: Editor, files: File[]): Promise<void> {
  const find = (ending: RegExp) => files.filter(({ name }) => ending.test(name));
  const [sources, [model], [image]] = [find(/\.json$/i), find(MODEL), find(IMAGE)];
  return busy('Opening…', () => {
    if (sources.length === 0 && model) {
      return openModel(editor, model, files);
    }
    const table = find(TABLE).find(({ name }) => !IMAGE.test(name));
    if (sources.length === 0 && (image ?? table)) {
      return openSurvey(editor, image, table);
    }
    return openSource(editor, sources.length > 0 ? sources : files.slice(0, 1), files);
  });
}

export async function chooseFileFor(editor: Editor, path: Path): Promise<void> {
  const files = await chooseFiles();
  const file = files.find(({ name }) => MODEL.test(name)) ?? files[0];
  if (file) {
    await busy('Opening…', () => assign(editor, path, file, files));
  }
}

export function acceptDrops(editor: Editor): void {
  const glow = (on: boolean) => document.body.classList.toggle('dropping', on);
  addEventListener('dragover', (event) => {
    event.preventDefault();
    glow(true);
  });
  addEventListener('dragleave', () => glow(false));
  addEventListener('drop', (event) => {
    event.preventDefault();
    glow(false);
    void openFiles(editor, Array.from(event.dataTransfer?.files ?? []));
  });
}
