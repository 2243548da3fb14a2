// Opens a glTF or a GLB from files that the user gave, and undoes its compression. The engine has
// already held it to the limits (src/formats/model/model_check.c).
import { GLB_BUFFER, type GLTF, type JSONDocument, type WebIO } from '@gltf-transform/core';
import { MeshoptDecoder } from 'meshoptimizer';

export type Files = Map<string, Uint8Array>;

/** EXT_meshopt_compression, on a buffer view. */
interface Packing {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

/** A writer that escapes nothing may leave a bare "%" in a name, as in "50%.png". */
function decodeEscapes(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

function findFile(uri: string, files: Files): Uint8Array {
  if (uri.startsWith('data:')) {
    return Uint8Array.from(atob(uri.slice(uri.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  }
  const file = files.get(decodeEscapes(uri).replace(/.*[/\\]/, ''));
  if (!file) {
    throw new Error(`it needs ${uri}; open the two together`);
  }
  return file;
}

async function readJson(io: WebIO, name: string, files: Files): Promise<JSONDocument> {
  const bytes = files.get(name) ?? new Uint8Array();
  if (/\.glb$/i.test(name)) {
    return io.binaryToJSON(bytes);
  }
  const json = JSON.parse(new TextDecoder().decode(bytes)) as GLTF.IGLTF;
  const resources: JSONDocument['resources'] = {};
  [...(json.buffers ?? []), ...(json.images ?? [])].forEach((owner, index) => {
    if (owner.uri) {
      resources[`file-${index}`] = findFile(owner.uri, files);
      owner.uri = `file-${index}`;
    }
  });
  return { json, resources };
}

/** Gives each compressed view a buffer of its own. */
async function decompress({ json, resources }: JSONDocument): Promise<void> {
  const buffers = json.buffers ?? [];
  for (const view of json.bufferViews ?? []) {
    const packing = view.extensions?.EXT_meshopt_compression as Packing | undefined;
    if (packing) {
      const { buffer, byteOffset = 0, byteLength, byteStride, count, mode, filter } = packing;
      const whole = resources[buffers[buffer]?.uri ?? GLB_BUFFER] ?? new Uint8Array();
      const packed = whole.subarray(byteOffset, byteOffset + byteLength);
      const bytes = new Uint8Array(count * byteStride);
      await MeshoptDecoder.ready;
      MeshoptDecoder.decodeGltfBuffer(bytes, count, byteStride, packed, mode, filter);
      const uri = `view-${buffers.length}`;
      resources[uri] = bytes;
      view.buffer = buffers.push({ uri, byteLength: bytes.length }) - 1;
      view.byteOffset = 0;
    }
  }
}

export async function openGltf(io: WebIO, name: string, files: Files): Promise<JSONDocument> {
  const document = await readJson(io, name, files);
  const { json } = document;
  await decompress(document);
  for (const texture of json.textures ?? []) {
    texture.source ??= (texture.extensions?.EXT_texture_webp as GLTF.ITexture | undefined)?.source;
  }
  // The engine has passed the rest, and Draco cannot be done without.
  json.extensionsRequired = json.extensionsRequired?.filter((each) => each.includes('draco'));
  return document;
}
