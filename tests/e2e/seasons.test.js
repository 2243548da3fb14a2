// The season, in pictures and in exports.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertValid, exportTree, viewBytes } from './glb.js';
import { difference, render } from './pictures.js';
import { exportFile, exportWood, writeCopse } from './woods.js';

const PACK = ['--lods', '--target=godot', '--triangles=5000', '--texture-size=256'];

function drawAlone(tree, season) {
  const small = ['--transparent', '--samples=1', '--size=96x96', '--quality=low'];
  return render([tree, `--set=season=${season}`, ...small]);
}

/** How much of a picture is covered, in pixels, and its red over its green. */
function measure({ data }) {
  const sums = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    [alpha * data[at], alpha * data[at + 1], alpha].forEach((value, i) => (sums[i] += value));
  }
  return { cover: sums[2], redness: sums[0] / sums[1] };
}

function pictureNamed(glb, name) {
  return viewBytes(glb, glb.json.images.find((image) => image.name.endsWith(name)).bufferView);
}

test('a maple is drawn red in autumn and bare in winter', () => {
  const [summer, autumn, winter] = ['summer', 'autumn', 'winter'].map((season) =>
    measure(drawAlone('maple', season)),
  );
  assert.ok(summer.redness < 1 && autumn.redness > 1.15, `${summer.redness}, ${autumn.redness}`);
  assert.ok(winter.cover > 0.1 * summer.cover && winter.cover < 0.7 * summer.cover);
});

test('nothing jumps as a tree leaves summer', () => {
  const [summer, after] = [1, 1.001].map((season) => drawAlone('apple', season));
  const { mean } = difference(summer, after);
  assert.ok(mean < 1.5, `${mean}`);
});

test('the exports of two seasons differ only in their leaves, and fit an asset pack', async () => {
  const [spring, winter] = ['spring', 'winter'].map((season) =>
    exportTree('cherry', '--set=height=7', `--set=season=${season}`, ...PACK),
  );
  await assertValid(winter);
  assert.ok(spring.bytes.length < 1e6 && winter.bytes.length < 1e6);
  const positions = (glb) =>
    glb.json.meshes
      .filter(({ name }) => !name.endsWith('LOD3'))
      .flatMap(({ primitives }) => primitives)
      .map(({ attributes }) => viewBytes(glb, glb.json.accessors[attributes.POSITION].bufferView));
  assert.deepEqual(positions(spring), positions(winter));
  assert.deepEqual(pictureNamed(spring, 'bark'), pictureNamed(winter, 'bark'));
  assert.notDeepEqual(pictureNamed(spring, 'leaves'), pictureNamed(winter, 'leaves'));
});

test('a winter tree is cut out at more than the mean alpha that far twigs fade to', () => {
  const [summer, winter] = ['summer', 'winter'].map((season) => {
    const glb = exportTree('oak', '--set=detail=0.2', `--set=season=${season}`);
    const { data } = PNG.sync.read(Buffer.from(pictureNamed(glb, 'leaves')));
    const mean = measure({ data }).cover / (data.length / 4);
    return glb.json.materials.find(({ name }) => name.startsWith('leaves')).alphaCutoff / mean;
  });
  assert.ok(summer < 1 && winter > 3, `${summer} and ${winter} times the mean`);
});

test('plants keep their places, and a wood is exported in its season', async () => {
  const copse = writeCopse();
  const rows = (season) =>
    readFileSync(exportFile('a.csv', copse, `--set=season=${season}`).path, 'utf8');
  assert.equal(rows('winter'), rows('summer'));
  const [summer, winter] = ['summer', 'winter'].map((season) =>
    exportWood(copse, `--set=season=${season}`),
  );
  await assertValid(winter);
  assert.notDeepEqual(pictureNamed(summer, 'leaves'), pictureNamed(winter, 'leaves'));
});
