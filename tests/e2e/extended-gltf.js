// One triangle in the forms of glTF that move or pack its vertices, with the corners that result.
import { MeshoptEncoder } from 'meshoptimizer';

const TYPES = { Int16Array: 5122, Uint8Array: 5121, Float32Array: 5126 };
const CORNERS = [0, 0, 0, 1, 0, 0, 0, 1, 0];
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

function addBuffer(gltf, array) {
  const uri = `data:application/octet-stream;base64,${Buffer.from(array.buffer).toString('base64')}`;
  return gltf.buffers.push({ uri, byteLength: array.byteLength }) - 1;
}

function addAccessor(gltf, array, type, count, more = {}) {
  const view = { buffer: addBuffer(gltf, array), byteLength: array.byteLength };
  const byteStride = type === 'MAT4' ? undefined : array.byteLength / count;
  const bufferView = gltf.bufferViews.push({ ...view, byteStride }) - 1;
  const componentType = TYPES[array.constructor.name];
  return gltf.accessors.push({ bufferView, componentType, type, count, ...more }) - 1;
}

function triangle(extensions, positions = new Float32Array(CORNERS), more = {}) {
  const gltf = {
    asset: { version: '2.0' },
    extensionsUsed: extensions,
    extensionsRequired: extensions,
    scenes: [{ nodes: [0] }],
    scene: 0,
    nodes: [{ mesh: 0 }],
    buffers: [],
    bufferViews: [],
    accessors: [],
  };
  const attributes = { POSITION: addAccessor(gltf, positions, 'VEC3', 3, more) };
  return { ...gltf, meshes: [{ primitives: [{ attributes }] }] };
}

function quantised() {
  const shorts = new Int16Array([-32767, 0, 0, 0, 32767, 0, 0, 0, 0, 32767, 0, 0]);
  const gltf = triangle(['KHR_mesh_quantization'], shorts, { normalized: true });
  gltf.nodes[0].scale = [2, 2, 2];
  return { name: 'quantised', gltf, corners: [-2, 0, 0, 2, 0, 0, 0, 2, 0] };
}

async function compressed() {
  await MeshoptEncoder.ready;
  const gltf = triangle(['EXT_meshopt_compression']);
  const plain = new Uint8Array(new Float32Array(CORNERS).buffer);
  const packed = MeshoptEncoder.encodeGltfBuffer(plain, 3, 12, 'ATTRIBUTES');
  const packing = { buffer: addBuffer(gltf, packed), byteLength: packed.length, byteStride: 12 };
  gltf.buffers[0] = { byteLength: 36, extensions: { EXT_meshopt_compression: { fallback: true } } };
  gltf.bufferViews[0].extensions = {
    EXT_meshopt_compression: { ...packing, count: 3, mode: 'ATTRIBUTES' },
  };
  return { name: 'compressed', gltf, corners: CORNERS };
}

function instanced() {
  const gltf = triangle(['EXT_mesh_gpu_instancing']);
  const attributes = {
    TRANSLATION: addAccessor(gltf, new Float32Array([0, 0, 0, 5, 0, 0]), 'VEC3', 2),
    ROTATION: addAccessor(gltf, new Float32Array([0, 0, 0, 1, 0, 1, 0, 0]), 'VEC4', 2),
    SCALE: addAccessor(gltf, new Float32Array([1, 1, 1, 2, 2, 2]), 'VEC3', 2),
  };
  gltf.nodes[0].translation = [0, 0, 1];
  gltf.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes } };
  const corners = [0, 0, 1, 1, 0, 1, 0, 1, 1, 5, 0, 1, 3, 0, 1, 5, 2, 1];
  return { name: 'instanced', gltf, corners };
}

/** Its joints share a name, and the scale of the mesh's own node must not count. */
function skinned(name, hasMatrices) {
  const gltf = triangle([]);
  const weights = new Float32Array([1, 0, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0]);
  Object.assign(gltf.meshes[0].primitives[0].attributes, {
    JOINTS_0: addAccessor(gltf, new Uint8Array([0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0]), 'VEC4', 3),
    WEIGHTS_0: addAccessor(gltf, weights, 'VEC4', 3),
  });
  gltf.scenes[0].nodes = [0, 1];
  gltf.nodes = [
    { mesh: 0, skin: 0, scale: [100, 100, 100] },
    { name: 'bone', children: [2] },
    { name: 'bone', translation: [0, 4, 0] },
  ];
  gltf.skins = [{ joints: [1, 2] }];
  if (hasMatrices) {
    const matrices = new Float32Array([...IDENTITY, ...IDENTITY.slice(0, 12), 0, -2, 0, 1]);
    gltf.skins[0].inverseBindMatrices = addAccessor(gltf, matrices, 'MAT4', 2);
  }
  const lift = hasMatrices ? 2 : 4;
  return { name, gltf, corners: [0, 0, 0, 1, lift / 2, 0, 0, 1 + lift, 0] };
}

export async function extendedModels() {
  const skins = [skinned('skinned', true), skinned('unbound', false)];
  return [quantised(), await compressed(), instanced(), ...skins];
}
