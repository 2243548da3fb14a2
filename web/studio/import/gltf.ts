// Turns glTF into the engine's packed model (src/formats/model/model.h), as Assimp does natively.
import {
  type Primitive,
  TextureInfo,
  WebIO,
  type Material,
  type mat4,
  type Node,
  type Texture,
} from '@gltf-transform/core';
import { openGltf, type Files } from './gltf-file';
import { findPlacings, type Placing } from './gltf-placing';
import { packModel, type Part, type Vertex } from './packed-model';
import { plainPicture } from './pictures';

// Names of colliders, for Unreal and Godot, and of levels of detail past the first.
const UNSEEN = /^UCX_|-(conv)?colonly$/;
const COARSER = /_LOD(?!0$)/;
// As in weald.h.
const MOST_VERTICES = 2_000_000;
const MOST_TRIANGLES = 4_000_000;
const USUAL_CUTOFF = 0.5;
// Of a primitive's modes; those below are points and lines, and the one above is a fan.
const TRIANGLES = 4;
const STRIP = 5;

type Vec3 = [number, number, number];

/** KHR_texture_transform. */
interface UvTransform {
  offset?: [number, number];
  rotation?: number;
  scale?: [number, number];
}

interface Piece {
  primitive: Primitive;
  placing: Placing;
}

const dot = (a: Vec3, b: Vec3) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const combine = ([x, y, z]: [Vec3, Vec3, Vec3], weights: Vec3) =>
  ([0, 1, 2] as const).map((axis) => dot([x[axis], y[axis], z[axis]], weights)) as Vec3;

const determinant = (m: mat4) =>
  dot([m[0], m[1], m[2]], cross([m[4], m[5], m[6]], [m[8], m[9], m[10]]));

/** Leaves out colliders and coarser levels of detail, which engines know by their names. */
function findPieces(
  nodes: Node[],
  place: (node: Node, primitive: Primitive) => Placing[],
): Piece[] {
  const hasLevels = nodes.some((node) => node.getName().endsWith('_LOD0'));
  return nodes
    .filter((node) => !UNSEEN.test(node.getName()) && !(hasLevels && COARSER.test(node.getName())))
    .flatMap((node) => [
      ...(node.getMesh()?.listPrimitives() ?? [])
        .filter((primitive) => primitive.getMode() >= TRIANGLES)
        .flatMap((primitive) => place(node, primitive).map((placing) => ({ primitive, placing }))),
      ...findPieces(node.listChildren(), place),
    ]);
}

const vertexCount = (primitive: Primitive) => primitive.getAttribute('POSITION')?.getCount() ?? 0;

/** Nodes and instances can repeat a small mesh until it is past any limit. */
function checkSize(pieces: Piece[]): void {
  const total = (count: (primitive: Primitive) => number) =>
    pieces.reduce((sum, { primitive }) => sum + count(primitive), 0);
  if (total(vertexCount) > MOST_VERTICES) {
    throw new Error(`the model has more than the limit of ${MOST_VERTICES} vertices`);
  }
  if (total((primitive) => primitive.getIndices()?.getCount() ?? 0) > 3 * MOST_TRIANGLES) {
    throw new Error(`the model has more than the limit of ${MOST_TRIANGLES} triangles`);
  }
}

function readVertices({ primitive, placing }: Piece): Vertex[] {
  const uvSet = primitive.getMaterial()?.getBaseColorTextureInfo()?.getTexCoord() ?? 0;
  const read = <T extends number[]>(name: string, index: number, absent: T) =>
    primitive.getAttribute(name)?.getElement(index, absent) ?? absent;
  return Array.from({ length: vertexCount(primitive) }, (_, index) => {
    const m = placing(index);
    const x: Vec3 = [m[0], m[1], m[2]];
    const y: Vec3 = [m[4], m[5], m[6]];
    const z: Vec3 = [m[8], m[9], m[10]];
    const side = Math.sign(determinant(m));
    const normalAxes: [Vec3, Vec3, Vec3] = [cross(y, z), cross(z, x), cross(x, y)];
    const place = combine([x, y, z], read<Vec3>('POSITION', index, [0, 0, 0]));
    const normal = combine(normalAxes, read<Vec3>('NORMAL', index, [0, 0, 0]));
    return {
      position: [place[0] + m[12], place[1] + m[13], place[2] + m[14]],
      normal: normal.map((part) => part * side),
      uv: read(`TEXCOORD_${uvSet}`, index, [0, 0]),
      color: read('COLOR_0', index, [1, 1, 1, 1]),
    };
  });
}

/** For a mesh without normals: each is the sum of its triangles'. */
function addNormals(vertices: Vertex[], indices: number[]): void {
  for (let first = 0; first < indices.length; first += 3) {
    const corners = indices.slice(first, first + 3).flatMap((index) => vertices[index] ?? []);
    const [a, b, c] = corners.map(({ position }) => position as Vec3);
    if (a && b && c) {
      const normal = combine([cross(a, b), cross(b, c), cross(c, a)], [1, 1, 1]);
      for (const corner of corners) {
        corner.normal = normal.map((part, axis) => part + (corner.normal[axis] ?? 0));
      }
    }
  }
}

function readTriangles(primitive: Primitive): number[] {
  const listed = Array.from(
    primitive.getIndices()?.getArray() ?? Array(vertexCount(primitive)).keys(),
  );
  const mode: number = primitive.getMode();
  if (mode === TRIANGLES) {
    return listed;
  }
  return listed.slice(2).flatMap((_, i) => {
    const corners = mode === STRIP ? [i, i + 1 + (i % 2), i + 2 - (i % 2)] : [i + 1, i + 2, 0];
    return corners.map((corner) => listed[corner] ?? 0);
  });
}

function transformUvs(vertices: Vertex[], transform: UvTransform): void {
  const { offset = [0, 0], rotation = 0, scale = [1, 1] } = transform;
  const [sin, cos] = [Math.sin(rotation), Math.cos(rotation)];
  for (const vertex of vertices) {
    const [u, v] = [(vertex.uv[0] ?? 0) * scale[0], (vertex.uv[1] ?? 0) * scale[1]];
    vertex.uv = [offset[0] + cos * u + sin * v, offset[1] - sin * u + cos * v];
  }
}

function addPiece(part: Part, piece: Piece, transform: UvTransform): void {
  const vertices = readVertices(piece);
  const indices = readTriangles(piece.primitive);
  transformUvs(vertices, transform);
  if (vertices.length > 0 && determinant(piece.placing(0)) < 0) {
    indices.reverse(); // a mirror turns triangles over
  }
  if (!piece.primitive.getAttribute('NORMAL')) {
    addNormals(vertices, indices);
  }
  indices.forEach((index) => part.indices.push(part.vertices.length + index));
  vertices.forEach((vertex) => part.vertices.push(vertex));
}

/** Nothing is drawn see-through, so a blended image is cut out, and plain glass is solid. */
function startPart(material: Material | null, textures: Texture[]): Part {
  const texture = material?.getBaseColorTexture();
  if (texture && !textures.includes(texture)) {
    textures.push(texture);
  }
  const mode = material?.getAlphaMode();
  const [red, green, blue, alpha] = material?.getBaseColorFactor() ?? [1, 1, 1, 1];
  const blendedCutoff = mode === 'BLEND' && texture ? USUAL_CUTOFF : 0;
  return {
    vertices: [],
    indices: [],
    color: [red, green, blue, mode === 'MASK' ? alpha : 1],
    image: texture ? textures.indexOf(texture) : -1,
    alphaCutoff: mode === 'MASK' ? (material?.getAlphaCutoff() ?? USUAL_CUTOFF) : blendedCutoff,
    doubleSided: material?.getDoubleSided() ?? false,
    clamped: material?.getBaseColorTextureInfo()?.getWrapS() === TextureInfo.WrapMode.CLAMP_TO_EDGE,
  };
}

/** `files` holds the model and whatever it names. */
export async function packGltf(name: string, files: Files): Promise<Uint8Array> {
  const io = new WebIO(); // only its methods that take bytes are used, so it fetches nothing
  const { json, resources } = await openGltf(io, name, files);
  const root = (await io.readJSON({ json, resources })).getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const parts = new Map<Material | null, Part>();
  const textures: Texture[] = [];
  const nodes = new Map(root.listNodes().map((node, index) => [node, json.nodes?.[index]]));
  const materials = new Map(
    root.listMaterials().map((each, index) => [each, json.materials?.[index]]),
  );
  const accessors = root.listAccessors();
  const pieces = findPieces(scene?.listChildren() ?? [], (node, primitive) =>
    findPlacings(accessors, node, nodes.get(node), primitive),
  );
  checkSize(pieces);
  for (const piece of pieces) {
    const material = piece.primitive.getMaterial();
    const part = parts.get(material) ?? startPart(material, textures);
    parts.set(material, part);
    const written = material && materials.get(material);
    const extensions = written?.pbrMetallicRoughness?.baseColorTexture?.extensions;
    addPiece(part, piece, extensions?.KHR_texture_transform ?? {});
  }
  const images = textures.map((texture) => plainPicture(texture.getImage() ?? new Uint8Array()));
  return packModel([...parts.values()], await Promise.all(images));
}
