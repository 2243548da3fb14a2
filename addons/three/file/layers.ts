// A layer's plants: the meshes of each variant, and where its instances stand.
import { Box3, Sphere, Vector3 } from 'three';
import type { ColliderExtras, LayerExtras, LayerTraits, VariantExtras } from './format.js';
import type { BatchExtras, NodeJson } from './format.js';
import { floatsOf, type Attribute, type Glb, type Level } from './glb.js';

/** Where each part of an instance starts among its floats, as mesh_instance.glsl reads them. */
export const INSTANCE = {
  foot: 0,
  scale: 3,
  rotation: 4,
  random: 8,
  shade: 9,
  lod: 10,
  water: 11,
  size: 12,
};

/** The share of its height by which a plant may reach below its foot. */
const FOOT_DEPTH = 0.05;

export interface Tile {
  /** Whether its plants are copies that stand on the backdrop. */
  isScenery?: boolean;
  /** Each holds all its plants. */
  box: Box3;
  bounds: Sphere;
  /** Of the tallest, m. */
  height: number;
  instances: Float32Array;
}

export interface Variant {
  levels: Level[];
  height: number;
  reach: number;
  collider?: ColliderExtras;
  instances: Float32Array;
  tiles: Tile[];
}

export interface Layer extends LayerTraits {
  variants: Variant[];
}

export function tileOf(instances: Float32Array, size: { height: number; reach: number }): Tile {
  const box = new Box3();
  const foot = new Vector3();
  let scale = 0;
  for (let at = 0; at < instances.length; at += INSTANCE.size) {
    box.expandByPoint(foot.fromArray(instances, at + INSTANCE.foot));
    scale = Math.max(scale, instances[at + INSTANCE.scale]!);
  }
  const height = scale * size.height;
  box.expandByVector(
    new Vector3(size.reach, FOOT_DEPTH * size.height, size.reach).multiplyScalar(scale),
  );
  box.max.y += height;
  return { box, bounds: box.getBoundingSphere(new Sphere()), height, instances };
}

export function boundsOfLayers(layers: Layer[]): Box3 {
  const tiles = layers.flatMap(({ variants }) => variants).flatMap((variant) => variant.tiles);
  return tiles.reduce((bounds, { box }) => bounds.union(box), new Box3());
}

async function copyColumn(
  instances: Float32Array,
  column: Promise<Attribute>,
  offset: number,
  size: number,
): Promise<void> {
  const values = floatsOf(await column, size);
  for (let i = 0; i < values.length; i++) {
    instances[Math.floor(i / size) * INSTANCE.size + offset + (i % size)] = values[i]!;
  }
}

async function placeBatches(
  instances: Float32Array,
  glb: Glb,
  { tiles, translation, rotation, scale }: BatchExtras,
  tileSize: number,
): Promise<void> {
  await copyColumn(instances, glb.accessor(translation), INSTANCE.foot, 3);
  await copyColumn(instances, glb.accessor(rotation), INSTANCE.rotation, 4);
  await copyColumn(instances, glb.accessor(scale), INSTANCE.scale, 1);
  for (const [column, row, first, count] of tiles) {
    for (let i = first; i < first + count; i++) {
      instances[i * INSTANCE.size + INSTANCE.foot]! += column * tileSize;
      instances[i * INSTANCE.size + INSTANCE.foot + 2]! += row * tileSize;
    }
  }
}

function placeNodes(instances: Float32Array, nodes: NodeJson[]): void {
  for (const [i, { translation, rotation, scale }] of nodes.entries()) {
    const at = i * INSTANCE.size;
    instances.set(translation ?? [0, 0, 0], at + INSTANCE.foot);
    instances.set(rotation ?? [0, 0, 0, 1], at + INSTANCE.rotation);
    instances[at + INSTANCE.scale] = scale?.[0] ?? 1;
  }
}

/** `nodes` are those of the whole layer. */
async function readVariant(
  glb: Glb,
  extras: VariantExtras,
  nodes: NodeJson[],
  tileSize: number,
): Promise<Variant> {
  const instances = new Float32Array(extras.instances.count * INSTANCE.size);
  await copyColumn(instances, glb.accessor(extras.instances.traits), INSTANCE.random, 2);
  if ('translation' in extras.instances) {
    await placeBatches(instances, glb, extras.instances, tileSize);
  } else {
    const own = nodes.filter(({ mesh }) => mesh === extras.meshes[0]);
    placeNodes(instances, own);
  }
  const tiles = extras.instances.tiles.map(([, , first, count]) =>
    tileOf(instances.subarray(first * INSTANCE.size, (first + count) * INSTANCE.size), extras),
  );
  const levels = await Promise.all(extras.meshes.map((mesh) => glb.mesh(mesh)));
  return { ...extras, levels, instances, tiles };
}

export async function readLayer(glb: Glb, extras: LayerExtras, tileSize: number): Promise<Layer> {
  const nodes = glb.childrenOf(glb.json.nodes?.[extras.node]).map(([, node]) => node);
  const variants = extras.variants.map((variant) => readVariant(glb, variant, nodes, tileSize));
  return { ...extras, variants: await Promise.all(variants) };
}
