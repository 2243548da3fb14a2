// Exported trees and woods in Godot 4, with the add-on and without. `make test-importers` runs this.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { importInGodot, PICTURE_SCRIPT, runInGodot } from '../../scripts/engines/engines.js';
import { difference, meanColor, readPicture, render } from '../e2e/pictures.js';
import { scratchFolder, succeed, WEALD } from '../e2e/weald.js';
import { readPlants } from '../e2e/woods.js';
import { TRUNK, writeGlade } from './glade.js';

const script = (name) => fileURLToPath(new URL(`godot/${name}.gd`, import.meta.url));
const SIZE = '240x144';

/** A project with these exports, by file name, imported. */
function project(exports, weald) {
  const folder = scratchFolder();
  for (const [name, args] of Object.entries(exports)) {
    succeed('export', ...args, '--target', 'godot', '-o', join(folder, `${name}.glb`));
  }
  importInGodot(folder, weald);
  return folder;
}

function describeFiles(folder, ...names) {
  const paths = names.map((name) => `res://${name}.glb`);
  return runInGodot(folder, script('describe'), paths);
}

/** The `start` view, without the two effects that the add-on does not have. */
function drawInWeald(scene, size) {
  const plain = ['--set', 'sky.shafts=0', '--set', 'picture.vignette=0'];
  return render([scene, ...plain, '--view', 'start', '--size', size]);
}

/** Where the glade's plants stand. */
function plantsOfGlade() {
  const path = join(scratchFolder(), 'plants.csv');
  succeed('export', writeGlade(), '-o', path);
  return readPlants(path);
}

describe('with the add-on', () => {
  let folder;
  before(() => {
    const lone = { oak: ['oak', '--lods'], rock: ['rock'], daisy: ['daisy', '--lods'] };
    const parts = { ground: ['--only', 'ground'], birches: ['--only', 'birches'] };
    const glade = (args) => [writeGlade(), ...args];
    const woods = { glade: glade([]), ground: glade(parts.ground), birches: glade(parts.birches) };
    const wooded = glade(['--set=terrain.backdropWoods=0.5', '--set=layers.birches.height=9']);
    const misty = glade(['--set=weather.mist=0.5']);
    folder = project({ ...woods, wooded, misty, ...lone }, WEALD);
  });

  test('its scripts are typed, and draw no warning', () => {
    const files = readdirSync(join(folder, 'addons/weald'), { recursive: true });
    const paths = files.filter((file) => file.endsWith('.gd'));
    const args = paths.map((path) => `res://addons/weald/${path}`);
    assert.ok(paths.includes('plugin.gd'));
    assert.deepEqual(
      runInGodot(folder, script('check_scripts'), args),
      paths.map(() => true),
    );
  });

  test('a wood has its sun, its views, and a shape for the ground and each solid plant', () => {
    const [glade, ground, birches] = describeFiles(folder, 'glade', 'ground', 'birches');
    const count = (name) => plantsOfGlade().filter(({ layer }) => layer === name).length;
    assert.equal(glade.lights, 1);
    assert.ok(glade.cameras.includes('start'));
    assert.equal(glade.shapes, 1 + count('birches') + count('rocks'));
    assert.deepEqual([ground.shapes, birches.shapes], [1, count('birches')]);
  });

  test('trees stand on a wooded backdrop, which gives way to another region', () => {
    const [found] = runInGodot(folder, script('regions'), ['res://wooded.glb', 'res://oak.glb']);
    assert.deepEqual(found.shown, [true, true, false]);
    assert.ok(found.trees > 1000, `it has ${found.trees} trees`);
  });

  test("the mist and the plants' water level rise with their wood", () => {
    const [low, high] = runInGodot(folder, script('raised'), ['res://misty.glb']);
    assert.equal(Math.round(high.mist - low.mist), 100);
    assert.deepEqual([low.plants, high.plants], [0, 100]);
  });

  test('a project with no antialiasing is given MSAA', () => {
    const [twice, fourTimes] = [1, 2];
    assert.deepEqual(runInGodot(folder, script('antialiasing'), []), [twice, fourTimes]);
  });

  test('a lone tree or prop shows one level at each distance, and is solid if it should be', () => {
    const [oak, rock, daisy] = describeFiles(folder, 'oak', 'rock', 'daisy');
    const shaders = ({ meshes }) => meshes.map(({ materials }) => materials.at(-1).name);
    assert.deepEqual(shaders(oak), ['leaves', 'leaves', 'leaves', 'impostor']);
    assert.deepEqual([shaders(rock), shaders(daisy)], [['solid'], ['herb', 'herb', 'herb']]);
    assert.deepEqual([oak.shapes, rock.shapes, daisy.shapes], [1, 1, 0]);
    for (const { meshes } of [oak, daisy]) {
      const ends = meshes.slice(0, -1).map(({ range }) => range[1]);
      assert.ok(ends.every((end, i) => end > (ends[i - 1] ?? 0)));
      assert.deepEqual(
        meshes.map(({ range }) => range[0]),
        [0, ...ends],
      );
    }
  });

  test('a character walks over the ground, and is stopped by a trunk', () => {
    const start = [TRUNK[0] - 14, TRUNK[1]].map(String);
    const [walk] = runInGodot(folder, script('walk'), ['res://glade.glb', ...start, '15']);
    assert.ok(walk.isStopped);
    const gap = TRUNK[0] - walk.path.at(-1)[0];
    assert.ok(gap > 0.3 && gap < 0.9, `it stopped ${gap} m from the trunk's middle`);

    // The markers stand on the ground along its way.
    const markers = plantsOfGlade().filter(({ layer }) => layer === 'markers');
    const heights = markers.map(({ position }) => position[1]);
    assert.ok(Math.max(...heights) - Math.min(...heights) > 0.3, 'the way should not be level');
    for (const { position } of markers) {
      const [, y] = walk.path.find(([x]) => x >= position[0]);
      assert.ok(Math.abs(y - position[1]) < 0.1, `its feet are at ${y}, not ${position[1]}`);
    }
  });

  for (const renderer of ['gl_compatibility', 'forward_plus']) {
    describe(renderer, () => {
      const picture = (name) => readPicture(join(folder, `${name}.png`));
      const change = (name) => difference(picture(`${name}-before`), picture(`${name}-after`));
      const groundColor = (name) => meanColor(picture(name), 0, 96, 240, 48);
      before(() =>
        runInGodot(folder, script('play'), ['res://glade.glb'], { renderer, size: SIZE }),
      );

      test('the picture is like the one that Weald draws', () => {
        const drawn = drawInWeald(writeGlade(), SIZE);
        const { mean } = difference(drawn, picture('start'));
        assert.ok(mean < 14, `they differ by ${mean} of 255`);
      });

      for (const subject of ['grass', 'daisies', 'birches']) {
        test(`the wind moves the ${subject}, with no jump when the clock wraps`, () => {
          assert.equal(change(`${subject}-0`).worst, 0);
          assert.ok(change(`${subject}-10`).worst > 15);
          assert.equal(change(`${subject}-wrap`).worst, 0);
        });
      }

      test("a game's own light works, with the sky and without it", () => {
        assert.ok(groundColor('lamp')[0] > groundColor('start')[0] + 15);
        assert.ok(groundColor('no-sky')[1] < 0.6 * groundColor('start')[1]);
        assert.ok(groundColor('no-sky-lamp')[0] > groundColor('no-sky')[0] + 15);
      });
    });
  }
});

test('the whole meadow is at most 2,000 nodes and 400 draw calls', () => {
  const folder = project({ meadow: ['meadow'] }, WEALD);
  const window = { renderer: 'gl_compatibility', size: '320x180' };
  const [cost] = runInGodot(
    folder,
    PICTURE_SCRIPT,
    ['res://meadow.glb', 'start=start.png'],
    window,
  );
  assert.ok(cost.nodes <= 2000 && cost.drawCalls <= 400, JSON.stringify(cost));
  const drawn = drawInWeald('meadow', window.size);
  const { mean } = difference(drawn, readPicture(join(folder, 'start.png')));
  assert.ok(mean < 16, `the pictures differ by ${mean} of 255`);
});

test('without the add-on, a wood is textured and solid, and shows each plant once', () => {
  const [glade] = describeFiles(project({ glade: [writeGlade()] }), 'glade');
  const plants = plantsOfGlade();
  const isLand = ({ name }) => /^(ground|water)/.test(name);
  assert.equal(glade.meshes.filter((mesh) => !isLand(mesh)).length, plants.length);
  assert.ok(glade.meshes.every(({ materials }) => materials.every((one) => one.isTextured)));
  const solid = plants.filter(({ layer }) => ['birches', 'rocks'].includes(layer));
  const pieces = glade.meshes.filter(({ name }) => name.startsWith('ground'));
  assert.equal(glade.shapes, solid.length + pieces.length);
});
