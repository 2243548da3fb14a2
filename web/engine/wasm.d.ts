// What the Emscripten build exports (cmake/browser.cmake). The bundler maps this name to it.
declare module 'weald-wasm' {
  export type Argument = number | boolean | string | null;

  export interface WasmModule {
    ccall(name: string, result: 'number', types: string[], values: Argument[]): number;
    ccall(name: string, result: 'string', types: string[], values: Argument[]): string;
    GL: {
      registerContext(
        context: WebGL2RenderingContext,
        attributes: { majorVersion: 2; enableExtensionsByDefault: boolean },
      ): number;
      makeContextCurrent(handle: number): boolean;
    };
  }

  export default function createModule(): Promise<WasmModule>;
}
