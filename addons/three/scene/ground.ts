// The ground, and the backdrop around it.
import { DoubleSide, MathUtils, NoColorSpace, SRGBColorSpace, Vector4 } from 'three';
import type { BufferGeometry, Mesh, Vector3 } from 'three';
import type { Uniforms } from '../draw/shaders.js';
import type { MaterialDef, Stage } from '../draw/stage.js';
import type { Land } from '../file/land.js';
import { HeightField } from './height-field.js';
import { texelsOf, textureArrayOf } from './pictures.js';
import type { WaterLevels } from './water-levels.js';

/** The ground hides much, but its pixels are costly, so it is drawn after the plants. */
export const GROUND_ORDER = 1;

const WOOD_CELL = 24; // m over which the eye takes the mean of the shade
const UNDER_CROWNS = 8; // m above the ground, below which it may be wholly in a wood
const ABOVE_CROWNS = 28; // and above which it is in none

/** Gives the attributes the names that land.vert uses. three.js needs its own to cull and pick. */
export function nameLandAttributes(geometry: BufferGeometry): BufferGeometry {
  for (const name of ['position', 'normal', 'uv', 'uv1']) {
    if (geometry.hasAttribute(name)) {
      geometry.setAttribute(`land_${name}`, geometry.getAttribute(name));
    }
  }
  return geometry;
}

export class Ground {
  readonly heights: HeightField;
  readonly pieces: Mesh[];
  /** The uniforms of ground_maps.glsl. */
  readonly maps: Uniforms;

  private readonly openness: ImageData;

  constructor(
    private readonly stage: Stage,
    readonly land: Land,
    private readonly water: WaterLevels,
  ) {
    const { region } = land.extras;
    const cells = (length: number) => Math.max(Math.round(length / WOOD_CELL), 2);
    const size = { width: cells(region[2] - region[0]), height: cells(region[3] - region[1]) };
    this.openness = texelsOf(land.openness, size);
    this.heights = new HeightField(region, land.ground);
    land.cover.colorSpace = land.openness.colorSpace = NoColorSpace;
    this.maps = {
      region: { value: new Vector4(...region) },
      cover_map: { value: land.cover },
      openness_map: { value: land.openness },
    };
    this.pieces = this.addLand(land.ground, this.groundMaterial());
    this.castShadows();
    if (land.backdrop) {
      const uniforms = { color_map: { value: land.backdrop.map } };
      const def = { vertex: 'land.vert', fragment: 'backdrop.frag', uniforms };
      this.addLand([land.backdrop.geometry], def);
    }
  }

  /** How far an eye is inside a wood, from 0 to 1. */
  depthInWood({ x, y, z }: Vector3): number {
    const ground = this.heights.at(x, z);
    if (ground === undefined) {
      return 0;
    }
    const [x0, z0, x1, z1] = this.land.extras.region;
    const { width, height, data } = this.openness;
    const across = MathUtils.clamp(((x - x0) / (x1 - x0)) * width - 0.5, 0, width - 1.001);
    const down = MathUtils.clamp(((z - z0) / (z1 - z0)) * height - 0.5, 0, height - 1.001);
    const corner = Math.floor(down) * width + Math.floor(across);
    const along = (at: number) => MathUtils.lerp(data[4 * at]!, data[4 * at + 4]!, across % 1);
    const open = MathUtils.lerp(along(corner), along(corner + width), down % 1) / 255;
    return (1 - open) * (1 - MathUtils.smoothstep(y - ground, UNDER_CROWNS, ABOVE_CROWNS));
  }

  private groundMaterial(): MaterialDef {
    const { stage, land } = this;
    const { materials } = land.extras;
    const albedos = stage.own(textureArrayOf(land.albedos, true));
    const reliefs = stage.own(textureArrayOf(land.reliefs, true));
    albedos.colorSpace = SRGBColorSpace;
    albedos.anisotropy = reliefs.anisotropy = stage.quality.anisotropy;
    const uniforms = {
      ...this.maps,
      weight_maps: { value: stage.own(textureArrayOf(land.weights, false)) },
      albedo_maps: { value: albedos },
      relief_maps: { value: reliefs },
      material_tints: { value: materials.flatMap(({ tint, size }) => [...tint, 1 / size]) },
      material_means: {
        value: materials.flatMap(({ mean, shuffle }) => [...mean, Number(shuffle)]),
      },
      material_traits: {
        value: materials.flatMap((one) => [one.roughness, one.mottle, one.crags]),
      },
    };
    const defines = {
      MATERIAL_COUNT: materials.length,
      TURF: materials.findIndex(({ turf }) => turf),
    };
    return { vertex: 'land.vert', fragment: 'land.frag', uniforms, defines };
  }

  private addLand(geometries: BufferGeometry[], def: MaterialDef): Mesh[] {
    const { stage } = this;
    const material = stage.material(def);
    const mirrored = stage.material(def, 'mirror');
    material.shadowSide = DoubleSide;
    return geometries.map(nameLandAttributes).map((geometry) => {
      this.water.markGround(geometry);
      const mesh = stage.mesh(geometry, material);
      mesh.name = 'ground';
      mesh.renderOrder = GROUND_ORDER;
      stage.root.add(mesh);
      stage.mirrored.add(stage.mesh(geometry, mirrored));
      return mesh;
    });
  }

  private castShadows(): void {
    const { stage } = this;
    const depth = stage.material(
      { vertex: 'land.vert', fragment: 'depth.frag', twoSided: true },
      'shadow',
    );
    for (const piece of this.pieces) {
      piece.castShadow = true;
      piece.customDepthMaterial = piece.customDistanceMaterial = depth;
      stage.farCasters.add(stage.mesh(piece.geometry, depth));
      stage.bounds.expandByObject(piece);
    }
  }
}
