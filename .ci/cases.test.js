// Holds the program to the right answers for the files in $CASES.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { assertValid, meshTriangles, readGlb } from '../tests/e2e/glb.js';
import { photograph, stageFor } from '../tests/e2e/models.js';
import { run, scratchFolder, succeed, WEALD, writeJson } from '../tests/e2e/weald.js';

const CASES = resolve(process.env.CASES);
const scratch = scratchFolder();

// What each message must say, besides the file's name.
const REFUSALS = {
  'billions-of-twigs.json': [/children/, /limit|at most/],
  'cut-short.json': [/\.json:\d+/],
  'decimal-comma.json': [/leaves\.size/],
  'empty.json': [/is empty/],
  'extends-itself.json': [/\.json.* "?extends\b/],
  'from-the-future.json': [/\b99\b/],
  'missing-mask.json': [/nowhere\.png/],
  'misspelt-key.json': [/sped/, /speed/],
  'not-a-tree.json': [/neither a Weald file.* nor an EZ-Tree file/],
  'trailing-comma.json': [/\.json:\d+/],
  'utf-16.json': [/UTF-16/, /UTF-8/],
  'zero-sections.json': [/branch\.sections/],
};

/** The binary chunk of the tree's GLB, and its materials. Names may follow the file's. */
function exportTree(name) {
  const output = join(scratch, 'tree.glb');
  succeed('export', join(CASES, 'typed', name), '-o', output);
  const glb = readFileSync(output);
  const jsonEnd = 20 + glb.readUInt32LE(12);
  const { materials } = JSON.parse(glb.toString('utf8', 20, jsonEnd));
  return { materials, binary: glb.subarray(jsonEnd) };
}

const clean = exportTree('clean.json');
for (const name of readdirSync(join(CASES, 'typed'))) {
  test(`typed/${name} is the same tree as clean.json`, () => {
    const tree = exportTree(name);
    assert.deepEqual(tree.materials, clean.materials);
    assert.ok(tree.binary.equals(clean.binary), 'the geometry or the images differ');
  });
}

// Processor seconds stand in for the 2 s, since those do not depend on what else is running.
const WITHIN_TWO_SECONDS = ['-c', 'ulimit -t 2 && exec "$0" "$@"', WEALD];

for (const name of readdirSync(join(CASES, 'refused'))) {
  test(`refused/${name} is refused quickly, with its name and the cause`, () => {
    const output = join(scratch, 'refused.glb');
    const args = ['export', join(CASES, 'refused', name), '-o', output];
    const { status, stdout, stderr } = run('sh', [...WITHIN_TWO_SECONDS, ...args]);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.ok(!existsSync(output));
    assert.ok(stderr.includes(name), stderr);
    for (const cause of REFUSALS[name]) {
      assert.match(stderr, cause);
    }
  });
}

/** The rows of the CSV of a bare scene with these settings. */
function placed(settings, ...options) {
  const scene = writeJson(scratch, 'scene.json', { weald: 1, kind: 'scene', ...settings });
  const output = join(scratch, 'placed.csv');
  succeed('export', scene, '-o', output, ...options);
  const rows = readFileSync(output, 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => {
    const [x, y, z] = row.split(',').slice(2, 5).map(Number);
    return { x, y, z };
  });
}

function blades(terrain, grass) {
  return placed({ terrain, grass }, '--only', 'grass');
}

function spanOf(places, axis) {
  const values = places.map((place) => place[axis]);
  return Math.max(...values) - Math.min(...values);
}

function assertNear(value, expected, tolerance) {
  assert.ok(Math.abs(value - expected) <= tolerance, `${value} is not near ${expected}`);
}

/** How many stand in each quarter, from -X -Z along X and then along Z, clear of the seams. */
function quarterCounts(places) {
  const counts = [0, 0, 0, 0];
  for (const { x, z } of places.filter((at) => Math.min(Math.abs(at.x), Math.abs(at.z)) > 2)) {
    counts[Number(x > 0) + 2 * Number(z > 0)]++;
  }
  return counts;
}

for (const name of readdirSync(join(CASES, 'masks'))) {
  test(`masks/${name} gives each quarter its density, of grass and of a layer`, () => {
    const terrain = { kind: 'flat', size: 60 };
    const painted = { density: 8, mask: join(CASES, 'masks', name) };
    const layers = { daisies: { prop: 'daisy', variants: 1, ...painted } };
    for (const places of [blades(terrain, painted), placed({ terrain, layers })]) {
      const [black, white, grey, pale] = quarterCounts(places);
      assert.equal(black, 0);
      assertNear(grey / white, 0.5, 0.03);
      assertNear(pale / white, 0.79, 0.03);
    }
  });
}

for (const name of readdirSync(join(CASES, 'pngsuite')).filter((file) => file.endsWith('.png'))) {
  test(`pngsuite/${name} loads as a mask and as a heightmap`, () => {
    const image = join(CASES, 'pngsuite', name);
    const places = blades({ heightmap: image, size: 32, height: 5 }, { density: 2, mask: image });
    assert.ok(places.length > 0);
    assert.ok(places.every(({ y }) => y >= 0 && y <= 5));
  });
}

for (const name of readdirSync(join(CASES, 'ground')).filter((file) => file.startsWith('height'))) {
  test(`ground/${name} is hilly ground`, () => {
    const heightmap = join(CASES, 'ground', name);
    const places = blades({ heightmap, size: 200, height: 20 }, { density: 0.1 });
    assert.ok(spanOf(places, 'y') > 2 && places.every(({ y }) => y >= 0 && y <= 20));
    assertNear(places.length, 4500, 600); // 4,000 on the flat, and more on slopes
  });
}

test('ground/grass-density-256.png thins the grass', () => {
  const mask = join(CASES, 'ground', 'grass-density-256.png');
  assertNear(blades({ kind: 'flat', size: 100 }, { density: 1, mask }).length, 5000, 4500);
});

test('ground/ramp16.png climbs with no terraces, and is as narrow as the image', () => {
  const heightmap = join(CASES, 'ground', 'ramp16.png');
  const places = blades({ heightmap, size: 512, height: 655.35 }, { density: 1 });
  assertNear(spanOf(places, 'z'), 4, 0.1);
  for (const { x, y } of places) {
    assertNear(y, 327.68 + (x + 256) / 100, 0.001);
  }
});

for (const [name, up, width, height] of [
  ['terrain-landscape.glb', 'y', 51.7, 6],
  ['terrain-small.obj', 'z', 29, 0.2],
]) {
  test(`ground/${name} is covered at its own size`, () => {
    const places = blades({ mesh: join(CASES, 'ground', name), up }, { density: 2 });
    assertNear(spanOf(places, 'x'), width, 0.3);
    assertNear(spanOf(places, 'z'), width, 0.3);
    assertNear(spanOf(places, 'y'), height, 0.3 * height);
  });
}

// Each model's triangles, and colours that must be seen where it stands.
const WHITE = ([red, green, blue]) => Math.min(red, green, blue) > 170;
const RED = ([red, green, blue]) => red > Math.max(green, blue) + 80;
const GREEN = ([red, green, blue]) => green > red + 20 && green > blue + 60;
const BLUE = ([red, , blue]) => blue > red + 40;
const PINK = ([red, green, blue]) => Math.min(red, blue) > green + 30;
const YELLOW = ([red, green, blue]) => Math.min(red, green) > Math.max(blue + 60, 170);
const MODELS = {
  'Box.glb': [12, RED],
  'BoxDraco.glb': [12, RED],
  'BoxTextured.glb': [12, WHITE, GREEN, BLUE],
  'BoxTextured-embedded.gltf': [12, WHITE, GREEN, BLUE],
  'BoxTextured/BoxTextured.gltf': [12, WHITE, GREEN, BLUE],
  'BoxVertexColors.glb': [12, PINK, YELLOW],
  'SimpleMeshes.gltf': [2, WHITE],
  'SimpleSparseAccessor/SimpleSparseAccessor.gltf': [12, WHITE],
  'Triangle.gltf': [1, WHITE],
  'TriangleWithoutIndices.gltf': [1, WHITE],
};

let emptyStage;
for (const [name, [triangles, ...colors]] of Object.entries(MODELS)) {
  test(`models/${name} keeps its triangles and its colours`, async () => {
    const stage = stageFor(join(CASES, 'models', name), { height: 1 });
    const scene = writeJson(scratch, 'model.json', stage);
    const output = join(scratch, 'model.glb');
    succeed('export', scene, '--only', 'thing', '-o', output);
    const glb = readGlb(output);
    assert.equal(meshTriangles(glb, 0), triangles);
    await assertValid(glb);

    emptyStage ??= photograph(writeJson(scratch, 'stage.json', { ...stage, layers: null }));
    const pixels = photograph(scene);
    for (const isColor of colors) {
      const count = pixels.filter((pixel, i) => isColor(pixel) && !isColor(emptyStage[i])).length;
      assert.ok(count > 30, `only ${count} pixels are ${isColor.name}`);
    }
  });
}
