// Asks the program where the ground is, and what stands on it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratchFolder, weald, writeJson } from './weald.js';

export const folder = scratchFolder();

export function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Has a program write a file. `args` takes its path. */
export function convert(program, name, args) {
  const { status, stderr } = run(program, args(join(folder, name)));
  assert.equal(status, 0, stderr);
  return join(folder, name);
}

/** Exports a bare scene with these settings as CSV. Gives its rows, its notes and its report. */
export function survey(settings, ...options) {
  const scene = writeJson(scratchFolder(), 'scene.json', { weald: 1, kind: 'scene', ...settings });
  const output = join(folder, 'plants.csv');
  const { status, stdout, stderr } = weald('export', scene, '-o', output, '--json', ...options);
  assert.equal(status, 0, stderr);
  const [header, ...lines] = readFileSync(output, 'utf8').trim().split(/\r?\n/);
  const names = header.split(',');
  const toEntry = (cell, i) => [names[i], Number.isNaN(Number(cell)) ? cell : Number(cell)];
  const rows = lines.map((line) => Object.fromEntries(line.split(',').map(toEntry)));
  return { rows, notes: stderr, report: JSON.parse(stdout), scene };
}

/** The ground's height at each [x, z]. */
export function heightsAt(terrain, places) {
  const layers = { probes: { prop: 'daisy', variants: 1, at: places } };
  const result = survey({ terrain: { backdrop: 0, ...terrain }, layers });
  const heights = places.map(([x, z]) => plantAt(result.rows, x, z).y);
  return { ...result, heights };
}

export function plantAt(rows, x, z, within = 0.02) {
  const plant = rows.find((row) => Math.hypot(row.x - x, row.z - z) <= within);
  assert.ok(plant, `nothing stands at ${x}, ${z}`);
  return plant;
}

export function assertNear(actual, expected, tolerance) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not within ${tolerance} of ${expected}`,
  );
}

/** The quickest tree to grow. */
export const POLE = { extends: 'spruce', detail: 0.25 };
