// The file's backdrop has its woods only painted on. This stands copies of the region's own trees on
// them, so that the wood does not end at the region's edge. They are scenery, and have no colliders.
import { Box2, Triangle, Vector2, Vector3 } from 'three';
import type { BufferGeometry } from 'three';
import type { Region } from '../file/format.js';
import type { Backdrop } from '../file/land.js';
import { INSTANCE, tileOf, type Layer, type Variant } from '../file/layers.js';
import { texelsOf } from './pictures.js';

const DENSITY = 0.011; // trees per m², next to the region
const HALVING = 500; // m past it, at which there are half as many, each a little larger
const LARGEST = 1.6; // times its own size
const REACH = 1400; // m past it
const MOST_TREES = 40000;
const TILE_SIZE = 256; // m
const LEAST_HEIGHT = 6; // m: shrubs make no wood
const CANDIDATES = 4; // trees of which the one that grows nearest in height is copied
const SUNK = 0.3; // m

/** Gives a number from 0 to 1. */
type Random = () => number;

/** Park and Miller's generator, so that a file has the same backdrop each time. */
function seededRandom(): Random {
  const [multiplier, modulus] = [48271, 2 ** 31 - 1];
  let state = 1;
  return () => (state = (state * multiplier) % modulus) / modulus;
}

interface Model {
  variant: Variant;
  instance: Float32Array;
}

/** Those that have an impostor, since nothing else is cheap enough. */
function modelsOf(layers: Layer[]): Model[] {
  const models: Model[] = [];
  for (const variant of layers.flatMap(({ variants }) => variants)) {
    const { instances, levels, height } = variant;
    for (let at = 0; levels.at(-1)?.extras.impostor && at < instances.length; at += INSTANCE.size) {
      if (height * instances[at + INSTANCE.scale]! >= LEAST_HEIGHT) {
        models.push({ variant, instance: instances.subarray(at, at + INSTANCE.size) });
      }
    }
  }
  return models;
}

function isWooded({ width, height, data }: ImageData, uv: Vector2): boolean {
  const texel = (share: number, count: number) => Math.min(Math.floor(share * count), count - 1);
  const at = 4 * (texel(uv.y, height) * width + texel(uv.x, width));
  return data[at]! > 127;
}

interface Site {
  place: Vector3;
  /** How much thinner than usual the wood is there. */
  thinning: number;
}

/** Random places in the backdrop's woods. */
function woodedSites(
  land: BufferGeometry,
  picture: ImageData,
  region: Region,
  detail: number,
  random: Random,
): Site[] {
  const inner = new Box2(new Vector2(region[0], region[1]), new Vector2(region[2], region[3]));
  const [position, uv] = [land.getAttribute('position'), land.getAttribute('uv')];
  const indices = land.index!.array;
  const sites: Site[] = [];
  for (let i = 0; i < indices.length; i += 3) {
    const corners = [indices[i]!, indices[i + 1]!, indices[i + 2]!] as const;
    const triangle = new Triangle().setFromAttributeAndIndices(position, ...corners);
    const middle = triangle.getMidpoint(new Vector3());
    const past = inner.distanceToPoint(new Vector2(middle.x, middle.z));
    const thinning = 1 + (past / HALVING) ** 2;
    const count = past < REACH * detail ? (triangle.getArea() * DENSITY) / thinning : 0;
    for (let left = count - random(); left > 0; left--) {
      const [out, across] = [Math.sqrt(random()), random()];
      const shares = new Vector3(1 - out, out * (1 - across), out * across);
      const inPicture = Triangle.getInterpolatedAttribute(uv, ...corners, shares, new Vector2());
      if (isWooded(picture, inPicture)) {
        const place = new Vector3();
        Triangle.getInterpolatedAttribute(position, ...corners, shares, place);
        sites.push({ place, thinning });
      }
    }
  }
  return sites;
}

/** Species keep to their altitudes. */
function modelFor(models: Model[], y: number, random: Random): Model {
  const pick = () => models[Math.floor(random() * models.length)]!;
  const gap = ({ instance }: Model) => Math.abs(instance[INSTANCE.foot + 1]! - y);
  return Array.from({ length: CANDIDATES }, pick).reduce((a, b) => (gap(a) < gap(b) ? a : b));
}

/** Adds tiles to the layers' variants. `detail` is a factor on how far they reach. */
export function addBackdropTrees(
  layers: Layer[],
  { geometry, woods }: Backdrop,
  region: Region,
  detail: number,
): void {
  const models = modelsOf(layers);
  if (!woods || models.length === 0) {
    return;
  }
  const random = seededRandom();
  const sites = woodedSites(geometry, texelsOf(woods), region, detail, random);
  // Too many are thinned evenly. They come in the order of the triangles, so to stop early would
  // leave one side bare.
  const keptShare = MOST_TREES / sites.length;
  const tiles = new Map(models.map(({ variant }) => [variant, new Map<string, number[]>()]));
  for (const { place, thinning } of sites.filter(() => random() < keptShare)) {
    const { variant, instance } = modelFor(models, place.y, random);
    const copy = [...instance];
    place.setY(place.y - SUNK).toArray(copy, INSTANCE.foot);
    copy[INSTANCE.scale]! *= Math.min(thinning ** 0.25, LARGEST);
    const key = `${Math.floor(place.x / TILE_SIZE)} ${Math.floor(place.z / TILE_SIZE)}`;
    const own = tiles.get(variant)!;
    const tile = own.get(key) ?? [];
    tile.push(...copy);
    own.set(key, tile);
  }
  for (const [variant, own] of tiles) {
    for (const tile of own.values()) {
      variant.tiles.push({ ...tileOf(Float32Array.from(tile), variant), isScenery: true });
    }
  }
}
