// Exports trees, and reads the files back.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import validator from 'gltf-validator';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { report, scratchFolder } from './weald.js';

export const TARGETS = ['generic', 'godot', 'unity', 'unreal', 'web'];

const JSON_START = 20; // past the file's header and the first chunk's
const CHUNK_HEADER = 8;

export function readGlb(path) {
  const bytes = readFileSync(path);
  const jsonEnd = JSON_START + bytes.readUInt32LE(JSON_START - CHUNK_HEADER);
  const json = JSON.parse(bytes.toString('utf8', JSON_START, jsonEnd));
  return { path, bytes, json, binary: bytes.subarray(jsonEnd + CHUNK_HEADER) };
}

/** Writes tree.glb in a new folder. */
export function exportTree(...args) {
  const folder = scratchFolder();
  const path = join(folder, 'tree.glb');
  return { folder, report: report('export', ...args, '-o', path), ...readGlb(path) };
}

await MeshoptDecoder.ready;

/** Decodes them if they are compressed. */
export function viewBytes({ json, binary }, index) {
  const view = json.bufferViews[index];
  const packed = view.extensions?.EXT_meshopt_compression;
  const { byteOffset, byteLength, count, byteStride, mode, filter } = packed ?? view;
  const stored = binary.subarray(byteOffset, byteOffset + byteLength);
  if (!packed) {
    return stored;
  }
  const decoded = new Uint8Array(view.byteLength);
  MeshoptDecoder.decodeGltfBuffer(decoded, count, byteStride, stored, mode, filter);
  return decoded;
}

export function meshTriangles({ json }, mesh) {
  const counts = json.meshes[mesh].primitives.map(({ indices }) => json.accessors[indices].count);
  return counts.reduce((sum, count) => sum + count) / 3;
}

/** Checks that the Khronos validator finds no error and no warning. Returns what it says it holds. */
export async function assertValid({ bytes }) {
  const warning = 1; // an error is 0
  const { issues, info } = await validator.validateBytes(new Uint8Array(bytes));
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity <= warning),
    [],
  );
  return info;
}

const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };
const ARRAYS = {
  5120: Int8Array,
  5121: Uint8Array,
  5122: Int16Array,
  5123: Uint16Array,
  5125: Uint32Array,
  5126: Float32Array,
};
const SIGNED_UNITS = { 5120: 127, 5122: 32767 };

/** An accessor's elements, each as an array of numbers. Quantised directions come as -1 to 1. */
export function elements(glb, accessor) {
  const { bufferView, byteOffset = 0, componentType, type, count } = glb.json.accessors[accessor];
  const bytes = new Uint8Array(viewBytes(glb, bufferView).subarray(byteOffset));
  const numbers = new ARRAYS[componentType](bytes.buffer);
  const size = COMPONENTS[type];
  const step = glb.json.bufferViews[bufferView].byteStride / numbers.BYTES_PER_ELEMENT || size;
  const unit = SIGNED_UNITS[componentType] ?? 1;
  return Array.from({ length: count }, (_, i) =>
    Array.from(numbers.subarray(i * step, i * step + size), (number) => number / unit),
  );
}
