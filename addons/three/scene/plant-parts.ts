// Turns the primitives of a plant into what Weald's shaders take.
import { Color, DataTexture, Vector2, Vector3, type BufferGeometry, type Texture } from 'three';
import type { Shape } from '../draw/instances.js';
import type { MaterialDef, Stage } from '../draw/stage.js';
import { floatsOf, type Attribute, type Level, type Primitive } from '../file/glb.js';
import type { Layer, Variant } from '../file/layers.js';
import { addCutoutMips, meanColorOf } from './cutout-mips.js';

export interface Part {
  /** Parts of one variant with the same key have the same materials. */
  key: string;
  shape: Shape;
  material: MaterialDef;
  /** The fragment shader of its shadow. */
  depth: string;
}

/** How much a herb's parts grow as distance thins it out, as in prop_model.c. */
const FLOWER_SWELL = 1;
const FOLIAGE_SWELL = 0.25;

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

function treeShape(geometry: BufferGeometry, height: number, isLeaves: boolean): Shape {
  const wind = joined(geometry, { uv2: 2, uv3: 2 });
  const pivot = joined(geometry, { texcoord_4: 2, texcoord_5: 1 });
  pivot.floats = pivot.floats.map((share) => (4 * share - 2) * height);
  // The share of the sky; and a sprig's variety, for which its phase will do, or wood's weathering.
  const color = joined(geometry, { color: 4 }, 1);
  const shade = joined(geometry, { texcoord_5: 2 }, 1);
  for (let i = 0; i < shade.floats.length / 2; i++) {
    shade.floats[2 * i] = shade.floats[2 * i + 1]!;
    shade.floats[2 * i + 1] = isLeaves ? wind.floats[4 * i + 3]! : 1 - color.floats[4 * i + 3]!;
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
    },
  };
}

/**
 * A herb's vertex bends with the place on a stem that carries it. Vertices that share a place have
 * the same wind, which gives its height, and it lies about in their middle.
 */
function herbShape(geometry: BufferGeometry, height: number): Shape {
  const shape = modelShape(geometry);
  const positions = shape.attributes.model_position!.floats;
  const wind = joined(geometry, { uv2: 2, uv3: 1 }).floats;
  const keyOf = (vertex: number) => `${wind[3 * vertex]} ${wind[3 * vertex + 1]}`;
  const count = positions.length / 3;
  const sums = new Map<string, Vector3>(); // of x, of z, and of 1
  for (let i = 0; i < count; i++) {
    const own = new Vector3(positions[3 * i], positions[3 * i + 2], 1);
    sums.set(keyOf(i), sums.get(keyOf(i))?.add(own) ?? own);
  }
  const floats = new Float32Array(4 * count);
  for (let i = 0; i < count; i++) {
    const sum = sums.get(keyOf(i))!;
    floats.set([sum.x / sum.z, wind[3 * i]! * height, sum.y / sum.z, wind[3 * i + 2]!], 4 * i);
  }
  shape.attributes.herb_anchor = { floats, size: 4 };
  return shape;
}

const SHAPES = { tree: treeShape, herb: herbShape, stone: modelShape, model: modelShape };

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

/** Black for a bare tree. */
function leafColorOf({ levels }: Variant): Color {
  const leaves = levels[0]?.primitives.find(({ material }) => material.alphaTest > 0)?.material;
  return leaves ? meanColorOf(leaves.map).multiply(leaves.color) : new Color('black');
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
      for (const { map, alphaTest } of primitives.map(({ material }) => material)) {
        if (map && alphaTest > 0) {
          addCutoutMips(map, alphaTest);
        }
      }
      return parts;
    }
    const { center, radius, height } = extras.impostor;
    const uniforms = {
      ...first.material.uniforms,
      leaf_color: { value: leafColorOf(variant) },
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
    if (map && !cutout && layer.shading !== 'herb') {
      map.anisotropy = this.stage.quality.anisotropy;
    }
    const uniforms = {
      color_map: { value: map ?? this.white },
      normal_map: { value: normalMap ?? this.flat },
      textured: { value: map ? 1 : 0 },
      tint: { value: color },
      alpha_cutoff: { value: alphaTest },
      needled: { value: 0 }, // which is for painted mips
      swell: { value: layer.kind === 'flower' ? FLOWER_SWELL : FOLIAGE_SWELL },
      mesh_height: { value: variant.height },
      mesh_sway: { value: variant.levels[0]?.extras.sway ?? 1 },
      pliancy: { value: layer.shading === 'stone' ? 0 : (layer.pliancy ?? 0) },
    };
    const twoSided = cutout || layer.shading === 'herb' || layer.shading === 'model';
    return {
      key: material.uuid,
      shape: SHAPES[layer.shading](geometry, variant.height, cutout),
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
