// The parts of a GLB's extras that the loader reads. docs/gltf describes each member.

export type Pair = [number, number];
export type Triple = [number, number, number];
/** x0, z0, x1, z1 */
export type Region = [number, number, number, number];

export const FORMAT_VERSION = 1;

export interface GrassExtras {
  density: number;
  height: number;
  width: number;
  clumping: number;
  variety: number;
  seedHeads: number;
  scale: Pair;
  baseColor: Triple;
  tipColor: Triple;
}

export interface WaterExtras {
  level: number;
  color: Triple;
  speed: number;
  waves: number;
  rivers: boolean;
  ripples?: TableExtras;
}

/** A square, repeating picture in an accessor. */
export interface TableExtras {
  table: number;
  size: number;
}

export interface NightExtras {
  darkness: number;
  sun: Triple;
  moon: Triple;
  pole: Triple;
  meridian: Triple;
  cloudSunlight: Triple;
  cloudSkylight: number;
}

/** The place and its day. */
export interface Environment {
  region?: Region;
  horizon: number;
  sky: { shafts: number };
  sun: { direction: Triple; light: Triple };
  night?: NightExtras;
  ambient: { base: Triple; up: Triple; sunward: Triple; canopy: Triple };
  clouds: { cover: number; origin: Pair; altocumulus?: number; cirrus?: number };
  haze: { density: number; away: Triple; sunward: Triple; beams?: Triple };
  overcast?: { cover: number; light: Triple };
  mist?: { floor: number; pool: Pair; fog: Pair; light: Triple };
  picture: { exposure: number; saturation: number; warmth: number; vignette: number };
  wind: { speed: number; gust: number; strength: number; direction: number };
  grass: GrassExtras;
  water?: WaterExtras;
  bareCrowns?: number;
  /** m, in the open. */
  snowDepth?: number;
  /** These two are given in a thaw. */
  groundSnowDepth?: number;
  thaw?: number;
}

export interface SceneExtras extends Environment {
  version: number;
  sky: { shafts: number; table: number; columns: number; rows: number };
  noise: TableExtras;
  wind: Environment['wind'] & TableExtras;
  tileSize: number;
  layers: LayerExtras[];
}

export type Shading = 'tree' | 'herb' | 'stone' | 'model';

export interface LayerTraits {
  name: string;
  kind?: string;
  shading: Shading;
  pliancy?: number;
  castsShadow: boolean;
  levelEnds: number[];
  thinsFrom?: number;
  goneAt?: number;
}

export interface LayerExtras extends LayerTraits {
  node: number;
  variants: VariantExtras[];
}

export type ColliderExtras =
  | { type: 'capsule'; bottom: Triple; top: Triple; radius: number }
  | { type: 'hull'; points: number[] };

interface InstanceExtras {
  count: number;
  tiles: [column: number, row: number, first: number, count: number][];
  traits: number;
}

/** In a `web` file, where plants have no nodes of their own. */
export interface BatchExtras extends InstanceExtras {
  translation: number;
  rotation: number;
  scale: number;
}

export interface VariantExtras {
  meshes: number[];
  height: number;
  reach: number;
  collider?: ColliderExtras;
  instances: InstanceExtras | BatchExtras;
}

export interface ImpostorExtras {
  radius: number;
  height: number;
  center: Triple;
}

/** Of a mesh, or of a lone tree's or prop's node. */
export interface MeshExtras {
  height?: number;
  collider?: ColliderExtras;
  pliancy?: number;
  /** Multiplies the wind that a tree feels; 1 if it is not given. */
  sway?: number;
  snowDepth?: number;
  lods?: number[];
  lodEnds?: number[];
  impostor?: ImpostorExtras;
}

export interface GroundMaterialExtras {
  color: number;
  relief: number;
  size: number;
  roughness: number;
  mottle: number;
  crags: number;
  mean: Triple;
  tint: Triple;
  shuffle: boolean;
  turf: boolean;
}

export interface GroundExtras {
  region: Region;
  tolerance: number;
  maps: { cover: number; sky: number; weights: number[] };
  materials: GroundMaterialExtras[];
  water?: { depthScale: number };
  backdrop?: { ground: number; water?: number; woods?: number };
}

export interface Extra<T> {
  extras?: { weald?: T };
}

export interface NodeJson extends Extra<MeshExtras & { ground?: GroundExtras }> {
  name?: string;
  mesh?: number;
  camera?: number;
  children?: number[];
  translation?: Triple;
  rotation?: number[];
  scale?: Triple;
}

export interface GltfJson {
  asset: { generator?: string };
  scene?: number;
  scenes?: ({ nodes?: number[] } & Extra<SceneExtras>)[];
  nodes?: NodeJson[];
  meshes?: Extra<MeshExtras>[];
}
