// Calls to the C functions that take a Viewer first (src/platform/browser/viewer.c).
import createModule, { type Argument, type WasmModule } from 'weald-wasm';
import { MissingFileError } from './errors';

/** Each has its own instance of the module, so two share no memory or GL state. */
export class Binding {
  private readonly pointer: number;

  private constructor(
    readonly wasm: WasmModule,
    readonly code: WebAssembly.Module,
  ) {
    this.pointer = wasm.ccall('viewer_create', 'number', [], []);
    if (!this.pointer) {
      throw new Error('out of memory');
    }
  }

  static async create(code: WebAssembly.Module): Promise<Binding> {
    const wasm = await new Promise<WasmModule>((resolve, reject) => {
      const made = createModule({
        instantiateWasm(imports, take) {
          WebAssembly.instantiate(code, imports).then(take, reject);
          return {};
        },
      });
      made.then(resolve, reject);
    });
    return new Binding(wasm, code);
  }

  /** Draws into `context` from now on. A context that has been restored needs this again. */
  use(context: WebGL2RenderingContext): void {
    // The renderer uses no extension, and enabling them all can take a third of a second.
    const attributes = { majorVersion: 2, enableExtensionsByDefault: false } as const;
    this.wasm.GL.makeContextCurrent(this.wasm.GL.registerContext(context, attributes));
  }

  /** For a function that returns a number, or nothing. */
  call(name: string, ...values: Argument[]): number {
    const numbers = values.map((each) =>
      typeof each === 'string' ? this.copyText(each) : Number(each),
    );
    const result = this.wasm.ccall(name, 'number', [], [this.pointer, ...numbers]);
    numbers
      .filter((_, i) => typeof values[i] === 'string')
      .forEach((copy) => this.wasm._free(copy));
    return result;
  }

  /** For one that returns false or NULL when it fails. Throws the reason. */
  run(name: string, ...values: Argument[]): number {
    return this.call(name, ...values) || this.fail();
  }

  /** For one that returns text, or NULL when it fails. */
  text(name: string, ...values: Argument[]): string {
    return this.string(name, ...values) || this.fail();
  }

  /** For one that writes to the viewer's output. */
  bytes(name: string, ...values: Argument[]): Uint8Array {
    this.run(name, ...values);
    const start = this.call('viewer_output');
    return this.wasm.HEAPU8.slice(start, start + this.call('viewer_output_size'));
  }

  /** One of the numbers that the last call gave. */
  number(index: number): number {
    const first = this.call('viewer_numbers') / Float64Array.BYTES_PER_ELEMENT;
    return this.wasm.HEAPF64[first + index] ?? NaN;
  }

  addFile(path: string, bytes: Uint8Array): void {
    const room = this.run('viewer_add_file', path, bytes.length);
    this.wasm.HEAPU8.set(bytes, room);
  }

  /** As `run`, for a function that may read the files. */
  read(name: string, ...values: Argument[]): void {
    if (!this.call(name, ...values)) {
      const missing = this.string('viewer_missing');
      throw missing ? new MissingFileError(this.string('viewer_error'), missing) : this.fail();
    }
  }

  private string(name: string, ...values: Argument[]): string {
    return this.wasm.UTF8ToString(this.call(name, ...values));
  }

  /** Text goes on the heap: a setting that holds an image would overflow the stack. */
  private copyText(text: string): number {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const copy = this.wasm._malloc(bytes.length);
    if (!copy) {
      throw new Error('out of memory');
    }
    this.wasm.HEAPU8.set(bytes, copy);
    return copy;
  }

  private fail(): never {
    throw new Error(this.string('viewer_error'));
  }
}
