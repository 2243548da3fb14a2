// Looks at a model as the program has read it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { scratchFolder, succeed, writeJson } from './weald.js';

// The packed form; see src/formats/model/model.h.
const HEADER_BYTES = 28;
const PART_BYTES = 40;
const VERTEX_BYTES = 40;

/** A bare, lit stage with the model on it. */
export function stageFor(model, layer = {}) {
  return {
    weald: 1,
    kind: 'scene',
    terrain: { kind: 'flat', size: 20 },
    grass: { density: 0 },
    sky: { clouds: 0 },
    sun: { azimuth: 20, elevation: 30 },
    camera: { eye: [0.8, 1, 2.5], target: [0, 0.5, 0], fov: 35 },
    layers: { thing: { model, at: [[0, 0]], ...layer } },
  };
}

const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

/** The arrays that `show` writes for a model. */
export function importModel(path) {
  const scene = writeJson(scratchFolder(), 'scene.json', stageFor(path));
  return unpackModel(JSON.parse(succeed('show', scene)).layers.thing.model);
}

/** The same, from a model's data: URI. */
export function unpackModel(uri) {
  const bytes = Buffer.from(uri.split(',')[1], 'base64');
  const floats = (at, count) => listOf(count, (i) => bytes.readFloatLE(at + 4 * i));
  const [parts, vertices, indices, images] = listOf(4, (i) => bytes.readUInt32LE(12 + 4 * i));
  const verticesAt = HEADER_BYTES + parts * PART_BYTES;
  const indicesAt = verticesAt + vertices * VERTEX_BYTES;
  const partAt = (at) => ({
    color: floats(at + 8, 4),
    image: bytes.readInt32LE(at + 24),
    opacityImage: bytes.readInt32LE(at + 28),
    cutoff: bytes.readFloatLE(at + 32),
    doubleSided: bytes.readUInt16LE(at + 36) === 1,
  });
  const vertexAt = (at) => ({
    position: floats(at, 3),
    normal: floats(at + 12, 3),
    uv: floats(at + 24, 2),
    color: listOf(3, (i) => bytes.readUInt16LE(at + 32 + 2 * i) / 65535),
  });
  return {
    images,
    triangles: indices / 3,
    parts: listOf(parts, (i) => partAt(HEADER_BYTES + i * PART_BYTES)),
    corners: listOf(indices, (i) =>
      vertexAt(verticesAt + bytes.readUInt32LE(indicesAt + 4 * i) * VERTEX_BYTES),
    ),
  };
}

/** A small picture of a scene file, as a list of [red, green, blue]. */
export function photograph(scene) {
  const output = join(scratchFolder(), 'photo.png');
  succeed('render', scene, '-o', output, '--size', '64x64', '--quality', 'low');
  const { data } = PNG.sync.read(readFileSync(output));
  return listOf(data.length / 4, (i) => [...data.subarray(4 * i, 4 * i + 3)]);
}
