// A layer's plants: the meshes of each variant, and where its instances stand.
import { Box3, Sphere, Vector3 } from 'three';
import type { ColliderExtras, LayerExtras, LayerTraits, VariantExtras } from './format.js';
import { floatsOf, type Glb, type Level } from './glb.js';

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

async function readVariant(glb: Glb, extras: VariantExtras, tileSize: number): Promise<Variant> {
  const { count, tiles, translation, rotation, scale, traits } = extras.instances;
  const instances = new Float32Array(count * INSTANCE.size);
  const columns = [
    [translation, INSTANCE.foot, 3],
    [scale, INSTANCE.scale, 1],
    [rotation, INSTANCE.rotation, 4],
    [traits, INSTANCE.random, 2],
  ] as const;
  for (const [accessor, offset, size] of count > 0 ? columns : []) {
    const values = floatsOf(await glb.accessor(accessor), size);
    for (let i = 0; i < values.length; i++) {
      instances[Math.floor(i / size) * INSTANCE.size + offset + (i % size)] = values[i]!;
    }
  }
  const placed = tiles.map(([column, row, first, number]) => {
    const own = instances.subarray(first * INSTANCE.size, (first + number) * INSTANCE.size);
    for (let at = INSTANCE.foot; at < own.length; at += INSTANCE.size) {
      own[at]! += column * tileSize;
      own[at + 2]! += row * tileSize;
    }
    return tileOf(own, extras);
  });
  const levels = await Promise.all(extras.meshes.map((mesh) => glb.mesh(mesh)));
  return { ...extras, levels, instances, tiles: placed };
}

export async function readLayer(glb: Glb, extras: LayerExtras, tileSize: number): Promise<Layer> {
  const variants = extras.variants.map((variant) => readVariant(glb, variant, tileSize));
  return { ...extras, variants: await Promise.all(variants) };
}
