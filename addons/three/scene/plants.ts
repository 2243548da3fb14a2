// Draws each level of each variant as one batch, which holds those of its plants that are in view.
import { Vector3, type Material, type Object3D } from 'three';
import { Instances } from '../draw/instances.js';
import { LONGEST_SHADOW, type Pass, type Stage } from '../draw/stage.js';
import type { Viewpoint } from '../draw/viewpoint.js';
import { INSTANCE, type Layer, type Tile, type Variant } from '../file/layers.js';
import { PartMaker, type Part } from './plant-parts.js';

const ATTRIBUTES = ['foot_and_scale', 'instance_rotation', 'instance_traits'];
/** The share of a tree's level over which its leaves give way to those of the next. */
const HANDOVER = 0.12;
/** The share of its range over which a herb or a stone shrinks away. */
const SHRINKING = 0.15;
const LOWEST_SUN = 0.01; // the sine of its elevation
/** The level whose mesh casts the near shadows, if a plant has so many. */
const CASTING_LEVEL = { tree: 2, herb: 1, stone: 1, model: 1 };

/** `lod` is `instance_lod`, as tree.vert and herb.vert each explain it. */
function copyInstance(to: Instances, from: Float32Array, at: number, lod = 0, scale = 1): void {
  const start = to.extend(1);
  const { floats } = to;
  for (let i = 0; i < INSTANCE.size; i++) {
    floats[start + i] = from[at + i]!;
  }
  floats[start + INSTANCE.lod] = lod;
  floats[start + INSTANCE.scale]! *= scale;
}

class VariantBatches {
  private readonly levels: Instances[];
  private readonly casters?: Instances;
  /** Each holds all the plants. */
  private readonly fixed: Instances[] = [];
  /** In heights of a plant. */
  private readonly levelEnds: number[];
  private readonly finestEnd: number;
  private readonly thinsFrom: number;
  private readonly goneAt: number;
  /** From a plant's foot to the shadow of its top, for each metre of its height. */
  private readonly shadow = new Vector3();
  private readonly materials = new Map<string, Material>();

  constructor(
    private readonly stage: Stage,
    private readonly layer: Layer,
    private readonly variant: Variant,
    parts: Part[][],
  ) {
    const { detail } = stage.quality;
    // A fallen tree's levels last longer than its height would have them.
    const ends = variant.levels[0]?.extras.lodEnds?.map((end) => end / variant.height);
    this.levelEnds = (ends ?? layer.levelEnds)
      .slice(0, parts.length - 1)
      .map((end) => end * detail);
    this.finestEnd = (layer.levelEnds[0] ?? Infinity) * detail;
    this.thinsFrom = (layer.thinsFrom ?? Infinity) * detail;
    this.goneAt = (layer.goneAt ?? Infinity) * detail;

    this.levels = parts.map((level) => this.batch(level, 'color', stage.root));
    if (layer.castsShadow) {
      const level = Math.min(CASTING_LEVEL[layer.shading], parts.length - 1);
      this.casters = this.batch(parts[level]!, 'shadow', stage.root);
    }
    // From afar and in the water, trees are all there and at their last level.
    if (layer.shading === 'tree') {
      this.fixed.push(this.batch(parts.at(-1)!, 'shadow', stage.farCasters));
      if (parts.length > 1) {
        this.fixed.push(this.batch(parts.at(-1)!, 'mirror', stage.mirrored));
      }
    }
    this.fillFixed();
  }

  removeScenery(): void {
    this.variant.tiles = this.variant.tiles.filter(({ isScenery }) => !isScenery);
    this.fillFixed();
  }

  choose(viewpoint: Viewpoint): void {
    const sun = this.stage.frame.uniforms.sun_direction.value;
    this.shadow.set(-sun.x, 0, -sun.z).divideScalar(Math.max(sun.y, LOWEST_SUN));
    const batches = this.casters ? [...this.levels, this.casters] : this.levels;
    batches.forEach((batch) => batch.clear());
    for (const tile of this.variant.tiles) {
      this.chooseFromTile(viewpoint, tile);
    }
    batches.forEach((batch) => batch.upload());
  }

  private chooseFromTile(viewpoint: Viewpoint, { bounds, height, instances }: Tile): void {
    const { x, y, z } = bounds.center;
    const nearest = viewpoint.distanceTo(x, y, z) - bounds.radius;
    if (nearest > this.goneAt * height) {
      return;
    }
    if (this.casters && nearest < this.stage.quality.shadowDistance + LONGEST_SHADOW) {
      for (let at = 0; at < instances.length; at += INSTANCE.size) {
        if (this.castsIntoView(viewpoint, instances, at)) {
          copyInstance(this.casters, instances, at);
        }
      }
    }
    if (!viewpoint.sees(x, y, z, bounds.radius)) {
      return;
    }
    if (this.goneAt === Infinity && nearest > (this.levelEnds.at(-1) ?? 0) * height) {
      this.levels[this.levelEnds.length]!.addAll(instances);
      return;
    }
    for (let at = 0; at < instances.length; at += INSTANCE.size) {
      this.choosePlant(viewpoint, instances, at);
    }
  }

  private castsIntoView(viewpoint: Viewpoint, instances: Float32Array, at: number): boolean {
    const scale = instances[at + INSTANCE.scale]!;
    const height = scale * this.variant.height;
    const half = 0.5 * Math.min(height, LONGEST_SHADOW / this.shadow.length());
    const x = instances[at]! + half * this.shadow.x;
    const y = instances[at + 1]! + 0.5 * height;
    const z = instances[at + 2]! + half * this.shadow.z;
    const radius = half * this.shadow.length() + Math.max(scale * this.variant.reach, 0.5 * height);
    const reach = Math.min(this.stage.quality.shadowDistance, this.thinsFrom * height);
    return viewpoint.distanceTo(x, y, z) - radius < reach && viewpoint.sees(x, y, z, radius);
  }

  private choosePlant(viewpoint: Viewpoint, instances: Float32Array, at: number): void {
    const { levelEnds, levels, variant } = this;
    const scale = instances[at + INSTANCE.scale]!;
    const height = scale * variant.height;
    const x = instances[at]!;
    const y = instances[at + 1]! + 0.5 * height;
    const z = instances[at + 2]!;
    const range = viewpoint.distanceTo(x, y, z) / height;
    // As many are left on each part of the screen. The low digits of the random number choose them.
    const rarity = (instances[at + INSTANCE.random]! * 251) % 1;
    const goneAt = Math.min(this.thinsFrom / Math.sqrt(rarity), this.goneAt);
    if (range >= goneAt || !viewpoint.sees(x, y, z, 0.6 * height + scale * variant.reach)) {
      return;
    }
    let level = 0;
    while (level < levelEnds.length && range >= levelEnds[level]!) {
      level++;
    }
    const gone = (range / (levelEnds[level] ?? Infinity) - 1) / HANDOVER + 1;
    if (this.layer.shading === 'tree' && gone > 0) {
      copyInstance(levels[level]!, instances, at, gone);
      copyInstance(levels[level + 1]!, instances, at, -gone);
    } else {
      const lod = this.layer.shading === 'herb' ? range / this.finestEnd : 0;
      const size = Math.min((1 - range / goneAt) / SHRINKING, 1);
      copyInstance(levels[level]!, instances, at, lod, size);
    }
  }

  private batch(parts: Part[], pass: Pass, parent: Object3D): Instances {
    const batch = new Instances(this.stage, ATTRIBUTES);
    const onlyCasts = pass === 'shadow' && parent === this.stage.root;
    for (const part of parts) {
      const material = this.materialOf(part, pass);
      const mesh = onlyCasts
        ? batch.caster(part.shape, material)
        : batch.mesh(part.shape, material);
      mesh.name = this.layer.name;
      parent.add(mesh);
    }
    return batch;
  }

  private fillFixed(): void {
    for (const batch of this.fixed) {
      batch.clear();
      this.variant.tiles.forEach(({ instances }) => batch.addAll(instances));
      batch.upload();
    }
  }

  private materialOf({ key, material, depth }: Part, pass: Pass): Material {
    const def = pass === 'shadow' ? { ...material, fragment: depth } : material;
    const made = this.materials.get(pass + key) ?? this.stage.material(def, pass);
    this.materials.set(pass + key, made);
    return made;
  }
}

export class Plants {
  private readonly variants: VariantBatches[] = [];

  constructor(stage: Stage, layers: Layer[]) {
    const maker = new PartMaker(stage);
    for (const layer of layers) {
      for (const variant of layer.variants) {
        const parts = variant.levels.map((level) => maker.partsOf(layer, variant, level));
        this.variants.push(new VariantBatches(stage, layer, variant, parts));
      }
    }
  }

  choose(viewpoint: Viewpoint): void {
    this.variants.forEach((variant) => variant.choose(viewpoint));
  }

  /** Takes away the copies that stand on the backdrop. */
  removeScenery(): void {
    this.variants.forEach((variant) => variant.removeScenery());
  }
}
