// Files that the user drops or chooses: sources of any kind, images, models and lists of trees.
import { messageOf } from '../../engine/errors';
import { asPath } from '../../engine/paths';
import { ask, chooseFiles, type Answer } from '../dom';
import { assignments, type Editor } from '../editor';
import { addEntry, addPart } from '../entries';
import { fileOf, type Work } from '../history';
import { busy } from '../jobs';
import { EMPTY_SCENE, kindOf, PARTS } from '../kinds';
import { note } from '../messages';
import { findParams, namesAt, nest, titleOf, valueAt, type Json, type Path } from '../settings';
import { Batch } from './batch';
import { kindByName, kindOfFile, refusalOf, stemOf, type FileKind } from './file-kinds';
import { withGround } from './ground';

const MODELS_PER_SQUARE_METRE = 0.01; // enough for a new layer to be seen

/** The ground comes before the trees, so that they line up with it. */
const ORDER: FileKind[] = ['model', 'grid', 'image', 'table', 'unknown'];

type Use = () => Promise<void>;

function isGround([group, key]: Path): boolean {
  return group === 'terrain' && (key === 'heightmap' || key === 'mesh');
}

/** Opens the files of one drop in turn. One that is bad does not stop the others. */
class Opener {
  constructor(
    private readonly editor: Editor,
    private readonly batch: Batch,
    private readonly failures: string[] = [],
  ) {}

  async openAll(kinds: Map<File, FileKind>): Promise<void> {
    const files = (kind: FileKind) => [...kinds.keys()].filter((file) => kinds.get(file) === kind);
    await this.openSources(files('source'));
    await this.findFilesOfModels(files('model'), [...kinds.keys()]);
    for (const kind of ORDER) {
      for (const file of files(kind).filter(({ name }) => !this.batch.named.has(name))) {
        await this.attempt(() => this.open(file, kind));
      }
    }
    if (this.failures.length > 0) {
      throw new Error(this.failures.join('\n'));
    }
  }

  async assign(path: Path, file: File): Promise<void> {
    const { editor, batch } = this;
    if (isGround(path)) {
      return editor.resume(await withGround(editor, batch, editor.work, [path[1] ?? '', file]));
    }
    await batch.read(file, () => editor.apply(nest(path, file.name)));
    await editor.commit();
  }

  private async attempt(job: () => Promise<unknown>): Promise<void> {
    await job().catch((error: unknown) => this.failures.push(messageOf(error)));
  }

  /** A glTF's buffers and images are read without the engine's asking. */
  private async findFilesOfModels(models: File[], files: File[]): Promise<void> {
    for (const model of models.filter(({ name }) => /\.gltf$/i.test(name))) {
      const text = await model.text();
      const isNamed = (name: string) =>
        [name, encodeURI(name)].some((uri) => text.includes(`${uri}"`));
      files
        .filter((file) => file !== model && isNamed(file.name))
        .forEach(({ name }) => this.batch.named.add(name));
    }
  }

  /** Those that another names, such as a scene's own tree, are only part of that one. */
  private async openSources(files: File[]): Promise<void> {
    const { editor, batch } = this;
    const read = new Map<string, Work>();
    for (const file of files) {
      const { name } = file;
      await this.attempt(async () => {
        const text = await batch.read(file, () => editor.engine.expand({ name: asPath(name) }));
        read.set(name, { name: stemOf(name), text, stage: {} });
      });
    }
    const works = [...read].filter(([name]) => !batch.named.has(name)).map(([, work]) => work);
    const scenes = works.filter(({ text }) => kindOf(text) === 'scene');
    const parts = works.filter((work) => !scenes.includes(work));
    for (const work of [...parts, ...scenes]) {
      await this.attempt(() => (scenes.length > 0 ? editor.open(work) : this.openPart(work)));
    }
    if (works.length > 1) {
      note(`Opened ${works.map(({ name }) => name).join(', ')}. Look for them in My works.`);
    }
  }

  private async openPart(work: Work): Promise<void> {
    const { editor } = this;
    const kind = kindOf(work.text);
    if (kind === 'scene' || editor.kind !== 'scene') {
      return editor.open(work);
    }
    const source = JSON.parse(work.text) as Json;
    await this.choose(`${work.name} is a ${kind}`, [
      [PARTS[kind].use, () => addPart(editor, { kind, name: work.name, source })],
      [`Edit the ${kind}`, () => editor.open(work)],
    ]);
  }

  private async open(file: File, kind: FileKind): Promise<void> {
    switch (kind) {
      case 'model':
        return this.openModel(file);
      case 'grid':
        return this.openGrid(file);
      case 'image':
        return this.choose(`Use ${file.name} as`, [
          ...this.groundsFor('heightmap', file),
          ...this.placesFor('image', file),
        ]);
      case 'table':
        return this.openTable(file);
      default:
        throw new Error(await refusalOf(this.editor, file));
    }
  }

  private async choose(question: string, answers: Answer<Use>[]): Promise<void> {
    const use = await ask(question, answers);
    await use?.();
  }

  private async emptyScene(file: File): Promise<Work> {
    const text = await this.editor.engine.expandBuiltIn('scene', EMPTY_SCENE);
    return { name: stemOf(file.name), text, stage: {} };
  }

  private async startLandscape(key: string, file: File): Promise<void> {
    const { editor, batch } = this;
    await editor.open(await withGround(editor, batch, await this.emptyScene(file), [key, file]));
  }

  private groundsFor(key: string, file: File): Answer<Use>[] {
    const answers: Answer<Use>[] = [
      ['A new landscape', () => this.startLandscape(key, file), 'The ground of'],
      ['This landscape', () => this.assign(['terrain', key], file), 'The ground of'],
    ];
    return this.editor.kind === 'scene' ? answers : answers.slice(0, 1);
  }

  /** The other settings that take such a file. */
  private placesFor(type: 'image' | 'model', file: File): Answer<Use>[] {
    const { schema, settings } = this.editor;
    const answer = (title: string, path: Path, group: string): Answer<Use> => [
      title,
      () => this.assign(path, file),
      group,
    ];
    const paths = findParams(schema, (param) => param.type === type).map(([path]) => path);
    const masks = Object.keys(schema)
      .filter((map) => schema[map]?.type === 'map' && schema[map].settings?.mask?.type === type)
      .flatMap((map) =>
        namesAt(settings, [map]).map((name) =>
          answer(name, [map, name, 'mask'], `A mask in ${titleOf([map])}`),
        ),
      );
    const others = paths.filter((path) => !isGround(path));
    return [...others.map((path) => answer(titleOf(path), path, 'A setting')), ...masks];
  }

  /** It can only be the ground, so the one question is whether a landscape is to lose its own. */
  private async openGrid(file: File): Promise<void> {
    const { kind, settings } = this.editor;
    if (kind !== 'scene') {
      return this.startLandscape('heightmap', file);
    }
    if (valueAt(settings, ['terrain', 'kind']) === 'flat' && !namesAt(settings, ['layers'])[0]) {
      return this.assign(['terrain', 'heightmap'], file);
    }
    await this.choose(`Use ${file.name} as`, this.groundsFor('heightmap', file));
  }

  private async openModel(file: File): Promise<void> {
    const { editor, batch } = this;
    if (editor.kind !== 'scene') {
      await editor.show('scene');
    }
    const layer = { model: file.name, density: MODELS_PER_SQUARE_METRE };
    const plant = () =>
      batch.read(file, () => addEntry(editor, ['layers'], stemOf(file.name), layer));
    await this.choose(`Use ${file.name} as`, [
      ['A new layer', plant],
      ...this.groundsFor('mesh', file),
      ...this.placesFor('model', file),
    ]);
  }

  /** A landscape has one list, so another starts a landscape of its own unless it is to replace. */
  private async openTable(file: File): Promise<void> {
    const { editor, batch } = this;
    const path = ['inventory', 'file'];
    const start = async () => {
      const work = await this.emptyScene(file);
      const source = { ...fileOf(work), settings: assignments(nest(path, file.name)) };
      await editor.open({
        ...work,
        text: await batch.read(file, () => editor.engine.expand(source)),
      });
    };
    if (editor.kind !== 'scene') {
      return start();
    }
    if (valueAt(editor.settings, path) === null) {
      return this.assign(path, file);
    }
    await this.choose(`This landscape has a list of trees. Use ${file.name}`, [
      ['In place of it', () => this.assign(path, file)],
      ['In a new landscape', start],
    ]);
  }
}

/** Files that go together, such as a scene and its masks, are given at once. */
export function openFiles(editor: Editor, files: File[]): Promise<void> {
  return busy('Opening…', async () => {
    const kinds = new Map<File, FileKind>();
    const unreadable: string[] = [];
    for (const file of files) {
      try {
        kinds.set(file, await kindOfFile(file));
      } catch (error) {
        unreadable.push(messageOf(error));
      }
    }
    const batch = await Batch.of(editor, [...kinds.keys()]);
    await new Opener(editor, batch, unreadable).openAll(kinds);
  });
}

export async function chooseFileFor(editor: Editor, path: Path): Promise<void> {
  const files = await chooseFiles();
  const file = files.find(({ name }) => kindByName(name) === 'model') ?? files[0];
  if (file) {
    await busy('Opening…', async () =>
      new Opener(editor, await Batch.of(editor, files)).assign(path, file),
    );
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
