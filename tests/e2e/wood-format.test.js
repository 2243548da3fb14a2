// What a wood's GLB holds for a loader (docs/gltf/README.md), and how small it is kept.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { MathUtils, Quaternion, SphereGeometry, Vector3 } from 'three';
import { assertValid, elements, meshTriangles, viewBytes } from './glb.js';
import { scratchFolder } from './weald.js';
import { exportFile, exportWood, plantsOf, readPlants, writeCopse } from './woods.js';

const copse = writeCopse({
  sun: { elevation: 30, azimuth: 90 },
  wind: { speed: 7, direction: 40 },
  views: {
    start: { eye: [1, 9, 12], target: [1, 5, 9], fov: 40 },
    above: { eye: [0, 50, 0], target: [0, 0, 0] },
    post: { subject: 'posts', eye: [0, 1, 2], target: [0, 0, 0] },
  },
});
const listed = readPlants(exportFile('plants.csv', copse).path);
const godot = exportWood(copse, '--target', 'godot');
const web = exportWood(copse, '--target', 'web');

const extrasOf = ({ json }) => json.scenes[0].extras.weald;
const layerOf = (glb, name) => extrasOf(glb).layers.find((layer) => layer.name === name);
const nodeNamed = ({ json }, name) => json.nodes.find((node) => node.name === name);
const forwardOf = ({ rotation }) =>
  new Vector3(0, 0, -1).applyQuaternion(new Quaternion(...rotation)).toArray();

function assertNear(actual, expected, slack) {
  assert.equal(actual.length, expected.length);
  const gap = actual.reduce((most, value, i) => Math.max(most, Math.abs(value - expected[i])), 0);
  assert.ok(gap <= slack, `numbers differ by ${gap}`);
}

/** The plants of a `web` file as a loader finds them, without the nodes. */
function instancesOf(glb) {
  const { layers, tileSize } = extrasOf(glb);
  return layers
    .flatMap(({ variants }) => variants)
    .flatMap(({ name, instances }) => {
      const read = (key) => elements(glb, instances[key]);
      const [places, turns, scales] = ['translation', 'rotation', 'scale'].map(read);
      return instances.tiles.flatMap(([column, row, first, count]) =>
        places.slice(first, first + count).map(([x, y, z], i) => ({
          mesh: name,
          position: [x + column * tileSize, y, z + row * tileSize],
          rotation: turns[first + i],
          scale: scales[first + i][0],
        })),
      );
    });
}

function assertSamePoses(actual, expected, slack) {
  assert.equal(actual.length, expected.length);
  for (const [i, plant] of actual.entries()) {
    const { mesh, position, rotation, scale } = expected[i];
    assert.equal(plant.mesh, mesh);
    assertNear([...plant.position, plant.scale], [...position, scale], slack);
    const agreement = Math.abs(new Quaternion(...plant.rotation).dot(new Quaternion(...rotation)));
    assertNear([agreement], [1], 1e-4);
  }
}

test('the extras hold the same plants as the nodes, each with a random number', () => {
  assert.equal(instancesOf(web).length, listed.length);
  assertSamePoses(instancesOf(web), plantsOf(web), 1e-4);
  assertSamePoses(instancesOf(web), plantsOf(godot), 1e-4);
  const traits = elements(godot, layerOf(godot, 'daisies').variants[0].instances.traits);
  const mean = traits.reduce((sum, [random]) => sum + random, 0) / traits.length / 65535;
  assertNear([mean], [0.5], 0.1);
});

test("a variant's nodes are in the order of its tiles, and are not stored again as arrays", () => {
  const { groundNode, layers, tileSize } = extrasOf(godot);
  const { nodes } = godot.json;
  assert.equal(nodes[groundNode].name, 'ground');
  for (const { name, node, variants } of layers) {
    assert.equal(nodes[node].name, name);
    const plants = nodes[node].children.map((child) => nodes[child]);
    for (const { meshes, instances } of variants) {
      assert.deepEqual(Object.keys(instances), ['count', 'tiles', 'traits']);
      const tiles = plants
        .filter(({ mesh }) => mesh === meshes[0])
        .map(({ translation: [x, , z] }) => [x, z].map((at) => Math.floor(at / tileSize)));
      assert.deepEqual(
        tiles,
        instances.tiles.flatMap(([column, row, , count]) => Array(count).fill([column, row])),
      );
    }
  }
});

test('godot and web hold every level, and solid things have colliders', () => {
  for (const glb of [godot, web]) {
    const summary = extrasOf(glb).layers.map(({ shading, levelEnds, variants: [variant] }) => {
      assert.equal(levelEnds.length, variant.meshes.length - 1);
      assert.equal(glb.json.meshes[variant.meshes[0]].name, variant.name);
      return [shading, variant.meshes.length, variant.collider?.type];
    });
    assert.deepEqual(summary, [
      ['tree', 4, 'capsule'],
      ['herb', 3, undefined],
      ['stone', 3, 'hull'],
      ['model', 3, 'hull'],
    ]);
  }
});

test('at night the light is the moon, and the extras say where the sun is', () => {
  const equator = { hour: 21, day: 81, latitude: 0 };
  const glb = exportWood(writeCopse({ sun: equator }), '--target', 'web');
  const { sun, night } = extrasOf(glb);
  const moon = [Math.SQRT1_2, Math.SQRT1_2, 0];
  assertNear([sun.elevation, sun.azimuth, night.darkness], [-45, -90, 1], 1e-4);
  assertNear([...sun.direction, ...night.moon], [...moon, ...moon], 1e-5);
  assertNear(forwardOf(nodeNamed(glb, 'sun')), [-moon[0], -moon[1], 0], 1e-4);
  assert.ok(sun.light[2] > sun.light[0] && sun.light[1] < extrasOf(web).sun.light[1] / 3);
  assert.equal(extrasOf(web).night, undefined);
});

test('the sun is a light, and the extras have the same day', () => {
  const { sun, sky, wind } = extrasOf(godot);
  const toward = [Math.sqrt(3) / 2, 0.5, 0];
  assertNear(sun.direction, toward, 1e-6);
  assertNear(forwardOf(nodeNamed(godot, 'sun')), [-toward[0], -toward[1], 0], 1e-4);
  const [{ color, intensity }] = godot.json.extensions.KHR_lights_punctual.lights;
  assertNear(
    color.map((share) => (share * intensity) / Math.PI),
    sun.light,
    1e-5,
  );

  const table = elements(godot, sky.table);
  const [red, , blue] = table.at(-1);
  assert.ok(table.length === sky.rows * sky.columns && blue > red, 'the zenith is blue');
  assert.deepEqual([wind.speed, wind.direction], [7, 40]);
  assert.equal(elements(godot, wind.table).length, wind.size ** 2);
});

test('each view is a camera of its name, unless its subject is gone', () => {
  const names = ({ json }) => json.cameras.map(({ name }) => name);
  assert.deepEqual(names(godot), ['start', 'above', 'post']);
  assert.deepEqual(names(exportWood(copse, '--set', 'layers=null')), ['start', 'above']);
  const start = nodeNamed(godot, 'start');
  assertNear([...start.translation, ...forwardOf(start)], [1, 9, 12, 0, -0.8, -0.6], 1e-4);
  assertNear([godot.json.cameras[start.camera].perspective.yfov], [MathUtils.degToRad(40)], 1e-9);
  assertNear(forwardOf(nodeNamed(godot, 'above')), [0, -1, 0], 1e-4);
});

test('camera.eye and camera.target move only the first camera', () => {
  const settings = ['camera.eye=[4,30,4]', 'camera.target=[8,30,4]', 'camera.fov=20'];
  const fixed = exportWood(copse, ...settings.flatMap((setting) => ['--set', setting]));
  const poseOf = (node) => [...node.translation, ...forwardOf(node)];
  assertNear(poseOf(nodeNamed(fixed, 'start')), [4, 30, 4, 1, 0, 0], 1e-4);
  assertNear(poseOf(nodeNamed(fixed, 'above')), [0, 50, 0, 0, -1, 0], 1e-4);
  const angles = fixed.json.cameras.map(({ perspective }) => perspective.yfov);
  assertNear(angles, Array(3).fill(MathUtils.degToRad(20)), 1e-9);
});

test('--compress is valid, smaller, the same twice, and decodes to the same wood', async () => {
  const args = [copse, '--target', 'web', '--compress'];
  const small = exportWood(...args, '--threads', '1');
  await assertValid(small);
  assert.ok(small.bytes.equals(exportWood(...args, '--threads', '3').bytes));
  assert.ok(small.json.extensionsRequired.includes('EXT_meshopt_compression'));
  assert.ok(small.binary.length < 0.75 * web.binary.length);
  assertSamePoses(plantsOf(small), plantsOf(web), 1e-3);

  const slacks = { POSITION: 5e-4, TEXCOORD_0: 5e-4, NORMAL: 0.03, TANGENT: 0.03, COLOR_0: 0 };
  slacks.TEXCOORD_2 = slacks.TEXCOORD_3 = slacks.TEXCOORD_5 = 255; // of 65,535
  const corners = (glb, { indices }) =>
    elements(glb, indices)
      .flat()
      .sort((a, b) => a - b);
  const primitives = ({ json }) => json.meshes.flatMap((mesh) => mesh.primitives);
  for (const [i, plain] of primitives(web).entries()) {
    const packed = primitives(small)[i];
    assert.deepEqual(corners(small, packed), corners(web, plain));
    for (const [name, slack] of Object.entries(slacks).filter(
      ([key]) => key in packed.attributes,
    )) {
      const numbers = (glb, { attributes }) => elements(glb, attributes[name]).flat();
      assertNear(numbers(small, packed), numbers(web, plain), slack);
    }
  }
});

test('no picture or array of a mesh is stored twice', () => {
  const tree = { extends: 'birch', height: 4 };
  const layers = { left: { tree, at: [[-5, 0]] }, right: { tree, at: [[0, 0]] } };
  const glb = exportWood(writeCopse({ layers }), '--target', 'godot');
  const large = glb.json.bufferViews.flatMap(({ byteLength }, i) => (byteLength > 200 ? i : []));
  const digests = large.map((i) => createHash('sha1').update(viewBytes(glb, i)).digest('hex'));
  assert.equal(new Set(digests).size, digests.length);
});

test("a user's model has lower levels, and wind if it bends", async () => {
  const { attributes, index } = new SphereGeometry(1, 32, 16);
  const rows = (word, { array }, offset) =>
    Array.from({ length: array.length / 3 }, (_, i) =>
      [word, ...Array.from(array.slice(3 * i, 3 * i + 3), offset)].join(' '),
    );
  const model = join(scratchFolder(), 'ball.obj');
  const lines = [
    ...rows('v', attributes.position, (number) => number.toFixed(4)),
    ...rows('vn', attributes.normal, (number) => number.toFixed(4)),
    ...rows('f', index, (corner) => `${corner + 1}//${corner + 1}`),
  ];
  writeFileSync(model, lines.join('\n'));
  const scene = writeCopse({ layers: { balls: { model, bend: 0.5, at: [[0, 0]] } } });
  const glb = exportWood(scene, '--target', 'web');
  await assertValid(glb);

  const { pliancy, variants } = layerOf(glb, 'balls');
  const [full, half, least] = variants[0].meshes.map((mesh) => meshTriangles(glb, mesh));
  assert.ok(
    full === index.count / 3 && half < 0.5 * full && least < 0.5 * half,
    `${[full, half, least]}`,
  );
  const [{ attributes: made }] = glb.json.meshes[variants[0].meshes[0]].primitives;
  const heights = elements(glb, made.POSITION).map(([, y]) => y / variants[0].height);
  const swings = elements(glb, made.TEXCOORD_2).map(([swing]) => swing / 65535);
  assertNear(
    swings,
    heights.map((height) => Math.max(height, 0)),
    1e-4,
  );
  assert.equal(pliancy, 0.5);
});

test('a Godot wood has the litter’s meshes, and how thickly each lies on the ground', () => {
  const [{ variants, node }] = extrasOf(godot).litter;
  assert.equal(node, undefined);
  assert.ok(variants.some(({ densities }) => densities.litter > 3));
  for (const { meshes, densities } of variants) {
    assert.ok(meshTriangles(godot, meshes[2]) < meshTriangles(godot, meshes[0]));
    assert.equal(densities.rock, undefined);
  }
  assert.deepEqual(extrasOf(web).litter, []);
});
