// A tree or a scene, grown and drawn on one canvas by the C engine (src/platform/browser.c).
import createModule, { type Argument, type WasmModule } from 'weald-wasm';

// These lists are in the order of weald_quality, weald_event_kind and weald_player_kind.
const QUALITIES = ['low', 'medium', 'high'] as const;
const EVENT_KINDS = [
  'press',
  'move',
  'release',
  'cancel',
  'zoom',
  'steer',
  'lift',
  'look',
  'swap',
] as const;
const PLAYERS = ['none', 'walker', 'drone'] as const;

const MAX_PIXEL_RATIO = 1.75;

export type Quality = (typeof QUALITIES)[number];

export interface ViewerOptions {
  /** The name of a built-in tree or scene. */
  source: string;
  /** Changes such as "wind.speed=8", made in order. */
  settings: readonly string[];
  quality: Quality;
  /** One of the scene's named views; null is "start". */
  view: string | null;
  /** Whether the camera drifts until it is first touched. */
  drift: boolean;
}

/** As weald_event in weald.h. Places are CSS pixels from the canvas's top left corner. */
export interface ViewerEvent {
  kind: (typeof EVENT_KINDS)[number];
  x: number;
  y: number;
  seconds: number;
  secondary?: boolean;
}

export interface Place {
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

export function parseQuality(text: string): Quality {
  const quality = QUALITIES.find((name) => name === text);
  if (!quality) {
    throw new Error(`quality is "${text}"; expected low, medium or high`);
  }
  return quality;
}

function createContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  // The engine draws into buffers of its own, and hands the canvas a finished picture.
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (!context) {
    throw new Error('This page needs WebGL 2, which this browser lacks or has turned off.');
  }
  return context;
}

/** Methods throw the engine's own message when it fails. */
export class Viewer {
  private readonly pointer: number;

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly wasm: WasmModule,
  ) {
    this.pointer = wasm.ccall('viewer_create', 'number', [], []);
    if (!this.pointer) {
      throw new Error('out of memory');
    }
  }

  /** Each viewer has its own instance of the module, so viewers share no memory or GL state. */
  static async create(canvas: HTMLCanvasElement, options: ViewerOptions): Promise<Viewer> {
    const context = createContext(canvas);
    const wasm = await createModule();
    // The renderer uses the extensions that it sees listed, as it would natively, where nothing
    // needs enabling: float colour buffers and anisotropic filtering among them.
    const attributes = { majorVersion: 2, enableExtensionsByDefault: true } as const;
    wasm.GL.makeContextCurrent(wasm.GL.registerContext(context, attributes));

    const viewer = new Viewer(canvas, wasm);
    viewer.run('viewer_open', options.source);
    for (const assignment of options.settings) {
      viewer.run('viewer_set', assignment);
    }
    viewer.run('viewer_grow', QUALITIES.indexOf(options.quality), options.view, options.drift);
    return viewer;
  }

  send({ kind, x, y, seconds, secondary = false }: ViewerEvent): void {
    const { clientWidth, clientHeight } = this.canvas;
    const values = [EVENT_KINDS.indexOf(kind), x, y, clientWidth, clientHeight, seconds, secondary];
    this.wasm.ccall('viewer_event', 'number', ...this.arguments(values));
  }

  /** Sets the world to how it is after so long with no input. */
  seek(seconds: number): void {
    this.run('viewer_seek', seconds);
  }

  /** Moves the world on by `dt` seconds, and draws it at the size that the canvas now has. */
  frame(dt: number): void {
    this.fitCanvas();
    this.run('viewer_frame', dt, this.canvas.width, this.canvas.height);
  }

  /** Which the player is now. */
  player(): (typeof PLAYERS)[number] {
    return PLAYERS[this.wasm.ccall('viewer_player', 'number', ...this.arguments([]))] ?? 'none';
  }

  report(): Report {
    return this.ask('viewer_report') as Report;
  }

  /** The same text as in `weald bench --json`, if both grow the same world. */
  fingerprint(): string {
    return (this.ask('viewer_fingerprint') as { fingerprint: string }).fingerprint;
  }

  private fitCanvas(): void {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const width = Math.max(Math.round(this.canvas.clientWidth * ratio), 1);
    const height = Math.max(Math.round(this.canvas.clientHeight * ratio), 1);
    // Setting even the same size would make a new drawing buffer.
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.canvas.width = width;
      this.canvas.height = height;
    }
  }

  /** The types and values for a C function that takes the viewer first. */
  private arguments(values: Argument[]): [string[], Argument[]] {
    const all = [this.pointer, ...values];
    return [all.map((value) => (typeof value === 'string' ? 'string' : 'number')), all];
  }

  /** Calls a C function that returns whether it succeeded. */
  private run(name: string, ...values: Argument[]): void {
    if (!this.wasm.ccall(name, 'number', ...this.arguments(values))) {
      throw this.lastError();
    }
  }

  /** Calls a C function that returns JSON, or NULL. */
  private ask(name: string): unknown {
    const json = this.wasm.ccall(name, 'string', ...this.arguments([]));
    if (!json) {
      throw this.lastError();
    }
    return JSON.parse(json);
  }

  private lastError(): Error {
    return new Error(this.wasm.ccall('viewer_error', 'string', ...this.arguments([])));
  }
}
