// Lends meshoptimizer to the engine, as weald_mesh_tools describes. Every argument is a number or an
// address in the engine's memory. The package is the same release as Debian's library, so the
// studio writes the command line's bytes.
import { MeshoptEncoder, MeshoptSimplifier } from 'meshoptimizer';
import type { WasmModule } from 'weald-wasm';

const WORD = 4; // bytes in an index or a float

/** Exports must wait for this. */
export const meshToolsReady = Promise.all([MeshoptEncoder.ready, MeshoptSimplifier.ready]);

export function lendMeshTools(wasm: WasmModule): void {
  const bytesAt = (address: number, size: number) => wasm.HEAPU8.subarray(address, address + size);

  /** Returns the size, or 0 if there is no room. */
  function store(stream: Uint8Array, buffer: number, room: number): number {
    if (stream.length > room) {
      return 0;
    }
    wasm.HEAPU8.set(stream, buffer);
    return stream.length;
  }

  wasm.meshTools = {
    encodeVertices(buffer, room, vertices, count, size) {
      const source = bytesAt(vertices, count * size);
      return store(MeshoptEncoder.encodeVertexBuffer(source, count, size), buffer, room);
    },
    encodeIndices(buffer, room, indices, count) {
      const source = bytesAt(indices, count * WORD);
      return store(MeshoptEncoder.encodeIndexBuffer(source, count, WORD), buffer, room);
    },
    simplify(result, indices, count, positions, vertices, stride, wanted, error) {
      const memory = wasm.HEAPU8.buffer;
      const [kept] = MeshoptSimplifier.simplify(
        new Uint32Array(memory, indices, count),
        new Float32Array(memory, positions, (vertices * stride) / WORD),
        stride / WORD,
        wanted,
        error,
      );
      new Uint32Array(memory, result, count).set(kept);
      return kept.length;
    },
  };
}
