import type { Camera, Pick, Pixel, Point, Projection } from '../engine/types';

/** Values by path, as for `--set`: `{ 'wind.speed': 8, 'grass.tipColor': '#c9c46a' }`. */
export type Settings = Record<string, unknown>;

export type ExportFormat = 'png' | 'json' | 'glb' | 'csv';

/** For a scene's GLB or CSV, as `--region` and `--only`. */
export interface ExportOptions {
  region?: [x0: number, z0: number, x1: number, z1: number];
  only?: string;
  /** Cancels the export, whose promise then fails with the signal's reason. */
  signal?: AbortSignal;
}

export interface WealdForestEventMap extends HTMLElementEventMap {
  /** A scene has grown, and its first frame is drawn. */
  ready: Event;
  /** It could not be loaded or drawn. The element shows the same message. */
  error: ErrorEvent;
  /** A click or a tap that was no drag. */
  worldclick: CustomEvent<Pick>;
}

/**
 * `<weald-forest>`, with the attributes `scene` or `src`, `poster`, `view`, `tour` and `quality`.
 * The methods that return no promise throw until it is ready, but for `pin`.
 */
export interface WealdForest extends HTMLElement {
  /** Settles as the scene that the attributes now name is drawn, or fails. */
  readonly ready: Promise<void>;
  /** It starts paused for a visitor who prefers reduced motion. */
  paused: boolean;
  /** Changes the running world. If one setting is refused, none is changed. */
  set(settings: Settings): Promise<void>;
  /** The picture, every setting, the meshes, or where everything stands. */
  export(format: ExportFormat, options?: ExportOptions): Promise<Blob>;
  getCamera(): Camera;
  /** What is left out stays as it is. */
  setCamera(camera: Partial<Camera>): void;
  groundHeight(x: number, z: number): number;
  /** Where a point is in the picture; null if it is behind the eye. */
  project(point: Point): Projection | null;
  /** The ground under a pixel; null for the sky. */
  pick(pixel: Pixel): Point | null;
  /** Makes `element` a child that stands at a point, or on the ground. Remove it to unpin it. */
  pin(element: HTMLElement, at: Point | [x: number, z: number]): void;

  addEventListener<Name extends keyof WealdForestEventMap>(
    type: Name,
    listener: (event: WealdForestEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'weald-forest': WealdForest;
  }
}
