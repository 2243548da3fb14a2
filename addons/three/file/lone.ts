// A file of one tree or prop, which is read as a layer of one plant on a fine day.
import { Box3 } from 'three';
import type { Environment, Shading } from './format.js';
import type { Glb, Level } from './glb.js';
import { INSTANCE, tileOf, type Layer } from './layers.js';

const USUAL_PLIANCY = 0.6;

/** Only a tree has pivots, and only what bends has wind. */
function shadingOf({ primitives }: Level): Shading {
  const has = (name: string) => primitives.some(({ geometry }) => geometry.hasAttribute(name));
  return has('texcoord_4') ? 'tree' : has('uv2') ? 'herb' : 'stone';
}

export async function readLoneLayer(glb: Glb): Promise<Layer> {
  // Colliders and lower levels have nodes too, but no extras.
  const node = glb.json.nodes?.find(({ mesh, extras }) => mesh !== undefined && extras?.weald);
  if (node?.mesh === undefined || !glb.json.asset.generator?.match(/^weald/i)) {
    throw new Error('the file is not a wood, a tree or a prop from "weald export"');
  }
  if (glb.childrenOf().some(([, { name }]) => name === 'ground')) {
    throw new Error('the wood is from Weald 0.1, and lacks what the loader needs; export it again');
  }
  const finest = await glb.mesh(node.mesh);
  const extras = { ...finest.extras, ...node.extras?.weald };
  const lower = await Promise.all(extras.lods?.map((mesh) => glb.mesh(mesh)) ?? []);

  const box = new Box3();
  finest.primitives.forEach((primitive) => box.expandByObject(primitive));
  const height = extras.height ?? box.max.y;
  const size = { height, reach: Math.max(-box.min.x, -box.min.z, box.max.x, box.max.z) };
  const instances = new Float32Array(INSTANCE.size);
  instances[INSTANCE.scale] = instances[INSTANCE.rotation + 3] = 1;
  instances[INSTANCE.random] = 0.5;
  const tiles = [tileOf(instances, size)];
  return {
    name: node.name ?? '',
    shading: shadingOf(finest),
    pliancy: extras.pliancy ?? USUAL_PLIANCY,
    castsShadow: true,
    levelEnds: extras.lodEnds?.map((end) => end / height) ?? [],
    variants: [
      { ...size, levels: [finest, ...lower], collider: extras.collider, instances, tiles },
    ],
  };
}

/** The light is that of a scene with the default sun and sky. */
export function loneEnvironment(): Environment {
  return {
    horizon: Infinity,
    sky: { shafts: 0 },
    sun: { direction: [0.71, 0.57, 0.41], light: [2.01, 1.72, 1.34] },
    ambient: {
      base: [0.15, 0.25, 0.31],
      up: [-0.03, -0.01, 0.21],
      sunward: [-0.01, -0.01, 0],
      canopy: [0.13, 0.16, 0.07],
    },
    clouds: { cover: 0, origin: [0, 0] },
    haze: { density: 0, away: [0, 0, 0], sunward: [0, 0, 0] },
    picture: { exposure: 0, saturation: 1.1, warmth: 0.5, vignette: 0 },
    wind: { speed: 5, gust: 0.6, strength: 1, direction: 90 },
    grass: {
      density: 0,
      height: 0,
      width: 0,
      clumping: 0,
      variety: 0,
      seedHeads: 0,
      scale: [1, 1],
      baseColor: [0, 0, 0],
      tipColor: [0, 0, 0],
    },
  };
}
