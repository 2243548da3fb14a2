// A scene as a GLB, and as a kit of parts.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertValid, elements, readGlb, TARGETS } from './glb.js';
import { assertRefused, BUILD, run, scratchFolder, weald } from './weald.js';
import {
  exportFile,
  exportWood,
  groundTriangles,
  heightOn,
  nodesIn,
  planArea,
  plantsOf,
  readPlants,
  writeCopse,
} from './woods.js';

const copse = writeCopse();
const listed = readPlants(exportFile('plants.csv', copse).path);
const whole = exportWood(copse);

function assertNear(actual, expected, slack) {
  assert.ok(
    Math.abs(actual - expected) <= slack,
    `${actual} is not within ${slack} of ${expected}`,
  );
}

function assertSamePlants(actual, expected) {
  const numbers = ({ position, rotation, scale }) => [...position, ...rotation, scale];
  const matches = (a, b) =>
    a.mesh === b.mesh && numbers(a).every((value, i) => Math.abs(value - numbers(b)[i]) < 2e-4);
  assert.equal(actual.length, expected.length);
  for (const plant of expected) {
    assert.ok(
      actual.some((other) => matches(plant, other)),
      JSON.stringify(plant),
    );
  }
}

for (const target of TARGETS) {
  test(`a wood for ${target} is valid, and holds just what the CSV lists`, async () => {
    const glb = exportWood(copse, '--target', target);
    await assertValid(glb);
    assertSamePlants(plantsOf(glb), listed);
    assert.equal(nodesIn(glb, (name) => name === 'water').length > 0, true);
    assert.deepEqual(
      glb.json.extensionsRequired,
      target === 'web' ? ['EXT_mesh_gpu_instancing', 'KHR_mesh_quantization'] : undefined,
    );

    const trees = nodesIn(glb, (name) => name === 'birches');
    const meshes = trees.map(({ mesh }) => glb.json.meshes[mesh]);
    const described = target === 'godot' ? meshes : [...meshes, ...trees];
    assert.ok(described.every(({ extras }) => extras.weald.collider.radius > 0));
    assert.ok(
      glb.json.meshes[trees[0].mesh].primitives.every(({ attributes }) => attributes.TEXCOORD_3),
    );
    const count = (pattern) => glb.json.nodes.filter(({ name }) => pattern.test(name)).length;
    const solids = listed.filter(({ layer }) => layer !== 'daisies').length;
    const hulls = { godot: [solids, 4, 0], unreal: [0, 0, 4] };
    assert.deepEqual(
      [/-convcolonly$/, /-colonly$/, /^UCX_/].map(count),
      hulls[target] ?? [0, 0, 0],
    );
    await assertValid(exportWood(copse, '--target', target, '--lods', '--region', '-20,-20,0,0'));
  });
}

test('a wood is the same bytes on any number of threads', () => {
  assert.ok(
    exportWood(copse, '--threads', '1').bytes.equals(exportWood(copse, '--threads', '3').bytes),
  );
});

test('regions with any corners make the whole, and their ground has no seam', () => {
  const [x, z] = [1.37, -4.81];
  const parts = [
    [-99, -99, x, z],
    [x, -99, 99, z],
    [-99, z, x, 99],
    [x, z, 99, 99],
  ].map((region) => exportWood(copse, '--region', region.join()));
  assertSamePlants(parts.flatMap(plantsOf), listed);

  const grounds = parts.map(groundTriangles);
  const areas = grounds
    .flat()
    .map((corners) => planArea(...corners.map(({ position }) => position)));
  assert.ok(areas.every((area) => area > 0));
  assertNear(
    areas.reduce((sum, area) => sum + area),
    40 * 40,
    1e-3,
  );

  const edge = (part, axis, at) => {
    const vertices = grounds[part]
      .flat()
      .filter(({ position }) => Math.abs(position[axis] - at) < 1e-4);
    assert.ok(vertices.length > 0);
    return new Set(vertices.map((vertex) => JSON.stringify(vertex)));
  };
  assert.deepEqual(edge(0, 0, x), edge(1, 0, x));
  assert.deepEqual(edge(2, 0, x), edge(3, 0, x));
  assert.deepEqual(edge(0, 2, z), edge(2, 2, z));
  assert.deepEqual(edge(1, 2, z), edge(3, 2, z));

  for (const [i, part] of parts.entries()) {
    for (const { position } of plantsOf(part)) {
      const buried = heightOn(grounds[i], position) - position[1];
      assert.ok(buried >= -0.01 && buried <= 0.05, `${position} is ${buried} m down`);
    }
  }
});

test('--quality moves nothing', () => {
  for (const quality of ['low', 'high']) {
    const { path } = exportFile('plants.csv', copse, '--quality', quality);
    assert.deepEqual(readPlants(path), listed);
  }
});

test('a file holds only what its region uses, even if that is nothing', async () => {
  const rocks = exportWood(copse, '--only', 'rocks');
  assert.deepEqual(
    rocks.json.meshes.map(({ name }) => name),
    ['rocks_0'],
  );
  assert.deepEqual(
    rocks.json.images.map(({ name }) => name),
    ['rock_rocks_0', 'stone_normal'],
  );
  const empty = exportWood(copse, '--region', '50,50,60,60');
  await assertValid(empty);
  assert.equal(empty.json.meshes, undefined);
});

test('an empty export is written with a note', () => {
  for (const name of ['wood.glb', 'plants.csv']) {
    const rocks = ['export', copse, '--only', 'rocks', '-o', join(scratchFolder(), name)];
    const { status, stderr } = weald(...rocks, '--region', '50,50,60,60');
    assert.equal(status, 0);
    assert.match(stderr, /is empty/);
    assert.doesNotMatch(weald(...rocks).stderr, /is empty/);
  }
});

test('grass is a few tufts, and each listed blade leans and names a mesh', async () => {
  const part = [copse, '--only', 'grass', '--region', '-20,-20,0,0'];
  const glb = exportWood(...part);
  await assertValid(glb);
  const blades = readPlants(exportFile('blades.csv', ...part).path);
  const meshes = glb.json.meshes.map(({ name }) => name);
  assert.ok(meshes.length <= 6 && blades.every(({ mesh }) => meshes.includes(mesh)));
  assert.ok(blades.every(({ rotation: [x, , z] }) => Math.hypot(x, z) > 0.01));
  assertNear((48 * plantsOf(glb).length) / blades.length, 1, 0.15);
});

test('no name of a layer tells an importer to do anything', () => {
  const names = ['oaks_col', 'oaks-col2', 'UCX', 'ucx_a', 'a$col', 'a/col', '../a', '=a', 'water'];
  const layers = Object.fromEntries(
    names.map((name, i) => [name, { prop: 'rock', variants: 1, at: [[i, 0]] }]),
  );
  const scene = writeCopse({
    layers: { ...layers, 'gråe stones': { prop: 'rock', at: [[0, 9]] } },
  });
  const plants = plantsOf(exportWood(scene));
  assertSamePlants(plants, readPlants(exportFile('plants.csv', scene).path));
  const meshes = plants.map(({ mesh }) => mesh);
  assert.equal(meshes.pop(), 'gråe stones_0');
  assert.equal(new Set(meshes).size, names.length);
  meshes.forEach((mesh) => assert.match(mesh, /^[a-zA-Z0-9]+-[0-9a-f]{6}_0$/));
});

test('no two files of a kit are one on Windows, and none is a device', () => {
  const names = ['a', 'A', 'ель', 'Ель', 'дуб', 'nul', 'COM1'];
  const layers = Object.fromEntries(
    names.map((name, i) => [name, { prop: 'rock', variants: 1, at: [[i, 0]] }]),
  );
  const { kit } = unpackKit(writeCopse({ layers }), '--region', '-1,-1,9,1');
  const maps = names.map((name) => kit.layers[name].map.replace(/-[0-9a-f]{6}/, '-HASH'));
  const stems = ['a', 'A-HASH', 'ель', 'Ель-HASH', 'дуб', 'nul-HASH', 'COM1-HASH'];
  assert.deepEqual(
    maps,
    stems.map((stem) => `density/${stem}.png`),
  );
});

test('too large a job is refused, with the limit and the way out', () => {
  for (const name of ['big.glb', 'big.zip']) {
    const output = ['-o', join(scratchFolder(), name)];
    const bare = [copse, '--set', 'layers=null', '--set', 'terrain.size=3000', ...output];
    assertRefused(weald('export', ...bare), 1, /2048 m square; take a smaller --region/);
    const crowded = [
      '--set',
      'layers.rocks={"prop":"sorrel","density":6}',
      '--set',
      'terrain.size=2000',
    ];
    assertRefused(
      weald('export', ...bare, ...crowded),
      1,
      /million plants.*limit is \d+ million.*--region/,
    );
  }
});

function unpackKit(...args) {
  const { path } = exportFile('kit.zip', ...args, '--texture-size', '16');
  assert.equal(run('unzip', ['-q', path, '-d', dirname(path)]).status, 0);
  const file = (name) => join(dirname(path), name);
  return { file, kit: JSON.parse(fs.readFileSync(file('kit.json'), 'utf8')) };
}

/** A grey PNG's pixels, in the form of a raw heightmap. */
function greyLevels(path) {
  const { data, depth } = PNG.sync.read(fs.readFileSync(path), { skipRescale: true });
  const reds = data.filter((_, i) => i % 4 === 0);
  return Buffer.from(Uint16Array.from(reds, (level) => (level * 65535) / (2 ** depth - 1)).buffer);
}

test("a kit's parts rebuild the wood", async () => {
  const { file, kit } = unpackKit(copse);
  const plants = readPlants(file('plants.csv'));
  assertSamePlants(plants, plantsOf(whole));

  const shapeOf = (glb, name) =>
    glb.json.meshes
      .find((mesh) => mesh.name === name)
      .primitives.map(({ attributes }) => elements(glb, attributes.POSITION));
  for (const mesh of new Set(plants.map((plant) => plant.mesh))) {
    const alone = readGlb(file(`meshes/${mesh}.glb`));
    await assertValid(alone);
    assert.deepEqual(shapeOf(alone, mesh), shapeOf(whole, mesh));
  }

  const cell = (kit.x1 - kit.x0) / (kit.columns - 1);
  const levelAt = (map, [x, , z]) => {
    const pixel = Math.round((z - kit.z0) / cell) * kit.columns + Math.round((x - kit.x0) / cell);
    return map.readUInt16LE(2 * pixel) / 65535;
  };
  const heights = fs.readFileSync(file('heightmap.r16'));
  assert.ok(heights.equals(greyLevels(file('heightmap.png'))));
  const ground = groundTriangles(whole);
  const vertices = Array.from({ length: kit.columns * kit.rows }, (_, pixel) => [
    kit.x0 + cell * (pixel % kit.columns),
    0,
    kit.z0 + cell * Math.floor(pixel / kit.columns),
  ]);
  for (const position of vertices) {
    const height = kit.low + levelAt(heights, position) * (kit.high - kit.low);
    assertNear(height, heightOn(ground, position), 0.05);
  }

  const blades = readPlants(exportFile('blades.csv', copse, '--only', 'grass').path);
  const daisies = plants.filter(({ layer }) => layer === 'daisies');
  for (const [{ map, density }, grown] of [
    [kit.grass, blades],
    [kit.layers.daisies, daisies],
  ]) {
    const shares = greyLevels(file(map));
    const sum = vertices.reduce((total, position) => total + levelAt(shares, position), 0);
    assertNear(grown.length / ((sum / vertices.length) * density * 40 * 40), 1, 0.15);
    const onBlack = grown.filter(({ position }) => levelAt(shares, position) === 0);
    assert.ok(onBlack.length < 0.01 * grown.length);
  }
});

test("a kit's splat maps add up, and show where a material was laid", () => {
  const ground = {
    'a/b': { material: 'sand', radius: [0, 5] },
    Soil: { material: 'moss', amount: 0 },
  };
  const { file, kit } = unpackKit(writeCopse({ ground }), '--region', '0,0,10,10');
  const names = Object.keys(kit.splat).map((name) => name.replace(/-[0-9a-f]{6}/, '-HASH'));
  assert.deepEqual(names.slice(-4), ['ab-HASH', 'Soil-HASH', 'grass.path', 'grass']);
  const maps = Object.values(kit.splat).map((path) => greyLevels(file(path)));
  const weightsAt = (pixel) => maps.map((map) => map.readUInt16LE(2 * pixel) / 65535);
  const pixels = kit.columns * kit.rows;
  for (let pixel = 0; pixel < pixels; pixel++) {
    assertNear(
      weightsAt(pixel).reduce((sum, weight) => sum + weight),
      1,
      0.02,
    );
  }
  assert.equal(weightsAt(0).at(-4), 1);
  assert.equal(weightsAt(pixels - 1).at(-4), 0);
});

/** Runs the manual's line that holds `words`, in the scene's folder, and lists what is there. */
function runRecipe(words, scene) {
  const manual = fs.readFileSync(new URL('../../docs/woods.md', import.meta.url), 'utf8');
  const line = manual.split('\n').find((text) => text.startsWith(`parallel '${words}`));
  const env = { PATH: `${BUILD}:${process.env.PATH}`, PARALLEL_HOME: scratchFolder() };
  const { status, stderr } = run('sh', ['-c', `cd "$0" && ${line}`, dirname(scene)], env);
  assert.equal(status, 0, stderr);
  return fs.readdirSync(dirname(scene)).map((name) => join(dirname(scene), name));
}

test("the manual's GNU Parallel recipe exports the whole wood", () => {
  const files = runRecipe('weald export', writeCopse()).filter((path) => path.endsWith('.glb'));
  assert.equal(files.length, 4);
  assertSamePlants(files.map(readGlb).flatMap(plantsOf), listed);
});

test("the blender target's sun is in lux", () => {
  const sunOf = (target) =>
    exportWood(copse, '--target', target, '--texture-size=16').json.extensions.KHR_lights_punctual
      .lights[0];
  assert.ok(Math.abs(sunOf('blender').intensity / sunOf('generic').intensity - 683) < 0.01);
});
