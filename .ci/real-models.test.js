// Holds the program to the measurements of the models in $CASES/real-files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { elements, readGlb } from '../tests/e2e/glb.js';
import { importModel, stageFor } from '../tests/e2e/models.js';
import { assertRefused, report, scratchFolder, weald, writeJson } from '../tests/e2e/weald.js';

const FILES = resolve(process.env.CASES, 'real-files');
const expected = JSON.parse(readFileSync(join(FILES, 'expected.json'), 'utf8'));

// Files that cannot say how they are meant: the one setting that does, and what is said without it.
const DOUBTS = {
  'z-up-a.obj': [{ up: 'z' }, /on its side.*layers\.thing\.up/],
  'centimetres-a.obj': [{ height: 1.1127 }, /centimetres, set layers\.thing\.height to 1\.1127/],
};
const TOO_LARGE = 'huge-tree/scene.gltf';

function assertBox(positions, { min, max }) {
  const slack = 0.001 * (max[1] - min[1]);
  for (const axis of [0, 1, 2]) {
    const values = positions.map((position) => position[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    assert.ok(Math.abs(low - min[axis]) < slack, `axis ${axis} starts at ${low}`);
    assert.ok(Math.abs(high - max[axis]) < slack, `axis ${axis} ends at ${high}`);
  }
}

function exportArguments(name, layer) {
  const folder = scratchFolder();
  const scene = writeJson(folder, 'scene.json', stageFor(join(FILES, name), layer));
  return ['export', scene, '--only', 'thing', '-o', join(folder, 'thing.glb')];
}

function plant(name, layer) {
  const args = exportArguments(name, layer);
  const { notes = [] } = report(...args);
  const glb = readGlb(args.at(-1));
  const primitives = glb.json.meshes.flatMap((mesh) => mesh.primitives);
  return {
    notes,
    positions: primitives.flatMap((each) => elements(glb, each.attributes.POSITION)),
  };
}

for (const [name, right] of Object.entries(expected).filter(([, { use }]) => use === 'model')) {
  test(`${name}: ${right.kind}`, () => {
    const model = importModel(join(FILES, name));
    assert.equal(model.triangles, right.triangles);
    if (name in DOUBTS) {
      const [setting, doubt] = DOUBTS[name];
      assert.match(plant(name, {}).notes.join('\n'), doubt);
      const { notes, positions } = plant(name, setting);
      assert.deepEqual(notes, []);
      return assertBox(positions, right);
    }
    assertBox(
      model.corners.map(({ position }) => position),
      right,
    );
    if (name === TOO_LARGE) {
      assertRefused(weald(...exportArguments(name, {})), 1, /height.*centimetres/);
    }
    assert.deepEqual(plant(name, name === TOO_LARGE ? { height: 7 } : {}).notes, []);
    assert.equal(model.images, right.triangles % 220 === 0 ? 1 : 0, 'the trees have one texture');
  });
}
