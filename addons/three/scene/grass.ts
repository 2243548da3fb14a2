// Grass, which scattered_blade.vert grows from the ground's maps.
//
// Each blade has a rank: the density, in blades per m², at which it appears. The higher its rank,
// the nearer it must be to be drawn. Blades lie in square patches of PATCH_BLADES each. The widest
// patches hold the lowest ranks, and those of half their side hold the next.
import { Vector2 } from 'three';
import { Instances, type Shape } from '../draw/instances.js';
import { float, type Stage } from '../draw/stage.js';
import type { Viewpoint } from '../draw/viewpoint.js';
import type { GrassExtras } from '../file/format.js';
import type { Ground } from './ground.js';

const PATCH_BLADES = 1024;
const WIDEST_PATCH = 32; // m, which makes its density 1
const NARROWEST_PATCH = 0.5; // m
const GROUP_BLADES = 64; // in one instance
const THINNING_POWER = 1.5; // this and the next two are as in grass_patch.c
const FADE_FROM = 0.75;
const USUAL_DENSITY = 200;

/** A blade's mesh. A row of a stalk in seed is its share of the length, and its half width. */
interface Strip {
  /** It is used out to this many times the distance at which grass is full. */
  end: number;
  widened: number;
  stalk: [number, number][];
}

// prettier-ignore
const STRIPS: Strip[] = [
  { end: 0.6, widened: 1, stalk: [[0, 0.3], [0.5, 0.22], [0.8, 0.18], [0.87, 1], [1, 0]] },
  { end: 1.6, widened: 1, stalk: [[0, 0.3], [0.8, 0.55], [1, 0]] },
  { end: Infinity, widened: 1.35, stalk: [[0, 0.3], [1, 0]] },
];

/** A group of blades. Each has two corners to a row and one at its tip, where rows crowd. */
function groupShape({ widened, stalk }: Strip): Shape {
  const segments = stalk.length - 1;
  const corners = 2 * segments + 1;
  const [blades, stalks, index]: [number[], number[], number[]] = [[], [], []];
  for (let vertex = 0; vertex < GROUP_BLADES * corners; vertex++) {
    const corner = vertex % corners;
    const row = Math.floor(corner / 2);
    const along = (row / segments) * (1.3 - (0.3 * row) / segments);
    const sign = corner % 2 ? 1 : -1;
    const [stalkAlong, stalkWidth] = stalk[row]!;
    blades.push(Math.floor(vertex / corners), along, sign * widened * (1 - along ** 3));
    stalks.push(stalkAlong, sign * stalkWidth);
    if (corner >= 2) {
      index.push(vertex - 2, vertex - 1, vertex);
    }
  }
  return {
    index: Uint16Array.from(index),
    attributes: {
      blade_vertex: { floats: Float32Array.from(blades), size: 3 },
      stalk_vertex: { floats: Float32Array.from(stalks), size: 2 },
    },
  };
}

export class Grass {
  private readonly batches: Instances[];
  /** Grass that is denser than usual thins sooner, so the cost of a frame stays bounded. */
  private readonly budget: number;

  constructor(
    private readonly stage: Stage,
    private readonly grass: GrassExtras,
    private readonly ground: Ground,
  ) {
    this.budget = Math.min(grass.density, Math.sqrt(grass.density * USUAL_DENSITY));
    const material = stage.material({
      vertex: 'scattered_blade.vert',
      fragment: 'lit.frag',
      twoSided: true,
      defines: { PATCH_BLADES: float(PATCH_BLADES), THINNING_POWER: float(THINNING_POWER) },
      uniforms: {
        ...ground.maps,
        height_map: { value: stage.own(ground.heights.toTexture()) },
        root_depth: { value: Math.min(0.4 * ground.land.extras.tolerance, 0.1 * grass.height) },
        grass_density: { value: grass.density },
        grass_budget: { value: this.budget },
        grass_clumping: { value: grass.clumping },
        grass_variety: { value: grass.variety },
        grass_seed_heads: { value: grass.seedHeads },
        grass_scale: { value: new Vector2(...grass.scale) },
      },
    });
    this.batches = STRIPS.map((strip) => {
      const batch = new Instances(stage, ['blade_group']);
      const mesh = batch.mesh(groupShape(strip), material);
      mesh.name = 'grass';
      stage.root.add(mesh);
      return batch;
    });
  }

  choose(viewpoint: Viewpoint): void {
    this.batches.forEach((batch) => batch.clear());
    const { eye } = viewpoint;
    for (let side = NARROWEST_PATCH; side <= WIDEST_PATCH; side *= 2) {
      const firstRank = (PATCH_BLADES / side ** 2 - 1) / 3;
      const reach = firstRank < this.grass.density ? this.reachOf(firstRank) : -Infinity;
      const first = (middle: number) => Math.floor((middle - reach) / side) * side;
      for (let z = first(eye.z); z < eye.z + reach; z += side) {
        for (let x = first(eye.x); x < eye.x + reach; x += side) {
          this.choosePatch(viewpoint, x, z, side, firstRank);
        }
      }
    }
    this.batches.forEach((batch) => batch.upload());
  }

  /** How far away a blade of this rank is still drawn, m. */
  private reachOf(rank: number): number {
    const { grassFull, grassReach } = this.stage.quality;
    return Math.min(
      (grassFull / FADE_FROM) * (this.budget / rank) ** (1 / THINNING_POWER),
      grassReach,
    );
  }

  private choosePatch(viewpoint: Viewpoint, x: number, z: number, side: number, firstRank: number) {
    const [low, high] = this.ground.heights.spanOver(x, z, x + side, z + side);
    if (low > high) {
      return;
    }
    const half = 0.5 * side;
    const halfHeight = 0.5 * (high - low) + 2 * this.grass.height;
    const y = 0.5 * (low + high);
    if (!viewpoint.sees(x + half, y, z + half, Math.hypot(half, halfHeight, half))) {
      return;
    }
    const { eye } = viewpoint;
    const gap = (offset: number, extent: number) => Math.max(Math.abs(offset) - extent, 0);
    const nearest = Math.hypot(
      gap(x + half - eye.x, half),
      gap(y - eye.y, halfHeight),
      gap(z + half - eye.z, half),
    );
    const strip = STRIPS.findIndex(({ end }) => nearest < end * this.stage.quality.grassFull);
    const batch = this.batches[strip]!;
    for (let blade = 0; blade < PATCH_BLADES; blade += GROUP_BLADES) {
      const rank = firstRank + blade / side ** 2;
      if (rank >= this.grass.density || this.reachOf(rank) < nearest) {
        return;
      }
      const start = batch.extend(1);
      batch.floats.set([x, z, side, blade], start);
    }
  }
}
