// What scripts/build-web.js gives to the page's thread under these names.

declare module 'weald-code' {
  /** The WebAssembly, packed as text. */
  const packed: string;
  export default packed;
}

declare module 'weald-program' {
  import type { Program } from 'web/engine/program';
  import type { Viewer } from 'web/engine/viewer';

  /** A worker.ts and all that it imports, within one function, whose text a worker can run. */
  export default function loadProgram<Engine extends Viewer>(): Program<Engine>;
}

/** A style sheet, as its text. */
declare module '*.css' {
  const text: string;
  export default text;
}
