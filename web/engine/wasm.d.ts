// What the Emscripten build exports (cmake/browser.cmake). The bundler maps this name to it.
declare module 'weald-wasm' {
  export type Argument = number | boolean | string | null;

  export interface WasmModule {
    ccall(name: string, result: 'number', types: string[], values: Argument[]): number;
    UTF8ToString(pointer: number): string;
    _malloc(size: number): number;
    _free(pointer: number): void;
    /** Both are replaced when the memory grows. */
    HEAPU8: Uint8Array;
    HEAPF64: Float64Array;
    /** The modules that export call these (cmake/script-calls.js). */
    meshTools?: Record<string, (...values: number[]) => number>;
    codecs?: Record<string, (...values: number[]) => number>;
    GL: {
      registerContext(
        context: WebGL2RenderingContext,
        attributes: { majorVersion: 2; enableExtensionsByDefault: boolean },
      ): number;
      makeContextCurrent(handle: number): boolean;
    };
  }

  export default function createModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      take: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<WasmModule>;
}
