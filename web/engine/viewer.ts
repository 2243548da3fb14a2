// A tree or a scene, grown and drawn on one canvas by the C engine (src/platform/browser/viewer.c).
import type { Argument } from 'weald-wasm';
import type { Binding } from './binding';
import { createContext, fitCanvas, pngOf, rendererOf, type Canvas, type Size } from './canvas';
import { messageOf } from './errors';
import { EVENT_KINDS, type ViewerEvent } from './events';
import { Loop, type Pace } from './loop';
import type { Frame, Notice, Player } from './messages';
import { fittingQuality, QUALITIES } from './quality';
import type { Camera, Pick, Pixel, Point, Projection, Quality } from './types';

/** In the order of weald_player_kind. */
const PLAYERS = ['none', 'walker', 'drone'] as const;

export interface Source {
  /** A built-in's name, or the path of a file that the viewer has been given. */
  name: string;
  /** The JSON of that file, if it has not. */
  text?: string;
  /** Changes such as "wind.speed=8", made in order. */
  settings?: readonly string[];
}

export interface ViewOptions {
  /** Unset, it fits the GPU and `isHandheld`. */
  quality?: Quality;
  isHandheld?: boolean;
  /** One of the scene's named views; "start" by default. */
  view?: string | null;
  /** One of the scene's tours, to play. */
  tour?: string | null;
  /** Whether the camera drifts until it is first touched. */
  drift?: boolean;
}

interface Place {
  x: number;
  y: number;
  z: number;
}

/** The last frame, as `weald render --json` gives it. */
export interface Report {
  drawn: Record<'calls' | 'triangles' | 'blades' | 'trees', number>;
  world: Record<string, number>;
  player: Place;
  eye: Place;
  seconds: number;
}

/** As the C functions take it. */
export function cameraValues({ eye, target, fov }: Camera): number[] {
  return [eye[0], eye[1], eye[2], target[0], target[1], target[2], fov];
}

/**
 * Call `open` before anything but `addFile`. Methods throw the engine's own message when it fails,
 * and what was shown then stays as it was.
 */
export class Viewer {
  /** Hears what it has to say unasked. */
  notify?: (notice: Notice) => void;
  private context?: WebGL2RenderingContext;
  private size: Size = { width: 1, height: 1, ratio: 1 };
  private loop?: Loop;
  private opened = false;
  private openedQuality?: Quality;
  private readonly lifetime = new AbortController();

  constructor(protected readonly binding: Binding) {}

  code(): WebAssembly.Module {
    return this.binding.code;
  }

  /** Draws on `canvas` from now on. Throws where there is no WebGL 2. */
  attach(canvas: Canvas): void {
    this.context = createContext(canvas);
    this.binding.use(this.context);
    const { signal } = this.lifetime;
    canvas.addEventListener('webglcontextlost', (event) => this.loseContext(event), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.regainContext(), { signal });
  }

  resize(size: Size): void {
    this.size = size;
  }

  /** From now on it draws by itself: every frame while time runs, and else after each change. */
  play(size: Size, pace: Pace): void {
    this.resize(size);
    this.loop ??= new Loop((dt, share) => this.tick(dt, share));
    this.loop.setPace(pace);
  }

  /** Waits until the changes so far are on the canvas. That is not while the tab is hidden. */
  async drawn(): Promise<void> {
    await this.loop?.drawn();
  }

  isOpen(): boolean {
    return this.opened;
  }

  /** That of what is open. */
  quality(): Quality | undefined {
    return this.openedQuality;
  }

  /** Offers a file to the sources that name it, in place of any at that path. */
  addFile(path: string, content: Uint8Array | string): void {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    this.binding.addFile(path, bytes);
  }

  /** Has the engine read a source, without growing it. */
  draft({ name, text, settings = [] }: Source): void {
    if (text !== undefined) {
      this.addFile(name, text);
    }
    this.binding.read('viewer_draft', name);
    this.assign(settings);
  }

  /** A source as a Weald file that stands alone. Nothing is grown. */
  expand(source: Source): string {
    this.draft(source);
    return this.output('viewer_write_draft');
  }

  /** Grows a source afresh. Throws MissingFileError if it names a file that was not added. */
  open(source: Source, options: ViewOptions = {}): void {
    const { isHandheld = false, view = null, tour = null, drift = false } = options;
    const quality = options.quality ?? fittingQuality(rendererOf(this.gl), isHandheld);
    this.draft(source);
    this.binding.run('viewer_grow', QUALITIES.indexOf(quality), view, drift, tour);
    this.opened = true;
    this.openedQuality = quality;
    this.redraw();
  }

  /** The same, and draws its first frame. It waits for a context that has been lost. */
  async openAndDraw(source: Source, options: ViewOptions): Promise<void> {
    for (;;) {
      while (this.gl.isContextLost()) {
        this.lifetime.signal.throwIfAborted(); // destroy() loses it for good
        await new Promise(requestAnimationFrame);
      }
      try {
        this.open(source, options);
        return this.frame(0);
      } catch (error) {
        if (!this.gl.isContextLost()) {
          throw error;
        }
      }
    }
  }

  /** Changes to a source, making again only what differs. Time and the camera carry on. */
  update(source: Source): void {
    this.draft(source);
    this.applyDraft();
  }

  /** Likewise for changes such as "wind.speed=8". All are made, or none. */
  set(...settings: string[]): void {
    this.draftWith(settings);
    this.applyDraft();
  }

  /** Every setting, as `weald show` writes it. */
  show(): string {
    return this.output('viewer_write');
  }

  camera(): Camera {
    this.binding.call('viewer_camera');
    return this.lastCamera();
  }

  /** What is left out stays as it is. */
  setCamera(camera: Partial<Camera>): void {
    this.binding.run('viewer_set_camera', ...cameraValues({ ...this.camera(), ...camera }));
    this.redraw();
  }

  groundHeight(x: number, z: number): number {
    return this.binding.call('viewer_ground_height', x, z);
  }

  /** Where a point is in the picture, or beyond its edges; null if it is behind the eye. */
  project(point: Point): Projection | null {
    return this.projection(this.binding.call('viewer_project', ...this.pictureSize(), ...point));
  }

  /** The ground under a pixel; null for the sky. */
  pick({ x, y }: Pixel): Point | null {
    return this.binding.call('viewer_pick', ...this.pictureSize(), x, y) ? this.point(0) : null;
  }

  /** Gives the click that the event ends, if it ends one. */
  send({ kind, x, y, seconds, secondary = false }: ViewerEvent): Pick | null {
    const values = [EVENT_KINDS.indexOf(kind), x, y, ...this.pictureSize(), seconds, secondary];
    const isClick = this.opened && this.binding.call('viewer_event', ...values);
    if (kind === 'move' || kind === 'zoom' || kind === 'swap') {
      this.redraw(); // the camera moves even while time stands still
    }
    return isClick ? { x, y, point: this.pick({ x, y }) } : null;
  }

  /** Sets the world to how it is after so long with no input. */
  seek(seconds: number): void {
    this.binding.run('viewer_seek', seconds);
    this.redraw();
  }

  /** Moves the world on by `dt` seconds, 0.05 at most, and draws `share` of the width and height. */
  frame(dt: number, share = 1): void {
    const { canvas } = this.gl;
    fitCanvas(canvas, this.size, share);
    this.binding.run('viewer_frame', dt, canvas.width, canvas.height);
    this.notify?.({ kind: 'frame', frame: this.describe() });
  }

  /** The picture as it is now, at full resolution, as a PNG: the mean of so many passes. */
  picture(samples = 1): Promise<Blob> {
    const { canvas } = this.gl;
    fitCanvas(canvas, this.size, 1);
    // It is always drawn again, as the browser clears the canvas once it has shown it.
    this.binding.run('viewer_still', samples, canvas.width, canvas.height);
    return pngOf(canvas);
  }

  /** Which the player is now. */
  player(): Player {
    return PLAYERS[this.binding.call('viewer_player')] ?? 'none';
  }

  report(): Report {
    return JSON.parse(this.binding.text('viewer_report')) as Report;
  }

  /** The same text as in `weald bench --json`, if both grow the same world. */
  fingerprint(): string {
    const json = this.binding.text('viewer_fingerprint');
    return (JSON.parse(json) as { fingerprint: string }).fingerprint;
  }

  /** Gives the GPU's memory back now, and the canvas is of no more use. The rest is garbage. */
  destroy(): void {
    this.lifetime.abort();
    this.opened = false;
    this.context?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Asks for a frame, as the picture is out of date though no time has passed. */
  protected redraw(): void {
    this.loop?.redraw();
  }

  /** Starts a draft from what is shown, with these changes. */
  protected draftWith(settings: readonly string[]): void {
    this.binding.run('viewer_draft', null);
    this.assign(settings);
  }

  /** Makes the draft what is shown. */
  protected applyDraft(): void {
    this.binding.run('viewer_update');
    this.redraw();
  }

  /** The width and height in CSS pixels. */
  protected pictureSize(): [number, number] {
    return [this.size.width, this.size.height];
  }

  /** Three of the numbers that the last call gave. */
  protected point(first: number): Point {
    const { binding } = this;
    return [binding.number(first), binding.number(first + 1), binding.number(first + 2)];
  }

  protected lastCamera(): Camera {
    return { eye: this.point(0), target: this.point(3), fov: this.binding.number(6) };
  }

  /** From the depth that a call returned, and the pixel that it gave. */
  protected projection(depth: number): Projection | null {
    return depth > 0 ? { x: this.binding.number(0), y: this.binding.number(1), depth } : null;
  }

  /** The text that a function writes to the output. */
  protected output(name: string, ...values: Argument[]): string {
    return new TextDecoder().decode(this.binding.bytes(name, ...values));
  }

  protected describe(): Frame {
    return { camera: this.camera(), player: this.player() };
  }

  private get gl(): WebGL2RenderingContext {
    if (!this.context) {
      throw new Error('this engine has no canvas');
    }
    return this.context;
  }

  /** After a frame that fails, it draws no more until something changes. */
  private tick(dt: number, share: number): boolean {
    if (!this.opened || this.gl.isContextLost()) {
      return false;
    }
    try {
      this.frame(dt, share);
      return true;
    } catch (error) {
      // A context that is lost in the middle of a frame will be back.
      if (!this.gl.isContextLost()) {
        this.notify?.({ kind: 'failure', message: messageOf(error) });
      }
      return false;
    }
  }

  private assign(settings: readonly string[]): void {
    for (const assignment of settings) {
      this.binding.read('viewer_set', assignment);
    }
  }

  private loseContext(event: Event): void {
    event.preventDefault(); // asks for it back
    if (this.opened) {
      this.binding.call('viewer_release_gl');
    }
    this.notify?.({ kind: 'context', isLost: true });
  }

  private regainContext(): void {
    this.binding.use(this.gl);
    this.notify?.({ kind: 'context', isLost: false });
    this.redraw();
  }
}
