// The files that the user has handed over, as the engine's worker reads and converts them.
import { geoJsonToCsv } from './geojson';
import { decodeTiff } from './geotiff';
import { packGltf } from './gltf';
import { needsBrowser, plainPicture } from './pictures';

const MOST_BYTES = 256_000_001; // one past the engine's limit, so that it is the one to refuse

/** By name. */
export type GivenFiles = Map<string, Uint8Array>;

export async function readFiles(chosen: File[]): Promise<GivenFiles> {
  const files: GivenFiles = new Map();
  for (const file of chosen) {
    files.set(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  }
  return files;
}

/** Into a form that the engine reads itself. */
export async function convertFile(name: string, bytes: Uint8Array, files: GivenFiles) {
  if (/^(II|MM)/.test(String.fromCharCode(...bytes.subarray(0, 2)))) {
    return decodeTiff(bytes);
  }
  if (needsBrowser(bytes)) {
    return plainPicture(bytes);
  }
  return /\.(geo)?json$/i.test(name) ? geoJsonToCsv(bytes) : packGltf(name, files);
}
