// The ground, the water and the backdrop.
import { BufferAttribute, BufferGeometry, Vector3, type Texture } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { GroundExtras } from './format.js';
import { floatsOf, primitivesOf, type Glb, type Primitive } from './glb.js';

export interface Backdrop {
  geometry: BufferGeometry;
  map: Texture | null;
  /** White where `map` has woods painted on it. */
  woods?: Texture;
  /** It is also among the land's `water`. */
  water: BufferGeometry[];
}

export interface Land {
  extras: GroundExtras;
  /** Each has `position`, `normal` and `uv`, in floats and in the wood's space. */
  ground: BufferGeometry[];
  water: BufferGeometry[];
  backdrop?: Backdrop;
  cover: Texture;
  openness: Texture;
  weights: Texture[];
  albedos: Texture[];
  reliefs: Texture[];
}

/** The pieces in each square of this side, in metres, are drawn as one. */
const BLOCK_SIZE = 128;

function plainGeometry({ geometry, matrixWorld }: Primitive): BufferGeometry {
  const plain = new BufferGeometry().setIndex(geometry.index);
  for (const name of ['position', 'normal', 'uv', 'uv1']) {
    const attribute = geometry.getAttribute(name) as BufferAttribute | undefined;
    if (attribute) {
      plain.setAttribute(name, new BufferAttribute(floatsOf(attribute), attribute.itemSize));
    }
  }
  if (!plain.hasAttribute('normal')) {
    plain.computeVertexNormals();
  }
  return plain.applyMatrix4(matrixWorld);
}

async function readPieces(glb: Glb, name: string): Promise<BufferGeometry[]> {
  const [index] = glb.childrenOf().find(([, node]) => node.name === name) ?? [];
  const primitives = index === undefined ? [] : primitivesOf(await glb.node(index));
  const blocks = new Map<string, BufferGeometry[]>();
  for (const primitive of primitives.filter((piece) => !piece.name.endsWith('-colonly'))) {
    const piece = plainGeometry(primitive);
    piece.computeBoundingBox();
    const block = piece.boundingBox!.getCenter(new Vector3()).divideScalar(BLOCK_SIZE).floor();
    const key = `${block.x},${block.z}`;
    blocks.set(key, [...(blocks.get(key) ?? []), piece]);
  }
  return [...blocks.values()].map((pieces) => mergeGeometries(pieces));
}

async function addBackdrop(glb: Glb, land: Land): Promise<void> {
  const { ground, water, woods } = land.extras.backdrop ?? {};
  const [hills] = ground === undefined ? [] : (await glb.mesh(ground)).primitives;
  if (!hills) {
    return;
  }
  land.backdrop = {
    geometry: plainGeometry(hills),
    map: hills.material.map,
    woods: woods === undefined ? undefined : await glb.texture(woods),
    water: water === undefined ? [] : (await glb.mesh(water)).primitives.map(plainGeometry),
  };
  land.water.push(...land.backdrop.water);
}

/** Undefined if the file has no ground. */
export async function readLand(glb: Glb, withBackdrop: boolean): Promise<Land | undefined> {
  const described = glb.childrenOf().find(([, node]) => node.extras?.weald?.ground);
  const extras = described?.[1].extras?.weald?.ground;
  if (!extras) {
    return undefined;
  }
  const textures = (indices: number[]) => Promise.all(indices.map((index) => glb.texture(index)));
  const [ground, water, cover, openness, weights, albedos, reliefs] = await Promise.all([
    readPieces(glb, 'ground'),
    readPieces(glb, 'water'),
    glb.texture(extras.maps.cover),
    glb.texture(extras.maps.sky),
    textures(extras.maps.weights),
    textures(extras.materials.map(({ color }) => color)),
    textures(extras.materials.map(({ relief }) => relief)),
  ]);
  const land = { extras, ground, water, cover, openness, weights, albedos, reliefs };
  if (withBackdrop) {
    await addBackdrop(glb, land);
  }
  return land;
}
