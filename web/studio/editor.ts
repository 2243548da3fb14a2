// The works that are being edited, one of each kind. The engine judges every change, and one that
// it refuses leaves the work as it was. Call the methods that give a promise from within a job
// (jobs.ts), and await each. `set` queues its own.
import type { Remote } from '../display/connection';
import type { Display } from '../display/display';
import type { Source, ViewOptions } from '../engine/viewer';
import { withDependents } from './dependents';
import type { Catalog, Engine } from './engine';
import { fileOf, History, identify, type KeptWork, type Work } from './history';
import { byKind, kindOf, PARTS, SUBJECT, type Kind } from './kinds';
import type { Library } from './library/library';
import { busy } from './jobs';
import { clearError, keepRemarks, note, remark } from './messages';
import { merge, namesAt, nest } from './settings';
import type { Json, Path, Schema, Settings } from './settings';

/** What the panel of a tree, a prop or a material shows of the scene around it. */
const WEATHER = ['wind', 'sun', 'sky', 'weather'];

export function assignments(change: Settings): string[] {
  return Object.entries(change).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
}

/** The scene that shows each kind alone. */
export async function loadStages(engine: Remote<Engine>): Promise<Record<Kind, Settings>> {
  const stages = byKind((): Settings => ({}));
  for (const [kind, { stage }] of Object.entries(PARTS)) {
    stages[kind as Kind] = JSON.parse(await engine.expandBuiltIn('scene', stage)) as Settings;
  }
  return stages;
}

export interface EditorParts {
  display: Display<Engine>;
  catalog: Catalog;
  stages: Record<Kind, Settings>;
  library: Library;
}

/** Changes from the panel that one job makes together. */
interface QueuedChange {
  change: Settings;
  /** Whether it ends a drag, and makes a step to undo. */
  isLast: boolean;
  isBegun: boolean;
}

/** Fires "changing" before what is shown changes, and "change" once a change is complete. */
export class Editor extends EventTarget {
  readonly display: Display<Engine>;
  readonly engine: Remote<Engine>;
  readonly catalog: Catalog;
  readonly library: Library;
  /** What the view was opened with. */
  viewOptions: ViewOptions = {};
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
  private readonly stages: Record<Kind, Settings>;
  private stage: Settings = {};
  /** Those that are not over, oldest first. */
  private queue: QueuedChange[] = [];
  /** The notes that the user has seen. */
  private told: string[] = [];

  constructor(
    { display, catalog, stages, library }: EditorParts,
    public kind: Kind,
    works: Record<Kind, KeptWork>,
  ) {
    super();
    const weather = Object.entries(catalog.schemas.scene).filter(([key]) => WEATHER.includes(key));
    this.schemas = byKind((kind) => ({ ...catalog.schemas[kind], ...Object.fromEntries(weather) }));
    this.histories = byKind((kind) => new History(works[kind]));
    this.stages = stages;
    this.display = display;
    this.engine = display.engine;
    this.catalog = catalog;
    this.library = library;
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

  /** Whether the engine has yet to judge something that was set. */
  get isBehind(): boolean {
    return this.queue.length > 0;
  }

  /** The settings as they will be, if it takes all that. */
  get wanted(): Settings {
    return this.queue.reduce((settings, { change }) => merge(settings, change), this.settings);
  }

  /** Calls `listener` after each change, but not while the controls already show what is newer. */
  whenSettled(listener: () => void): void {
    this.addEventListener('change', () => this.isBehind || listener());
    this.addEventListener('caughtup', listener);
  }

  sourceOf(work: Work, plain = this.plain): Source {
    const isBare = plain && kindOf(work.text) === 'tree';
    const around = merge(isBare ? this.bareStage() : {}, work.stage);
    return { ...fileOf(work), settings: assignments(around) };
  }

  async builtIn(name: string): Promise<Work> {
    return { name, text: await this.engine.expandBuiltIn(this.kind, name), stage: {} };
  }

  /** Starts a new work from a file or a link. The one that was open stays in the library. */
  open(work: Work): Promise<void> {
    return this.resume(identify(work));
  }

  async openBuiltIn(name: string): Promise<void> {
    await this.resume(this.library.remember(identify(await this.builtIn(name)), { builtIn: name }));
  }

  /** Takes up a work in its own mode, as a step that can be undone. */
  async resume(work: KeptWork): Promise<void> {
    const text = await this.engine.expand(fileOf(work));
    await this.grow({ ...work, text });
    await this.engine.seek(0);
    this.kind = kindOf(text);
    this.history.push({ ...work, text });
    this.settle();
  }

  /** Shows a mode's work, framed afresh. */
  async show(kind = this.kind): Promise<void> {
    await this.grow(this.works[kind]);
    await this.engine.seek(0);
    this.kind = kind;
    this.settle();
  }

  async travel(direction: 'undo' | 'redo'): Promise<void> {
    const work = direction === 'undo' ? this.history.before : this.history.after;
    if (work) {
      await this.grow(work);
      this.history[direction]();
      this.settle();
    }
  }

  /** It is no step to undo. `id` may be that of an earlier step. */
  rename(kind: Kind, name: string, id = this.works[kind].id): void {
    this.histories[kind].rename(id, name);
    this.settle();
  }

  /** Queues a change, and fires "set". Only a drag's latest value is grown; `last` ends it. */
  set(path: Path, value: Json, last = true): void {
    const newest = this.queue.at(-1);
    const queued = newest && !newest.isBegun && !newest.isLast ? newest : this.queueChange();
    queued.change = merge(queued.change, nest(path, value));
    queued.isLast = last;
    this.dispatchEvent(new CustomEvent('set', { detail: nest(path, value) }));
  }

  /** Shows a change and what depends on it, or throws the engine's message. Commit it afterward. */
  async apply(wanted: Settings): Promise<void> {
    const { change, told } = withDependents(this.schema, this.settings, wanted);
    await this.changeShown(() => this.engine.set(...assignments(change)));
    if (told.length > 0) {
      note(told.join(' '));
    }
    if (this.kind !== 'scene') {
      const around = Object.entries(change).filter(([key]) => WEATHER.includes(key));
      this.stage = merge(this.stage, Object.fromEntries(around));
    }
  }

  /** Makes what is shown a step that can be undone. */
  async commit(): Promise<void> {
    this.history.push({ ...this.work, text: await this.engine.show(), stage: this.stage });
    this.settle();
  }

  /** Commits what a tool has shown during a drag. */
  async endDrag(): Promise<void> {
    await this.changeShown(() => this.engine.endDrag());
    await this.commit();
  }

  /** Applies and commits. */
  async change(change: Settings): Promise<void> {
    await this.apply(change);
    await this.commit();
  }

  /** Shows the present work on a new engine, from where the camera was. */
  async recover(): Promise<void> {
    const camera = this.display.frame?.camera;
    this.display.restart();
    await this.display.open(this.sourceOf(this.work), this.viewOptions);
    await this.engine.setCamera(camera ?? {});
    this.notes = await this.engine.takeNotes();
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
  private async changeShown(change: () => Promise<void>): Promise<void> {
    this.dispatchEvent(new Event('changing'));
    const [, , notes] = await Promise.all([
      this.engine.takeNotes(),
      change(),
      this.engine.takeNotes(),
    ]);
    this.notes = notes;
  }

  private grow(work: Work): Promise<void> {
    return this.changeShown(() => this.engine.update(this.sourceOf(work)));
  }

  private queueChange(): QueuedChange {
    const queued = { change: {}, isLast: false, isBegun: false };
    this.queue.push(queued);
    void busy('Growing…', () => this.make(queued)).then(() => this.forget(queued));
    return queued;
  }

  /** What a drag has shown so far is committed, even if its last value is refused. */
  private async make(queued: QueuedChange): Promise<void> {
    queued.isBegun = true;
    try {
      await Promise.all([this.engine.setDragging(!queued.isLast), this.apply(queued.change)]);
      clearError();
    } finally {
      await (queued.isLast ? this.commit() : this.engine.drawn());
    }
  }

  /** Fires "caughtup" once the engine has judged all that was set, but not during a drag. */
  private forget(queued: QueuedChange): void {
    this.queue = this.queue.filter((each) => each !== queued);
    if (queued.isLast && !this.isBehind) {
      this.dispatchEvent(new Event('caughtup'));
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
