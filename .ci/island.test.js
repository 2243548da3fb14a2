// A square kilometre of wooded island must stay small enough to ship.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { assertValid, readGlb } from '../tests/e2e/glb.js';
import { exportFile } from '../tests/e2e/woods.js';

const ISLAND = resolve(process.env.CASES, 'commissions', 'island.json');

for (const [options, megabytes] of [
  [['--target', 'godot'], 35],
  [['--target', 'web', '--compress'], 12],
]) {
  test(`the island with ${options.join(' ')} is valid, and at most ${megabytes} MB`, async (t) => {
    const glb = readGlb(exportFile('island.glb', ISLAND, ...options).path);
    t.diagnostic(`${glb.bytes.length} bytes`);
    assert.ok(glb.bytes.length <= megabytes * 1e6, `it is ${glb.bytes.length} bytes`);
    await assertValid(glb);
  });
}
