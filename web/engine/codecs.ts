// Lends the engine the functions of src/formats/image/codecs.h. Every argument is a number or an
// address in the engine's memory. The packages are ports of the command line's libraries.
import createJpegModule, { type JpegModule } from '@cornerstonejs/codec-libjpeg-turbo-8bit/wasmjs';
import packedJpegCode from 'jpeg-code';
import { constants, deflate } from 'pako';
import type { WasmModule } from 'weald-wasm';
import { unpack } from './program';

const RGB = 3; // bytes in a pixel
const RGBA = 4;
// As in turbojpeg.h.
const TJSAMP_444 = 0;
const TJSAMP_420 = 2;

let jpegModule: JpegModule | undefined;

/** Whatever writes a JPEG must wait for this. Most workers never need it. */
export async function loadJpegCodec(): Promise<void> {
  jpegModule ??= await createJpegModule({ wasmBinary: await unpack(packedJpegCode) });
}

function copyWithoutAlpha(rgba: Uint8Array, rgb: Uint8Array): void {
  for (let from = 0, to = 0; from < rgba.length; from += RGBA, to += RGB) {
    rgb[to] = rgba[from]!;
    rgb[to + 1] = rgba[from + 1]!;
    rgb[to + 2] = rgba[from + 2]!;
  }
}

export function lendCodecs(wasm: WasmModule): void {
  const bytesAt = (address: number, size: number) => wasm.HEAPU8.subarray(address, address + size);

  /** Returns the address of a copy, or 0 if there is no memory for it. */
  function handOver(result: Uint8Array, sizeAddress: number): number {
    const copy = wasm._malloc(result.length);
    if (copy) {
      wasm.HEAPU8.set(result, copy);
      new Uint32Array(wasm.HEAPU8.buffer, sizeAddress, 1).fill(result.length);
    }
    return copy;
  }

  wasm.codecs = {
    deflate(bytes, count, level, onlyRuns, size) {
      const strategy = onlyRuns ? constants.Z_RLE : constants.Z_DEFAULT_STRATEGY;
      // The legacy hash is zlib's own.
      return handOver(deflate(bytesAt(bytes, count), { level, strategy, legacyHash: true }), size);
    },
    jpeg(pixels, width, height, channels, quality, halvesColor, size) {
      const encoder = new jpegModule!.JPEGEncoder();
      try {
        const source = bytesAt(pixels, width * height * channels);
        const componentCount = Math.min(channels, RGB);
        const frame = { width, height, componentCount, bitsPerSample: 8, isSigned: false };
        const input = encoder.getDecodedBuffer(frame);
        if (channels === RGBA) {
          copyWithoutAlpha(source, input);
        } else {
          input.set(source);
        }
        encoder.setQuality(quality);
        encoder.setProgressive(0);
        encoder.setSubSampling(halvesColor ? TJSAMP_420 : TJSAMP_444);
        encoder.encode();
        return handOver(encoder.getEncodedBuffer(), size);
      } finally {
        encoder.delete();
      }
    },
  };
}
