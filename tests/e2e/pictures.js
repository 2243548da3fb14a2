// Renders small pictures, and measures them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { run, scratchFolder, WEALD } from './weald.js';

export function readPicture(path) {
  return PNG.sync.read(readFileSync(path));
}

/** `env` adds to the program's environment. */
export function renderTo(path, args, env = {}) {
  const { status, stderr } = run(WEALD, ['render', ...args, '-o', path], env);
  assert.equal(status, 0, stderr);
  return readPicture(path);
}

export function render(args, env) {
  return renderTo(join(scratchFolder(), 'picture.png'), args, env);
}

/** The mean red, green and blue of a rectangle, over black, 0 to 255. */
export function meanColor({ width, data }, left, top, across = 1, down = 1) {
  const sums = [0, 0, 0];
  for (let y = top; y < top + down; y++) {
    for (let x = left; x < left + across; x++) {
      const at = 4 * (y * width + x);
      sums.forEach((_, i) => (sums[i] += (data[at + i] * data[at + 3]) / 255));
    }
  }
  return sums.map((sum) => sum / (across * down));
}

export function brightness(picture, ...rectangle) {
  const [red, green, blue] = meanColor(picture, ...rectangle);
  return (red + green + blue) / 3;
}

/** Drivers differ in single pixels, so pictures are compared by squares of this many a side. */
const BLOCK = 6;

/** The mean and the greatest difference in colour between two pictures' blocks, of 255. */
export function difference(a, b) {
  const gaps = [];
  for (let y = 0; y + BLOCK <= a.height; y += BLOCK) {
    for (let x = 0; x + BLOCK <= a.width; x += BLOCK) {
      const [one, other] = [a, b].map((picture) => meanColor(picture, x, y, BLOCK, BLOCK));
      gaps.push(Math.max(...one.map((level, i) => Math.abs(level - other[i]))));
    }
  }
  return { mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length, worst: Math.max(...gaps) };
}
