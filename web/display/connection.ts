// An engine in a worker, as the page's thread has it.
import packedCode from 'weald-code';
import loadProgram from 'weald-program';
import { MissingFileError } from '../engine/errors';
import type { Answer, Call, Code, Failure, Notice, Port } from '../engine/messages';
import type { Viewer } from '../engine/viewer';

/** Every public method of `Engine`, giving a promise. Values are copied, as by postMessage. */
export type Remote<Engine> = {
  [Name in keyof Engine]: Engine[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : never;
};

export interface ConnectionOptions {
  /** Gives a new canvas for each attempt, as one that a worker has had is of no use to another. */
  makeCanvas?: () => HTMLCanvasElement;
  onNotice?: (notice: Notice) => void;
  /** Runs the engine on the page's thread, even where a worker could. */
  onPage?: boolean;
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Only the first engine of a page has to unpack and compile it. */
let code: Code = packedCode;
let scriptUrl: string | undefined;

function createWorker(): Worker {
  const script = `(${loadProgram.toString()})().listen(self)`;
  scriptUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(scriptUrl);
}

function errorOf({ message, path }: Failure): Error {
  return path === undefined ? new Error(message) : new MissingFileError(message, path);
}

/** Makes a Remote from a function that takes a method's name and its arguments. */
export function remoteOf<Engine>(
  call: (method: string, values: unknown[]) => Promise<unknown>,
): Remote<Engine> {
  // With a `then`, it would be taken for a promise.
  const get = (_: object, method: string) =>
    method === 'then' ? undefined : (...values: unknown[]) => call(method, values);
  return new Proxy({}, { get }) as Remote<Engine>;
}

/** Starts an engine. Calls wait until it has started, and begin in the order they were made in. */
export class Connection<Engine extends Viewer> {
  readonly engine = remoteOf<Engine>((method, values) => this.call(method, values));
  /** The engine itself, if it runs on the page's thread. */
  local?: Engine;
  private readonly started: Promise<Port>;
  private readonly lifetime = new AbortController();
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private worker?: Worker;
  /** To the engine on the page's thread. While it is open, the browser keeps that engine alive. */
  private channel?: MessageChannel;

  constructor(private readonly options: ConnectionOptions = {}) {
    // A browser may have no WebGL 2 in a worker, and a site's policy may forbid the worker.
    this.started = options.onPage
      ? this.startOnPage()
      : this.startInWorker().catch(() => this.startOnPage());
    this.started.catch(() => undefined); // each call fails with the reason
  }

  async call(method: string, values: unknown[]): Promise<unknown> {
    return this.post(await this.started, method, values);
  }

  /** Ends the engine, whatever it is doing. Its calls fail with `reason`, now and from now on. */
  close(reason: unknown = new Error('the engine has been stopped')): void {
    this.lifetime.abort(reason);
    this.worker?.terminate();
    this.channel?.port1.close();
    this.channel?.port2.close();
    this.local?.destroy();
    this.local = undefined;
    this.failAll(reason);
  }

  private async startInWorker(): Promise<Port> {
    const canvas = this.options.makeCanvas?.().transferControlToOffscreen();
    const worker = (this.worker = createWorker());
    worker.onerror = (event) => {
      event.preventDefault();
      this.failAll(new Error(event.message));
    };
    this.listen(worker);
    code = (await this.post(worker, 'start', [code, canvas], canvas && [canvas])) as Code;
    return worker;
  }

  private async startOnPage(): Promise<Port> {
    this.worker?.terminate();
    this.lifetime.signal.throwIfAborted();
    const program = loadProgram<Engine>();
    const engine = await program.create(code, this.options.makeCanvas?.());
    const { port1, port2 } = (this.channel = new MessageChannel());
    this.local = engine;
    code = engine.code();
    program.serve(port2, engine);
    this.listen(port1);
    if (this.lifetime.signal.aborted) {
      this.close();
    }
    return port1;
  }

  private post(port: Port, method: string, values: unknown[], transfer: Transferable[] = []) {
    this.lifetime.signal.throwIfAborted();
    const id = ++this.lastId;
    port.postMessage({ id, method, values } satisfies Call, transfer);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private listen(port: Port): void {
    port.onmessage = ({ data }: MessageEvent<Answer | Notice>) => {
      if ('id' in data) {
        this.settle(data);
      } else if (!this.lifetime.signal.aborted) {
        this.options.onNotice?.(data);
      }
    };
  }

  private settle(answer: Answer): void {
    const call = this.waiting.get(answer.id);
    this.waiting.delete(answer.id);
    if ('failure' in answer) {
      call?.reject(errorOf(answer.failure));
    } else {
      call?.resolve(answer.result);
    }
  }

  private failAll(reason: unknown): void {
    this.waiting.forEach((call) => call.reject(reason));
    this.waiting.clear();
  }
}

/** One on the page's thread that does not draw, for work that is always quick. */
export function createLocalEngine<Engine extends Viewer>(): Promise<Engine> {
  return loadProgram<Engine>().create(code);
}

/** Runs a job on an engine of its own that does not draw, and which `signal` ends at once. */
export async function withOwnEngine<Engine extends Viewer, Result>(
  signal: AbortSignal,
  job: (engine: Remote<Engine>) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const connection = new Connection<Engine>();
  const cancel = () => connection.close(signal.reason);
  signal.addEventListener('abort', cancel);
  try {
    return await job(connection.engine);
  } finally {
    signal.removeEventListener('abort', cancel);
    connection.close();
  }
}
