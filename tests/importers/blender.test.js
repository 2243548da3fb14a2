// Exported trees and woods in Blender's own importer. `make test-importers` runs this.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runEngine } from '../../scripts/engines/engines.js';
import { TARGETS } from '../e2e/glb.js';
import { meanColor, readPicture } from '../e2e/pictures.js';
import { report, scratchFolder } from '../e2e/weald.js';
import { writeGlade } from './glade.js';

/** Exports with each list of arguments, as 0.glb and on. Gives each file's report and objects. */
function importInBlender(folder, exports) {
  const paths = exports.map((_, i) => join(folder, `${i}.glb`));
  const reports = exports.map((args, i) => report('export', ...args, '-o', paths[i]));
  copyFileSync(new URL('blender.py', import.meta.url), join(folder, 'check.py'));
  const options = ['--background', '--factory-startup', '--python-exit-code', '1'];
  const found = runEngine(folder, 'blender', ...options, '--python', 'check.py', '--', ...paths);
  return reports.map(({ triangles }, i) => ({ triangles, objects: found[i] }));
}

test('Blender shows every triangle of a wood, textured, and Cycles draws it green and lit', () => {
  const folder = scratchFolder();
  const [wood] = importInBlender(folder, [[writeGlade(), '--target', 'blender']]);
  const things = Object.values(wood.objects);
  const triangles = things.reduce((sum, thing) => sum + thing.triangles, 0);
  assert.equal(triangles, wood.triangles);
  assert.ok(things.every(({ textured }) => Object.values(textured).every(Boolean)));

  const [red, green, blue] = meanColor(readPicture(join(folder, '0.png')), 0, 110, 240, 34);
  assert.ok(green > red && green > blue + 15, `the ground is ${[red, green, blue]}`);
  assert.ok(green > 70 && green < 190, `the ground's green is ${green}`);
});

test('Blender shows one tree, with its pictures and its wind', () => {
  const exports = TARGETS.map((target) => ['oak', '--target', target]);
  const files = importInBlender(scratchFolder(), exports);
  const hulls = { godot: ['trunk-convcolonly'], unreal: ['UCX_oak'] };
  for (const [i, target] of TARGETS.entries()) {
    const { oak, ...others } = files[i].objects;
    assert.deepEqual(Object.keys(others), hulls[target] ?? []);
    assert.ok(Object.values(others).every(({ volume }) => volume > 0));
    assert.equal(oak.triangles, files[i].triangles);
    assert.deepEqual(oak.textured, { bark: true, leaves: true });
    assert.equal(oak.uvSpans.length, 6);
    assert.ok(oak.uvSpans.slice(0, 4).every((span) => span > 0.5));
  }
});
