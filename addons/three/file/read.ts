// Reads a GLB into plain parts, none of which is on the GPU yet.
import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RepeatWrapping } from 'three';
import { LinearMipmapLinearFilter, PerspectiveCamera, type Texture } from 'three';
import { FORMAT_VERSION, type SceneExtras, type Environment, type TableExtras } from './format.js';
import { floatsOf, Glb } from './glb.js';
import { readLand, type Land } from './land.js';
import { readLayer, type Layer } from './layers.js';
import { loneEnvironment, readLoneLayer } from './lone.js';

export interface WoodFile {
  scene: Environment;
  layers: Layer[];
  land?: Land;
  sky?: Texture;
  /** The repeating pictures that Weald's shaders read, by the names of their uniforms. */
  tables: Record<string, Texture>;
  views: Record<string, PerspectiveCamera>;
  textures: Set<Texture>;
}

/** Without a table, it is all one middling value. */
async function readTable(glb: Glb, extras: TableExtras | undefined, mips: boolean) {
  const size = extras?.size ?? 1;
  const bytes = new Uint8Array(size * size * 4).fill(128);
  if (extras) {
    const table = await glb.accessor(extras.table);
    const toByte = table.normalized ? 255 : 1;
    bytes.set(floatsOf(table, 4).map((value) => Math.round(value * toByte)));
  }
  const texture = new DataTexture(bytes, size, size);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = mips ? LinearMipmapLinearFilter : LinearFilter;
  texture.generateMipmaps = mips;
  texture.needsUpdate = true;
  glb.textures.add(texture);
  return texture;
}

async function readTables(glb: Glb, extras?: SceneExtras): Promise<Record<string, Texture>> {
  const noise = await readTable(glb, extras?.noise, true);
  const ripples = await readTable(glb, extras?.water?.ripples, true);
  return {
    wind_map: await readTable(glb, extras?.wind, false),
    noise_map: noise,
    sharp_noise_map: noise,
    ripple_map: ripples,
    sharp_ripple_map: ripples,
  };
}

async function readSky(glb: Glb, { table, columns, rows }: SceneExtras['sky']): Promise<Texture> {
  const floats = floatsOf(await glb.accessor(table), 4);
  const halves = Uint16Array.from(floats, (value) => DataUtils.toHalfFloat(value));
  const texture = new DataTexture(halves, columns, rows);
  texture.type = HalfFloatType;
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  glb.textures.add(texture);
  return texture;
}

async function readViews(glb: Glb): Promise<Record<string, PerspectiveCamera>> {
  const views: [string, PerspectiveCamera][] = [];
  for (const [index, { name = '', camera }] of glb.json.nodes?.entries() ?? []) {
    const node = camera === undefined ? undefined : await glb.node(index);
    if (node instanceof PerspectiveCamera) {
      views.push([name, node]);
    }
  }
  return Object.fromEntries(views);
}

export async function readWood(
  source: string | URL | ArrayBuffer,
  withBackdrop: boolean,
): Promise<WoodFile> {
  const glb = await Glb.open(source);
  const extras = glb.scene?.extras?.weald;
  const { textures } = glb;
  if (!extras) {
    const layer = await readLoneLayer(glb);
    const tables = await readTables(glb);
    const snowDepth = layer.variants[0]?.levels[0]?.extras.snowDepth ?? 0;
    return {
      scene: { ...loneEnvironment(), snowDepth },
      layers: [layer],
      tables,
      views: {},
      textures,
    };
  }
  if (extras.version !== FORMAT_VERSION) {
    throw new Error(`the file's format is version ${extras.version}; expected ${FORMAT_VERSION}`);
  }
  const [layers, land, sky, tables, views] = await Promise.all([
    Promise.all(extras.layers.map((layer) => readLayer(glb, layer, extras.tileSize))),
    readLand(glb, withBackdrop),
    readSky(glb, extras.sky),
    readTables(glb, extras),
    readViews(glb),
  ]);
  return { scene: extras, layers, land, sky, tables, views, textures };
}
