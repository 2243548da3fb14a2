// Lying snow in exported files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertValid, elements, exportTree, meshTriangles } from './glb.js';
import { meanColor } from './pictures.js';
import { assertRefused, LAWN, scratchFolder, succeed, weald, writeJson } from './weald.js';

const SMALL = ['--texture-size', '64'];
const DEEP = ['--set', 'weather.snowDepth=0.3'];

function primitivesOf({ json }, wantsSnow) {
  const isSnow = ({ material }) => json.materials[material].extras.weald.part === 'snow';
  return json.meshes[0].primitives.filter((primitive) => isSnow(primitive) === wantsSnow);
}

test('snow lies on top of a tree, and leaves its own primitives as they are', async () => {
  const tree = ['spruce', '--set', 'detail=0.2', ...SMALL];
  const [bare, snowy] = [exportTree(...tree), exportTree(...tree, '--snow', '0.3')];
  await assertValid(snowy);
  const shape = (glb) =>
    primitivesOf(glb, false).map(({ attributes, indices }) =>
      [attributes.POSITION, indices].map((accessor) => elements(glb, accessor)),
    );
  assert.deepEqual(shape(snowy), shape(bare));
  assert.equal(primitivesOf(bare, true).length, 0);

  const [onWood, onLeaves] = primitivesOf(snowy, true);
  assert.ok(elements(snowy, onLeaves.indices).length > 0);
  const normals = elements(snowy, onWood.attributes.NORMAL);
  const colors = elements(snowy, onWood.attributes.COLOR_0);
  const under = normals.filter((_, i) => colors[i][3] > 128);
  assert.ok(under.length > 0 && under.every(([, upward]) => upward > 0));
});

test('snow counts toward --triangles and the report', () => {
  for (const budget of [1500, 4000]) {
    const glb = exportTree('spruce', '--triangles', `${budget}`, '--snow', '0.3', ...SMALL);
    const { triangles } = glb.report;
    assert.equal(meshTriangles(glb, 0), triangles);
    assert.ok(triangles > 0.9 * budget && triangles <= budget, `it has ${triangles}`);
  }
});

test("a scene's snow whitens its ground, buries its low herbs, and lies on its trees", async () => {
  const folder = scratchFolder();
  const layers = { ...LAWN.layers, daisies: { prop: 'daisy', height: 0.2, at: [[-9, 9]] } };
  const scene = writeJson(folder, 'lawn.json', { ...LAWN, layers });
  const layersOf = ({ json }) => json.scenes[0].extras.weald.layers.map(({ name }) => name);
  const wood = exportTree(scene, ...DEEP, ...SMALL);
  await assertValid(wood);
  assert.equal(wood.json.scenes[0].extras.weald.snowDepth, 0.3);
  assert.ok(wood.json.materials.some(({ name }) => name === 'snow_leaves_birches'));
  assert.deepEqual(layersOf(wood), ['birches']);
  assert.ok(layersOf(exportTree(scene, ...SMALL)).includes('daisies'));

  const kit = join(folder, 'kit.zip');
  succeed('export', scene, ...DEEP, ...SMALL, '--only', 'ground', '-o', kit);
  for (const name of ['ground.png', 'snow.png']) {
    const map = PNG.sync.read(execFileSync('unzip', ['-p', kit, name]));
    assert.ok(Math.min(...meanColor(map, 0, 0, map.width, map.height)) > 210, name);
  }
});

test('--snow is refused for a scene, and past its limit', () => {
  const output = ['-o', join(scratchFolder(), 'out.glb')];
  assertRefused(weald('export', 'blank', '--snow', '0.3', ...output), 2, /weather\.snowDepth/);
  assertRefused(weald('export', 'oak', '--snow', '2', ...output), 2, /--snow/);
});
