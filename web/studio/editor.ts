// The works that are being edited, one of each kind. The engine judges every change, and one that
// it refuses leaves the work as it was.
import type { Source } from '../engine/viewer';
import type { Engine } from './engine';
import { History, identify, type KeptWork, type Work } from './history';
import { byKind, kindOf, PARTS, SUBJECT, type Kind } from './kinds';
import type { Library } from './library';
import { clearError, complain, keepRemarks, remark } from './messages';
import { merge, namesAt, nest } from './settings';
import type { Json, Path, Schema, Settings } from './settings';

/** What the panel of a tree, a prop or a material shows of the scene around it. */
const WEATHER = ['wind', 'sun', 'sky'];

/** What the engine reads a work from. */
export function fileOf({ name, text }: Work): Source {
  return { name: `${name}.json`, text };
}

export function assignments(change: Settings): string[] {
  return Object.entries(change).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
}

/** Fires "change" once a change is complete. */
export class Editor extends EventTarget {
  /** Whether a lone tree stands on bare ground, and not in the grove. */
  plain = false;
  /** As of the last complete change. A part's include those of the scene around it. */
  settings: Settings = {};
  /** The engine's notes on what is shown. */
  notes: string[] = [];
  /** Those on a file that is being opened. They last until the change after that. */
  fileNotes: string[] = [];
  private readonly histories: Record<Kind, History>;
  private readonly schemas: Record<Kind, Schema>;
  /** The scene that shows each kind alone. */
  private readonly stages: Record<Kind, Settings>;
  private stage: Settings = {};
  private waiting: Settings | null = null;
  /** The notes that the user has seen. */
  private told: string[] = [];

  constructor(
    readonly engine: Engine,
    readonly library: Library,
    public kind: Kind,
    works: Record<Kind, KeptWork>,
  ) {
    super();
    const weather = Object.entries(engine.schemas.scene).filter(([key]) => WEATHER.includes(key));
    this.schemas = byKind((kind) => ({ ...engine.schemas[kind], ...Object.fromEntries(weather) }));
    this.histories = byKind((kind) => new History(works[kind]));
    this.stages = byKind((kind) =>
      kind === 'scene'
        ? {}
        : (JSON.parse(engine.expandBuiltIn('scene', PARTS[kind].stage)) as Settings),
    );
  }

  get history(): History {
    return this.histories[this.kind];
  }

  get work(): KeptWork {
    return this.history.present;
  }

  get works(): Record<Kind, KeptWork> {
    return byKind((kind) => this.histories[kind].present);
  }

  get schema(): Schema {
    return this.schemas[this.kind];
  }

  sourceOf(work: Work, plain = this.plain): Source {
    const isBare = plain && kindOf(work.text) === 'tree';
    const around = merge(isBare ? this.bareStage() : {}, work.stage);
    return { ...fileOf(work), settings: assignments(around) };
  }

  builtIn(name: string): Work {
    return { name, text: this.engine.expandBuiltIn(this.kind, name), stage: {} };
  }

  /** Starts a new work from a file or a link. The one that was open stays in the library. */
  open(work: Work): void {
    this.resume(identify(work));
  }

  openBuiltIn(name: string): void {
    this.resume(this.library.remember(identify(this.builtIn(name)), { builtIn: name }));
  }

  /** Takes up a work in its own mode, as a step that can be undone. */
  resume(work: KeptWork): void {
    const text = this.engine.expand(fileOf(work));
    this.grow({ ...work, text });
    this.engine.viewer.seek(0);
    this.kind = kindOf(text);
    this.history.push({ ...work, text });
    this.settle();
  }

  /** Shows a mode's work, framed afresh. */
  show(kind = this.kind): void {
    this.grow(this.works[kind]);
    this.engine.viewer.seek(0);
    this.kind = kind;
    this.settle();
  }

  travel(direction: 'undo' | 'redo'): void {
    const work = direction === 'undo' ? this.history.before : this.history.after;
    if (work) {
      this.grow(work);
      this.history[direction]();
      this.settle();
    }
  }

  /** While a drag goes on, only the latest value of each frame is grown. */
  set(path: Path, value: Json, last = true): void {
    if (!last && !this.waiting) {
      requestAnimationFrame(() => this.catchUp());
    }
    this.waiting = merge(this.waiting ?? {}, nest(path, value));
    if (last) {
      this.catchUp();
      this.commit();
    }
  }

  /** Throws the engine's message. Commit it afterward. */
  apply(change: Settings): void {
    this.hear(() => this.engine.viewer.set(...assignments(change)));
    if (this.kind !== 'scene') {
      const around = Object.entries(change).filter(([key]) => WEATHER.includes(key));
      this.stage = merge(this.stage, Object.fromEntries(around));
    }
  }

  /** Makes what is shown a step that can be undone. */
  commit(): void {
    this.history.push({ ...this.work, text: this.engine.viewer.show(), stage: this.stage });
    this.settle();
  }

  /** Follows the present work, which is already shown. */
  settle(): void {
    const own = JSON.parse(this.work.text) as Settings;
    this.stage = this.work.stage;
    this.settings = { ...merge(this.stages[this.kind], this.stage), ...own };
    this.dispatchEvent(new Event('change'));
    keepRemarks([...this.notes, ...this.fileNotes.splice(0)]);
    this.notes.filter((each) => !this.told.includes(each)).forEach(remark);
    this.told = this.notes;
  }

  /** Makes a change to what is shown, and holds its notes until it is complete. */
  private hear(change: () => void): void {
    this.engine.takeNotes();
    change();
    this.notes = this.engine.takeNotes();
  }

  private grow(work: Work): void {
    this.hear(() => this.engine.viewer.update(this.sourceOf(work)));
  }

  private catchUp(): void {
    const change = this.waiting;
    this.waiting = null;
    try {
      if (change) {
        this.apply(change);
        clearError();
      }
    } catch (error) {
      complain(error);
    }
  }

  private bareStage(): Settings {
    const others = namesAt(this.stages.tree, ['layers']).filter((name) => name !== SUBJECT);
    return {
      layers: Object.fromEntries(others.map((name) => [name, null])),
      grass: { density: 30, height: 0.06, bare: 0, seedHeads: 0 },
      sky: { clouds: 0 },
    };
  }
}
