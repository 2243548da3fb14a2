// What lies under the water. Where a file has rivers there is no one level, so its triangles say.
import { Float32BufferAttribute, Vector3, type BufferGeometry } from 'three';
import type { WaterExtras } from '../file/format.js';
import type { Land } from '../file/land.js';
import { INSTANCE, type Layer } from '../file/layers.js';
import { HeightField } from './height-field.js';

const NO_WATER = -1e6; // m
const DRY = 1; // m by which the water is taken to lie under a place that it does not reach
const KEYS_TO_A_METRE = 64; // the water's vertices lie over the ground's, to well within this

const keyOf = ({ x, z }: Vector3) =>
  `${Math.round(x * KEYS_TO_A_METRE)},${Math.round(z * KEYS_TO_A_METRE)}`;

function* placesOf(geometry: BufferGeometry): Generator<Vector3> {
  const position = geometry.getAttribute('position');
  const place = new Vector3();
  for (let i = 0; i < position.count; i++) {
    yield place.fromBufferAttribute(position, i);
  }
}

export class WaterLevels {
  /** The level of the lakes, which is far below the ground if there are none. */
  readonly still: number;

  private readonly surface?: HeightField;
  private readonly atVertices = new Map<string, number>();

  constructor(land?: Land, water?: WaterExtras) {
    this.still = water?.level ?? NO_WATER;
    if (land && water?.rivers) {
      this.surface = new HeightField(land.extras.region, land.water);
      for (const piece of land.water) {
        for (const place of placesOf(piece)) {
          this.atVertices.set(keyOf(place), place.y);
        }
      }
    }
  }

  /** The level at a place, or that of the lakes where no water is. */
  private at(x: number, z: number): number {
    return this.surface?.at(x, z) ?? this.still;
  }

  /** Adds the attribute `land_depth`, in m of water. */
  markGround(geometry: BufferGeometry): void {
    const depths = Array.from(placesOf(geometry), (place) => {
      const level = this.surface && this.atVertices.get(keyOf(place));
      return (level ?? Math.max(this.still, this.surface ? place.y - DRY : -Infinity)) - place.y;
    });
    geometry.setAttribute('land_depth', new Float32BufferAttribute(depths, 1));
  }

  /** Tells each instance the level of the water at its foot. */
  markPlants(layers: Layer[]): void {
    const variants = layers.flatMap((layer) => layer.variants);
    for (const { instances } of variants.flatMap(({ tiles }) => tiles)) {
      for (let at = 0; at < instances.length; at += INSTANCE.size) {
        const foot = at + INSTANCE.foot;
        instances[at + INSTANCE.water] = this.at(instances[foot]!, instances[foot + 2]!);
      }
    }
  }
}
