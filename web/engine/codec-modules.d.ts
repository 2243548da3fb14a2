// What codecs.ts uses of two packages that have no types.

declare module 'pako' {
  export const constants: { Z_DEFAULT_STRATEGY: number; Z_RLE: number };
  export function deflate(
    bytes: Uint8Array,
    options: { level: number; strategy: number; legacyHash: boolean },
  ): Uint8Array;
}

declare module '@cornerstonejs/codec-libjpeg-turbo-8bit/wasmjs' {
  interface Frame {
    width: number;
    height: number;
    componentCount: number;
    bitsPerSample: number;
    isSigned: boolean;
  }

  /** Its buffers lie in the module's memory, and last until it is deleted. */
  interface Encoder {
    getDecodedBuffer(frame: Frame): Uint8Array;
    setQuality(quality: number): void;
    setProgressive(isProgressive: 0 | 1): void;
    setSubSampling(sampling: number): void;
    encode(): void;
    getEncodedBuffer(): Uint8Array;
    delete(): void;
  }

  export interface JpegModule {
    JPEGEncoder: new () => Encoder;
  }

  export default function create(options: { wasmBinary: Uint8Array }): Promise<JpegModule>;
}

declare module 'jpeg-code' {
  /** That package's WebAssembly, packed as text by scripts/build-web.js. */
  const packed: string;
  export default packed;
}
