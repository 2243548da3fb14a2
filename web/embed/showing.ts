// One scene on show in an element, from when it starts until another is asked for, or the element
// is removed.
import { Display, type DisplayOptions } from '../display/display';
import type { Camera, Pixel, Point, Projection } from '../engine/types';
import type { ViewOptions } from '../engine/viewer';
import type { ExportFormat, ExportOptions } from './api';
import type { Change } from './changes';
import type { Engine, PinnedFrame } from './engine';
import { exportFile } from './export';
import { locateSource, UNNAMED, withFiles } from './files';
import { copyLand, mayMoveGround, type Land } from './land';
import { pinPlaces } from './pins';

/** What it has once the scene is drawn. */
interface Grown {
  base: URL;
  land: Land;
  camera: Camera;
}

export class Showing {
  readonly display: Display<Engine>;
  private readonly ending = new AbortController();
  private grown?: Grown;
  /** Cameras that the engine has yet to take. Until it has, its frames have an older one. */
  private camerasOnTheWay = 0;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: HTMLElement,
    parent: ParentNode,
    options: DisplayOptions,
  ) {
    this.display = new Display(parent, options);
    this.display.addEventListener('frame', () => this.followCamera(this.frame?.camera));
  }

  /** The last that was drawn, once it is ready. */
  get frame(): PinnedFrame | undefined {
    return this.grown && (this.display.frame as PinnedFrame);
  }

  async grow(settings: string[], options: ViewOptions): Promise<void> {
    const { display } = this;
    const { signal } = this.ending;
    const { source, base } = await locateSource(this.host, signal);
    const changed = { ...source, settings };
    const text = await withFiles(display.engine, base, signal, () =>
      display.engine.expand(changed),
    );
    this.watchPins();
    const copying = copyLand({ name: UNNAMED, text }, signal);
    copying.catch(() => undefined); // the display fails too, and names the file
    await display.open(changed, options);
    const land = await copying;
    this.grown = { base, land, camera: await display.engine.camera() };
  }

  /** Changes are made in the order that they are asked for, even if one has files to fetch. */
  set(changes: Change[]): Promise<void> {
    const change = this.lastChange.then(() => this.change(changes));
    this.lastChange = change.catch(() => undefined);
    return change;
  }

  watchPins(): void {
    this.display.engine.watch(pinPlaces(this.host)).catch(() => undefined); // as for input
  }

  camera(): Camera {
    return structuredClone(this.ready().camera);
  }

  setCamera(change: Partial<Camera>): void {
    const grown = this.ready();
    const camera = { ...grown.camera, ...change };
    grown.camera = grown.land.landCamera(camera);
    this.camerasOnTheWay++;
    const arrive = () => this.camerasOnTheWay--;
    this.display.engine.setCamera(grown.camera).then(arrive, arrive);
  }

  groundHeight(x: number, z: number): number {
    return this.ready().land.landHeight(x, z);
  }

  project(point: Point): Projection | null {
    const { land, camera } = this.ready();
    return land.landProject(camera, this.size(), point);
  }

  pick(pixel: Pixel): Point | null {
    const { land, camera } = this.ready();
    return land.landPick(camera, this.size(), pixel);
  }

  end(reason: Error): void {
    this.ending.abort(reason);
    this.display.destroy(reason);
  }

  /** It is cancelled when this ends, or by the caller's signal. */
  async export(format: ExportFormat, options: ExportOptions): Promise<Blob> {
    const either = new AbortController();
    const untilOver = { signal: either.signal };
    try {
      for (const signal of [this.ending.signal, options.signal]) {
        signal?.throwIfAborted();
        signal?.addEventListener('abort', () => either.abort(signal.reason), untilOver);
      }
      return await exportFile(this.display.engine, format, options, either.signal);
    } finally {
      either.abort(); // removes those listeners
    }
  }

  private async change(changes: Change[]): Promise<void> {
    const grown = this.ready();
    const { engine } = this.display;
    const { signal } = this.ending;
    const assignments = changes.map(({ assignment }) => assignment);
    await withFiles(engine, grown.base, signal, () => engine.set(...assignments));
    if (changes.some(({ path }) => mayMoveGround(path))) {
      grown.land = await copyLand({ name: UNNAMED, text: await engine.show() }, signal);
    }
    this.followCamera(await engine.camera());
  }

  private followCamera(camera?: Camera): void {
    if (this.grown && camera && this.camerasOnTheWay === 0) {
      this.grown.camera = camera;
    }
  }

  private size(): [number, number] {
    return [this.display.surface.clientWidth, this.display.surface.clientHeight];
  }

  private ready(): Grown {
    return this.grown ?? failUnready();
  }
}

export function failUnready(): never {
  throw new Error('<weald-forest> shows nothing yet; await its "ready"');
}
