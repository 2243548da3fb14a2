// Exports trees, and reads the files back.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import validator from 'gltf-validator';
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

export function viewBytes({ json, binary }, index) {
  const { byteOffset, byteLength } = json.bufferViews[index];
  return binary.subarray(byteOffset, byteOffset + byteLength);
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
const ARRAYS = { 5121: Uint8Array, 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };

/** An accessor's elements, each as an array of numbers. */
export function elements(glb, accessor) {
  const { bufferView, componentType, type, count } = glb.json.accessors[accessor];
  const numbers = new ARRAYS[componentType](new Uint8Array(viewBytes(glb, bufferView)).buffer);
  const size = COMPONENTS[type];
  return Array.from({ length: count }, (_, i) => [...numbers.subarray(i * size, (i + 1) * size)]);
}
