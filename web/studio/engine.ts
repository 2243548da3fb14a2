// The studio's engine: a viewer, and the further functions of its module
// (src/platform/browser/studio/studio.c). It runs in a worker, where there is no document. The
// page calls any public method as `await editor.engine.method()`, and may import only its types.
import type { Binding } from '../engine/binding';
import { lendCodecs, loadJpegCodec } from '../engine/codecs';
import type { Size } from '../engine/canvas';
import { fileNameOf } from '../engine/paths';
import type { Source } from '../engine/viewer';
import { FORMATS, TARGETS, type ExportOptions } from './export/export-options';
import { convertFile, readFiles, type GivenFiles } from './import/given-files';
import { fileOf, type Work } from './history';
import { byKind, KINDS, SUBJECT, type Kind } from './kinds';
import { lendMeshTools, meshToolsReady } from './export/mesh-tools';
import type { Schema } from './settings';
import { ToolEngine } from './tools/tool-engine';

const SWITCH_LODS = 1;
const SWITCH_COMPRESS = 2;

/** What the engine knows of each kind. It never changes. */
export interface Catalog {
  schemas: Record<Kind, Schema>;
  builtIns: Record<Kind, string[]>;
}

/** In the order of weald_tree_part. */
const TREE_PARTS = ['bark', 'leaves'] as const;
const CONDITION_COUNT = 6;
// As in PictureFormat.
const PNG = 0;
const JPEG = 1;
const POSTER = { name: 'poster.jpg', side: 960 }; // pixels along its longer side

export type TreePart = (typeof TREE_PARTS)[number];

export interface StillOptions {
  width: number;
  height: number;
  samples: number;
  /** Draws a tree or a prop alone, with alpha. */
  transparent: boolean;
}

export class Engine extends ToolEngine {
  private given: GivenFiles = new Map();

  constructor(binding: Binding) {
    super(binding);
    binding.call('studio_start');
    lendMeshTools(binding.wasm);
    lendCodecs(binding.wasm);
  }

  catalog(): Catalog {
    const schemaOf = (kind: Kind) => this.output('studio_schema', KINDS.indexOf(kind));
    return {
      schemas: byKind((kind) => JSON.parse(schemaOf(kind)) as Schema),
      builtIns: byKind((kind) => this.builtIns(kind)),
    };
  }

  /** A built-in as a Weald file. Two kinds may each have one of a name. */
  expandBuiltIn(kind: Kind, name: string): string {
    const text = JSON.stringify({ weald: 1, kind, extends: name });
    return this.expand({ name: `${name}.json`, text });
  }

  /** An earlier version's text lacks the newer settings, which the panel needs. */
  updated(work: Work): Work {
    try {
      return { ...work, text: this.expand(fileOf(work)) };
    } catch {
      return work; // it is kept as it is, and the engine says what is wrong once it is shown
    }
  }

  /** What `weald export` writes as HTML. `blank` is the text of page.html. */
  page(source: Source, blank: string): Blob {
    this.draft(source);
    return new Blob([this.binding.bytes('studio_write_page', blank)], { type: 'text/html' });
  }

  /** What the engine has remarked on since it was last asked. */
  takeNotes(): string[] {
    return this.output('studio_take_notes').split('\n').filter(Boolean);
  }

  /** Holds the user's files until a source asks for them, and forgets all earlier ones. */
  async takeFiles(files: File[]): Promise<void> {
    this.binding.call('studio_forget_files');
    this.given = await readFiles(files);
  }

  /** Offers at `path` the user's file of that name, as it is or converted. False if there is none. */
  async offerFile(path: string, converted: boolean): Promise<boolean> {
    const name = fileNameOf(path);
    const bytes = this.given.get(name);
    if (bytes) {
      this.addFile(path, converted ? await convertFile(name, bytes, this.given) : bytes);
    }
    return bytes !== undefined;
  }

  /** What a file is, by its first bytes, as in "a PDF document"; or "" if that is not known. */
  async describeFile(name: string, head: Blob): Promise<string> {
    this.addFile(name, new Uint8Array(await head.arrayBuffer()));
    return this.binding.call('studio_describe_file', name)
      ? this.binding.text('studio_describe_file', name)
      : '';
  }

  /** It forgets all the files that it had. */
  zip(files: [name: string, contents: Uint8Array][]): Blob {
    this.binding.call('studio_forget_files');
    for (const [name, contents] of files) {
      this.addFile(name, contents);
    }
    return new Blob([this.binding.bytes('studio_zip_files')]);
  }

  /** The present moment as a PNG. */
  still({ width, height, samples, transparent }: StillOptions): Blob {
    const bytes = this.binding.bytes(
      'studio_write_still',
      PNG,
      width,
      height,
      samples,
      transparent,
    );
    return new Blob([bytes], { type: 'image/png' });
  }

  /** Makes the present view a file that a scene can name as its poster, and gives its name. */
  async addPoster(): Promise<string> {
    await loadJpegCodec();
    const size = this.pictureSize();
    const sides = size.map((side) => Math.ceil((side * POSTER.side) / Math.max(...size)));
    this.addFile(POSTER.name, this.binding.bytes('studio_write_still', JPEG, ...sides, 1, false));
    return POSTER.name;
  }

  /** The leaves or the bark of a source that is a tree, at most `size` pixels each way. */
  swatch(source: Source, part: TreePart, size: number): ImageData {
    this.draft(source);
    const { buffer } = this.binding.bytes('studio_write_swatch', TREE_PARTS.indexOf(part), size);
    this.takeNotes(); // nobody else would
    return new ImageData(new Uint8ClampedArray(buffer), this.binding.number(0));
  }

  /** Null stops it. */
  playTour(name: string | null): void {
    this.binding.run('studio_play_tour', name);
    this.binding.call('studio_settle_weather');
    this.redraw();
  }

  /** The world's time, and its values of panel/conditions.ts, in which NaN is unset. */
  moment(): { seconds: number; conditions: number[] } {
    const seconds = this.binding.call('studio_moment');
    const conditions = Array.from({ length: CONDITION_COUNT }, (_, at) => this.binding.number(at));
    return { seconds, conditions };
  }

  /** A picture of a source, from where its camera starts. */
  thumbnail(source: Source, size: Size): Promise<Blob> {
    this.resize(size);
    if (this.isOpen()) {
      this.update(source);
    } else {
      this.open(source, { quality: 'low' });
    }
    this.seek(0);
    return this.picture();
  }

  /** A level of -1 goes by distance. */
  inspect(wireframe: boolean, level: number): void {
    this.binding.call('studio_inspect', wireframe, level);
    this.redraw();
  }

  drawnTriangles(): number {
    return this.binding.call('studio_drawn_triangles');
  }

  subjectTriangles(level: number): number {
    return this.binding.call('studio_tree_triangles', SUBJECT, level);
  }

  /** One file, or one for each level of detail where the target wants them apart. */
  async export(source: Source, options: ExportOptions): Promise<Blob[]> {
    await Promise.all([meshToolsReady, loadJpegCodec()]);
    this.draft(source);
    const { format, target, lods, compress, triangles, across, tolerance } = options;
    const { binding } = this;
    const engine = TARGETS.indexOf(target);
    const switches = (lods ? SWITCH_LODS : 0) | (compress ? SWITCH_COMPRESS : 0);
    const count = format === 'glb' ? binding.call('studio_glb_count', engine, lods) : 1;
    const values = [engine, switches, triangles, across, tolerance];
    const write = (file: number) =>
      binding.bytes('studio_export', FORMATS.indexOf(format), file, ...values);
    return Array.from({ length: count }, (_, file) => new Blob([write(file)]));
  }

  /** The weather follows a slider at once, even while time stands still. */
  protected override applyDraft(): void {
    super.applyDraft();
    this.binding.call('studio_settle_weather');
  }

  private builtIns(kind: Kind): string[] {
    const { binding } = this;
    const names = [];
    for (let index = 0; binding.call('studio_builtin', index); index++) {
      if (KINDS[binding.call('studio_builtin_kind', index)] === kind) {
        names.push(binding.text('studio_builtin', index));
      }
    }
    return names;
  }
}
