// What passes between the page's thread (display/connection.ts) and an engine (program.ts).
import type { Camera } from './types';

/** Either end of a worker, or of a MessageChannel. */
export interface Port {
  postMessage(message: unknown, transfer?: Transferable[]): void;
  onmessage: ((event: MessageEvent) => void) | null;
}

/** The WebAssembly: as scripts/build-web.js packs it, or once some engine has compiled it. */
export type Code = string | WebAssembly.Module;

export interface Call {
  id: number;
  method: string;
  values: unknown[];
}

export interface Failure {
  message: string;
  /** Of a MissingFileError. */
  path?: string;
}

export type Answer = { id: number; result: unknown } | { id: number; failure: Failure };

export type Player = 'none' | 'walker' | 'drone';

/** How things stood in a frame. */
export interface Frame {
  camera: Camera;
  player: Player;
}

/** What an engine says unasked. */
export type Notice =
  | { kind: 'frame'; frame: Frame }
  | { kind: 'failure'; message: string }
  | { kind: 'context'; isLost: boolean };
