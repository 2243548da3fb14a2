// Writes the image of a GLB that has a given name to standard output.
//   node scripts/glb-image.js tree.glb leaves
import { readFileSync } from 'node:fs';

const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

const [path, name] = process.argv.slice(2);
const file = readFileSync(path);
const jsonStart = FILE_HEADER_BYTES + CHUNK_HEADER_BYTES;
const jsonEnd = jsonStart + file.readUInt32LE(FILE_HEADER_BYTES);
const { images, bufferViews } = JSON.parse(file.toString('utf8', jsonStart, jsonEnd));
const image = images.find((each) => each.name === name);
const { byteOffset = 0, byteLength } = bufferViews[image.bufferView];
const start = jsonEnd + CHUNK_HEADER_BYTES + byteOffset;
process.stdout.write(file.subarray(start, start + byteLength));
