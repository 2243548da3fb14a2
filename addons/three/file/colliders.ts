import { Matrix4, Quaternion, Vector3 } from 'three';
import type { ColliderExtras, Region, Triple } from './format.js';
import { INSTANCE, type Layer } from './layers.js';

/** A capsule around a trunk, or the corners of a convex hull as x, y, z, x, y, z and so on. */
export type Collider = ColliderExtras & { layer: string };

function placeCollider(shape: ColliderExtras, instance: Float32Array): ColliderExtras {
  const scale = instance[INSTANCE.scale]!;
  const matrix = new Matrix4().compose(
    new Vector3().fromArray(instance, INSTANCE.foot),
    new Quaternion().fromArray(instance, INSTANCE.rotation),
    new Vector3().setScalar(scale),
  );
  const place = (numbers: number[], at = 0): Triple =>
    new Vector3().fromArray(numbers, at).applyMatrix4(matrix).toArray();
  if (shape.type === 'capsule') {
    const { bottom, top, radius } = shape;
    return { type: 'capsule', bottom: place(bottom), top: place(top), radius: radius * scale };
  }
  const points = shape.points.flatMap((_, at) => (at % 3 === 0 ? place(shape.points, at) : []));
  return { type: 'hull', points };
}

export function collidersOf(layers: Layer[], region?: Readonly<Region>): Collider[] {
  const [x0, z0, x1, z1] = region ?? [-Infinity, -Infinity, Infinity, Infinity];
  const colliders: Collider[] = [];
  for (const { name, variants } of layers) {
    for (const { collider, instances } of variants) {
      for (let at = 0; collider && at < instances.length; at += INSTANCE.size) {
        const x = instances[at + INSTANCE.foot]!;
        const z = instances[at + INSTANCE.foot + 2]!;
        if (x >= x0 && x < x1 && z >= z0 && z < z1) {
          colliders.push({ ...placeCollider(collider, instances.subarray(at)), layer: name });
        }
      }
    }
  }
  return colliders;
}
