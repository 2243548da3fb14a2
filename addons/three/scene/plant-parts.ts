// Turns the primitives of a plant into what Weald's shaders take.
import { DataTexture, Vector2, Vector3, type BufferGeometry, type Texture } from 'three';
import type { Shape } from '../draw/instances.js';
import type { MaterialDef, Stage } from '../draw/stage.js';
import { floatsOf, type Attribute, type Level, type Primitive } from '../file/glb.js';
import type { Layer, Variant } from '../file/layers.js';

export interface Part {
  /** Parts of one variant with the same key have the same materials. */
  key: string;
  shape: Shape;
  material: MaterialDef;
  /** The fragment shader of its shadow. */
  depth: string;
}

const CARD: Shape = {
  index: Uint16Array.of(0, 1, 2, 2, 1, 3),
  attributes: { corner: { floats: Float32Array.of(-1, -1, 1, -1, -1, 1, 1, 1), size: 2 } },
};

/** Attributes side by side as one. `rest` stands for what the geometry lacks. */
function joined(geometry: BufferGeometry, sizes: Record<string, number>, rest = 0) {
  const size = Object.values(sizes).reduce((sum, part) => sum + part);
  const floats = new Float32Array(geometry.getAttribute('position').count * size).fill(rest);
  let offset = 0;
  for (const [name, part] of Object.entries(sizes)) {
    const attribute = geometry.getAttribute(name) as Attribute | undefined;
    const values = attribute ? floatsOf(attribute, part, rest) : [];
    for (let i = 0; i < values.length; i++) {
      floats[Math.floor(i / part) * size + offset + (i % part)] = values[i]!;
    }
    offset += part;
  }
  return { floats, size };
}

function indexOf(geometry: BufferGeometry): Shape['index'] {
  const { count } = geometry.getAttribute('position');
  return geometry.index?.array ?? Uint32Array.from({ length: count }, (_, i) => i);
}

function treeShape(geometry: BufferGeometry, height: number): Shape {
  const wind = joined(geometry, { uv2: 2, uv3: 2 });
  const pivot = joined(geometry, { texcoord_4: 2, texcoord_5: 1 });
  pivot.floats = pivot.floats.map((share) => (4 * share - 2) * height);
  // The share of the sky, and the sprig's variety, for which its phase will do.
  const shade = joined(geometry, { texcoord_5: 2 }, 1);
  for (let i = 0; i < shade.floats.length / 2; i++) {
    shade.floats[2 * i] = shade.floats[2 * i + 1]!;
    shade.floats[2 * i + 1] = wind.floats[4 * i + 3]!;
  }
  return {
    index: indexOf(geometry),
    attributes: {
      tree_position: joined(geometry, { position: 3 }),
      tree_normal: joined(geometry, { normal: 3 }),
      tree_uv: joined(geometry, { uv: 2 }),
      tree_wind: wind,
      tree_shade: shade,
      tree_pivot: pivot,
    },
  };
}

function modelShape(geometry: BufferGeometry): Shape {
  return {
    index: indexOf(geometry),
    attributes: {
      model_position: joined(geometry, { position: 3 }),
      model_normal: joined(geometry, { normal: 3 }),
      model_uv: joined(geometry, { uv: 2 }),
      model_color: joined(geometry, { color: 4 }, 1),
      model_wind: joined(geometry, { uv2: 2, uv3: 2 }),
    },
  };
}

function shadersOf({ shading }: Layer, cutout: boolean): MaterialDef {
  switch (shading) {
    case 'tree':
      return { vertex: 'swaying_tree.vert', fragment: cutout ? 'leaves.frag' : 'bark.frag' };
    case 'herb':
      return { vertex: 'herb.vert', fragment: 'lit.frag' };
    case 'stone':
      return { vertex: 'model.vert', fragment: 'baked_stone.frag' };
    default:
      return { vertex: 'model.vert', fragment: 'model.frag' };
  }
}

export class PartMaker {
  private readonly white: Texture;
  private readonly flat: Texture;

  constructor(private readonly stage: Stage) {
    this.white = this.plainTexture(255, 255, 255);
    this.flat = this.plainTexture(128, 128, 255);
  }

  partsOf(layer: Layer, variant: Variant, { primitives, extras }: Level): Part[] {
    const parts = primitives.map((primitive) => this.partOf(layer, variant, primitive));
    const [first] = parts;
    if (!extras.impostor || !first) {
      return parts;
    }
    const { center, radius, height } = extras.impostor;
    const uniforms = {
      ...first.material.uniforms,
      card_center: { value: new Vector3(...center) },
      card_size: { value: new Vector2(radius, height) },
    };
    const shaders = { vertex: 'tree_card.vert', fragment: 'tree_card.frag' };
    const material = { ...shaders, uniforms, cutout: true, twoSided: true };
    return [{ key: first.key, shape: CARD, material, depth: shaders.fragment }];
  }

  private partOf(layer: Layer, variant: Variant, { geometry, material }: Primitive): Part {
    const { map, normalMap, color, alphaTest } = material;
    const cutout = alphaTest > 0;
    const isTree = layer.shading === 'tree';
    if (map && !cutout && layer.shading !== 'herb') {
      map.anisotropy = this.stage.quality.anisotropy;
    }
    const uniforms = {
      color_map: { value: map ?? this.white },
      normal_map: { value: normalMap ?? this.flat },
      textured: { value: map ? 1 : 0 },
      tint: { value: color },
      alpha_cutoff: { value: alphaTest },
      mesh_height: { value: variant.height },
      pliancy: { value: layer.shading === 'stone' ? 0 : (layer.pliancy ?? 0) },
    };
    const twoSided = cutout || !(isTree || layer.shading === 'stone');
    return {
      key: material.uuid,
      shape: isTree ? treeShape(geometry, variant.height) : modelShape(geometry),
      material: {
        ...shadersOf(layer, cutout),
        uniforms,
        defines: { LEAVES: cutout },
        cutout,
        twoSided,
      },
      depth: 'depth.frag',
    };
  }

  private plainTexture(red: number, green: number, blue: number): Texture {
    const texture = new DataTexture(Uint8Array.of(red, green, blue, 255), 1, 1);
    texture.needsUpdate = true;
    return this.stage.own(texture);
  }
}
