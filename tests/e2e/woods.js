// Exports scenes, and reads back where their plants stand and what their ground is.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Euler, MathUtils, Quaternion } from 'three';
import { elements, readGlb } from './glb.js';
import { report, scratchFolder, writeJson } from './weald.js';

const SAPLING = { extends: 'birch', height: 4 };
const POST = 'v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 2 0\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n';

/** Hills with a stream, and a layer of each kind. Returns the file's path. */
export function writeCopse(changes = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'post.obj'), POST);
  return writeJson(folder, 'scene.json', {
    weald: 1,
    kind: 'scene',
    terrain: { kind: 'hills', size: 40, height: 4, scale: 25 },
    stream: { enabled: true, x: 8, swing: [2, 1] },
    grass: { density: 20 },
    layers: {
      birches: { tree: SAPLING, variants: 2, density: 0.03 },
      daisies: { prop: 'daisy', variants: 2, density: 0.6, drift: { size: 12, cover: 0.5 } },
      rocks: { prop: 'rock', variants: 1, density: 0.02 },
      posts: { model: 'post.obj', at: [[-15, 15]] },
    },
    ...changes,
  });
}

export function exportFile(name, ...args) {
  const path = join(scratchFolder(), name);
  return { path, report: report('export', ...args, '-o', path) };
}

export function exportWood(...args) {
  const { path, report } = exportFile('wood.glb', ...args, '--texture-size', '16');
  return { report, ...readGlb(path) };
}

/** A CSV's rows, in the form that plantsOf() gives. */
export function readPlants(path) {
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n').slice(1);
  return lines.map((line) => {
    const [, layer, x, y, z, yaw, scale, mesh, pitch, roll] = line.split(',');
    const angles = [pitch, yaw, roll].map((angle) => MathUtils.degToRad(Number(angle)));
    const rotation = new Quaternion().setFromEuler(new Euler(...angles, 'YXZ')).toArray();
    return { layer, mesh, position: [x, y, z].map(Number), rotation, scale: Number(scale) };
  });
}

const add = (a, b) => a.map((value, axis) => value + b[axis]);

function poses(glb, node) {
  const { translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1] } = node;
  const batch = node.extensions?.EXT_mesh_gpu_instancing?.attributes;
  if (!batch) {
    return [{ position: translation, rotation, scale: scale[0] }];
  }
  const [rotations, scales] = [elements(glb, batch.ROTATION), elements(glb, batch.SCALE)];
  return elements(glb, batch.TRANSLATION).map((place, i) => ({
    position: add(place, translation),
    rotation: rotations[i],
    scale: scales[i][0],
  }));
}

/** The nodes that are drawn, in the groups whose names pass `test`. */
export function nodesIn({ json }, test) {
  return (json.scenes[0].nodes ?? [])
    .map((group) => json.nodes[group])
    .filter(({ name }) => test(name))
    .flatMap(({ children }) => children.map((child) => json.nodes[child]))
    .filter(({ name }) => !/^UCX_|-colonly$/.test(name));
}

export function plantsOf(glb) {
  return nodesIn(glb, (name) => !['ground', 'water', 'sun', 'views'].includes(name)).flatMap(
    (node) => poses(glb, node).map((pose) => ({ mesh: glb.json.meshes[node.mesh].name, ...pose })),
  );
}

/** Each is three vertices, with their positions in the scene. */
export function groundTriangles(glb) {
  return nodesIn(glb, (name) => name === 'ground').flatMap(({ mesh, translation = [0, 0, 0] }) => {
    const [{ attributes, indices }] = glb.json.meshes[mesh].primitives;
    const normals = elements(glb, attributes.NORMAL);
    const vertices = elements(glb, attributes.POSITION).map((place, i) => ({
      position: add(place, translation),
      normal: normals[i],
    }));
    const corners = elements(glb, indices).map(([index]) => vertices[index]);
    return Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(3 * i, 3 * i + 3));
  });
}

/** Seen from above, and positive if the corners run counter-clockwise. */
export function planArea(a, b, c) {
  return ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])) / 2;
}

/** Of the triangle over or under a point; undefined if there is none. */
export function heightOn(triangles, point) {
  for (const [{ position: a }, { position: b }, { position: c }] of triangles) {
    const weights = [planArea(point, b, c), planArea(a, point, c), planArea(a, b, point)];
    if (weights.every((weight) => weight >= 0)) {
      return (weights[0] * a[1] + weights[1] * b[1] + weights[2] * c[1]) / planArea(a, b, c);
    }
  }
  return undefined;
}
