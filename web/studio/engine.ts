// The further functions of the studio's module (src/platform/browser_studio.c).
import type { Pixel, Point } from '../engine/types';
import type { Source, Viewer } from '../engine/viewer';
import type { Work } from './history';
import { byKind, KINDS, SUBJECT, type Kind } from './kinds';
import { lendMeshTools } from './mesh-tools';
import type { Schema } from './settings';

// These lists are in the order of Format and weald_engine.
const FORMATS = ['glb', 'csv', 'zip'] as const;
export const TARGETS = ['generic', 'godot', 'unity', 'unreal', 'web'];

const SWITCH_LODS = 1;
const SWITCH_COMPRESS = 2;

export interface ExportOptions {
  format: (typeof FORMATS)[number];
  target: string;
  lods: boolean;
  compress: boolean;
  /** 0 is no budget. */
  triangles: number;
  /** The side of a square about the origin, m; 0 is everything. */
  across: number;
  /** How far the ground may stray from what is drawn, m; 0 is the default. */
  tolerance: number;
}

export interface Stroke {
  from: Point;
  to: Point;
  radius: number;
  level: number;
}

export interface PickedTree {
  layer: string;
  x: number;
  z: number;
}

export class Engine {
  readonly schemas: Record<Kind, Schema>;

  constructor(readonly viewer: Viewer) {
    viewer.binding.call('studio_start');
    lendMeshTools(viewer.binding.wasm);
    this.schemas = byKind(
      (kind) => JSON.parse(this.output('studio_schema', KINDS.indexOf(kind))) as Schema,
    );
  }

  builtIns(kind: Kind): string[] {
    const { binding } = this.viewer;
    const names = [];
    for (let index = 0; binding.call('studio_builtin', index); index++) {
      if (KINDS[binding.call('studio_builtin_kind', index)] === kind) {
        names.push(binding.text('studio_builtin', index));
      }
    }
    return names;
  }

  /** A built-in as a Weald file. Two kinds may each have one of a name. */
  expandBuiltIn(kind: Kind, name: string): string {
    const text = JSON.stringify({ weald: 1, kind, extends: name });
    return this.expand({ name: `${name}.json`, text });
  }

  /** A source as a Weald file that stands alone. Nothing is grown. */
  expand(source: Source): string {
    this.viewer.draft(source);
    return this.output('studio_write_draft');
  }

  /** An earlier version's text lacks the newer settings, which the panel needs. */
  updated(work: Work): Work {
    try {
      return { ...work, text: this.expand({ name: `${work.name}.json`, text: work.text }) };
    } catch {
      return work; // it is kept as it is, and the engine says what is wrong once it is shown
    }
  }

  /** The same as a whole scene, without the images and models that make no difference to it. */
  expandTrimmed(source: Source): string {
    this.viewer.draft(source);
    return this.output('studio_write_draft_for_page');
  }

  /** What the engine has remarked on since it was last asked. */
  takeNotes(): string[] {
    return this.output('studio_take_notes').split('\n').filter(Boolean);
  }

  forgetFiles(): void {
    this.viewer.binding.call('studio_forget_files');
  }

  paint(layer: string, { from, to, radius, level }: Stroke): void {
    const { binding } = this.viewer;
    binding.run('viewer_draft', null);
    binding.run('studio_paint', layer, from[0], from[2], to[0], to[2], radius, level);
    binding.run('viewer_update');
    this.viewer.onChange?.();
  }

  pickTree({ x, y }: Pixel): PickedTree | null {
    const { binding, canvas } = this.viewer;
    const layer = this.output('studio_pick_tree', canvas.clientWidth, canvas.clientHeight, x, y);
    return layer ? { layer, x: binding.number(0), z: binding.number(1) } : null;
  }

  /** A level of -1 goes by distance. */
  inspect(wireframe: boolean, level: number): void {
    this.viewer.binding.call('studio_inspect', wireframe, level);
    this.viewer.onChange?.();
  }

  drawnTriangles(): number {
    return this.viewer.binding.call('studio_drawn_triangles');
  }

  subjectTriangles(level: number): number {
    return this.viewer.binding.call('studio_tree_triangles', SUBJECT, level);
  }

  /** One file, or one for each level of detail where the target wants them apart. */
  export(options: ExportOptions): Uint8Array[] {
    const { format, target, lods, compress, triangles, across, tolerance } = options;
    const { binding } = this.viewer;
    const engine = TARGETS.indexOf(target);
    const switches = (lods ? SWITCH_LODS : 0) | (compress ? SWITCH_COMPRESS : 0);
    const length = format === 'glb' ? binding.call('studio_glb_count', engine, lods) : 1;
    return Array.from({ length }, (_, file) =>
      binding.bytes(
        'studio_export',
        FORMATS.indexOf(format),
        file,
        engine,
        switches,
        triangles,
        across,
        tolerance,
      ),
    );
  }

  private output(name: string, ...values: number[]): string {
    return new TextDecoder().decode(this.viewer.binding.bytes(name, ...values));
  }
}
