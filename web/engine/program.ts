// What a worker runs: one engine, whose methods the page calls by messages.
import { XzReadableStream } from 'xz-decompress';
import { Binding } from './binding';
import type { Canvas } from './canvas';
import { messageOf, MissingFileError } from './errors';
import type { Answer, Call, Code, Port } from './messages';
import { joinModule } from './streams';
import type { Viewer } from './viewer';

type Methods = Record<string, (...values: unknown[]) => unknown>;

/** Undoes scripts/pack-wasm.js. */
export async function unpack(packed: string): Promise<Uint8Array> {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) {
    bytes[i] = letters.charCodeAt(i); // quicker than Uint8Array.from, which calls back for each
  }
  const split = new Response(new XzReadableStream(new Response(bytes).body!));
  return joinModule(await split.arrayBuffer());
}

/** Calls begin in the order that they were made in. */
function answerCalls(port: Port, target: object): void {
  const answer = async ({ id, method, values }: Call) => {
    try {
      const result = await (target as Methods)[method]!(...values);
      port.postMessage(
        { id, result } satisfies Answer,
        result instanceof ArrayBuffer ? [result] : [],
      );
    } catch (error) {
      const path = error instanceof MissingFileError ? error.path : undefined;
      port.postMessage({ id, failure: { message: messageOf(error), path } } satisfies Answer);
    }
  };
  port.onmessage = ({ data }) => void answer(data as Call);
}

/** Each worker.ts exports one as `program`. */
export class Program<Engine extends Viewer> {
  constructor(private readonly makeEngine: (binding: Binding) => Engine) {}

  /** One with no canvas can read and export, but not draw. */
  async create(code: Code, canvas?: Canvas): Promise<Engine> {
    const module = typeof code === 'string' ? await WebAssembly.compile(await unpack(code)) : code;
    const engine = this.makeEngine(await Binding.create(module));
    if (canvas) {
      engine.attach(canvas);
    }
    return engine;
  }

  serve(port: Port, engine: Engine): void {
    engine.notify = (notice) => port.postMessage(notice);
    answerCalls(port, engine);
  }

  /** In a worker, the first call is `start`. It gives the compiled code, for later workers. */
  listen(port: Port): void {
    const start = async (code: Code, canvas?: Canvas) => {
      if (canvas) {
        // It may be given a user's files. In a page from disk, WebKit lets no worker read a Blob.
        await new Blob([' ']).arrayBuffer();
      }
      const engine = await this.create(code, canvas);
      this.serve(port, engine);
      return engine.code();
    };
    answerCalls(port, { start });
  }
}
