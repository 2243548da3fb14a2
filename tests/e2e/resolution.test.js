// web/engine/resolution.ts, against made-up machines.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importTs } from '../../scripts/import-ts.js';

const { Resolution } = await importTs('web/engine/resolution.ts');

const REFRESH = 1000 / 60;

/** A display of 60 a second, and a GPU that needs so many ms for every pixel. */
const machine = (fullTime) => (share) => Math.ceil((fullTime * share ** 2) / REFRESH) * REFRESH;

/** The shares of a minute's frames. */
function play(resolution, timeFor) {
  const shares = [];
  for (let clock = 0; clock < 60_000; clock += timeFor(shares.at(-1))) {
    shares.push(resolution.share);
    resolution.count(timeFor(resolution.share));
  }
  return shares;
}

test('a quick machine draws every pixel, even after a stall', () => {
  const resolution = new Resolution();
  resolution.count(3000);
  assert.ok(play(resolution, machine(5)).every((share) => share === 1));
});

test('a slow one keeps up, seldom changes, and sharpens when it can', () => {
  const resolution = new Resolution();
  play(resolution, machine(40));
  const shares = play(resolution, machine(40));
  const late = shares.filter((share) => machine(40)(share) > REFRESH);
  assert.ok(late.length < 0.02 * shares.length);
  assert.ok(Math.min(...shares) > 0.6);
  play(resolution, machine(5));
  assert.equal(play(resolution, machine(5)).at(-1), 1);
});

test('a display held to 30 a second is not blurred for nothing', () => {
  assert.equal(play(new Resolution(), () => 2 * REFRESH).at(-1), 1);
});
