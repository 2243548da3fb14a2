// What the element's tests share.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { BUILD, scratchFolder } from './weald.js';

export const HEAD = `<!doctype html><link rel="icon" href="data:,">
<style>body { margin: 0; height: 2000px } weald-forest { width: 160px; height: 120px }</style>`;

/** A folder with the element's script in it. */
export function site(files) {
  const folder = scratchFolder();
  copyFileSync(join(BUILD, 'web/weald-forest.js'), join(folder, 'weald-forest.js'));
  mkdirSync(join(folder, 'scenes'));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function plainPng(level) {
  const png = new PNG({ width: 4, height: 4 });
  png.data.fill(level);
  return PNG.sync.write(png);
}

export function assertNear(actual, expected, margin) {
  const near = actual.every((value, i) => Math.abs(value - expected[i]) <= margin);
  assert.ok(near, `expected ${expected}, got ${actual}`);
}
