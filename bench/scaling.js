// How time and memory grow when a job is ten times as large. Each job is a whole `weald export`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { atMost } from './table.js';
import { inScratchFolder, leastOfRounds, weald } from './tools.js';

const GROWTH = 10;
const IN_PROPORTION = atMost(12, 10, 'x');
const STREAMED = atMost(1.5, 1, 'x'); // a CSV is written a tile at a time
const GROUND_SIDE = 1000; // m
const GOLDEN_STEP = 0.618034; // its multiples spread evenly from 0 to 1

const numbered = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const named = (count, make) => Object.fromEntries(numbered(count, (i) => [`n${i}`, make(i)]));
const across = (share) => Number(((share - 0.5) * 0.9 * GROUND_SIDE).toFixed(2));

function sceneFile(folder, settings) {
  const path = join(folder, 'scene.json');
  const terrain = { kind: 'hills', size: GROUND_SIDE };
  writeFileSync(path, JSON.stringify({ weald: 1, kind: 'scene', terrain, ...settings }));
  return path;
}

// Each job gives the arguments that export so much of it, into a folder.
function area(squareMetres, folder) {
  const half = Math.sqrt(squareMetres) / 2;
  return ['wilds', `--region=${[-half, -half, half, half]}`, '-o', join(folder, 'plants.csv')];
}

function rows(count, folder) {
  const row = (i) => [across(i / count), across((i * GOLDEN_STEP) % 1), 'oak', 10 + (i % 15)];
  const file = join(folder, 'trees.csv');
  writeFileSync(file, ['x,y,species,height', ...numbered(count, row)].join('\n'));
  return [sceneFile(folder, { inventory: { file } }), '-o', join(folder, 'plants.csv')];
}

function layers(count, folder) {
  const layer = (seed) => ({ tree: { extends: 'birch', seed }, variants: 1, density: 0.002 });
  return [sceneFile(folder, { layers: named(count, layer) }), '-o', join(folder, 'plants.csv')];
}

function rivers(count, folder) {
  const river = (i) => ({
    through: [0, 1].map((end) => [across(i / count), across(end)]),
    width: 3,
  });
  const scene = sceneFile(folder, { rivers: named(count, river) });
  return [scene, '--only=ground', '-o', join(folder, 'ground.glb')];
}

const JOBS = [
  { what: 'area', job: area, small: 1e5, unit: 'm²', memory: STREAMED },
  { what: "inventory's rows", job: rows, small: 2000, unit: 'rows' },
  { what: 'layers', job: layers, small: 6, unit: 'layers' },
  { what: 'rivers', job: rivers, small: 6, unit: 'rivers' },
];

function timeJob(job, size) {
  return inScratchFolder((folder) => {
    const args = job(size, folder);
    const start = performance.now();
    const { peakBytes } = weald('export', ...args);
    return { size, peakBytes, ms: performance.now() - start };
  });
}

export function scaling() {
  return JOBS.flatMap(({ what, job, small: size, unit, memory = IN_PROPORTION }) => {
    const [small, large] = leastOfRounds([size, GROWTH * size], (each) => timeJob(job, each));
    const both = (describe) => `${describe(large)} against ${describe(small)}`;
    return [
      {
        measure: `Ten times the ${what}: time`,
        value: large.ms / small.ms,
        target: IN_PROPORTION,
        detail: both((run) => `${run.ms.toFixed(0)} ms (${run.size.toLocaleString('en')} ${unit})`),
      },
      {
        measure: 'The same: peak memory',
        value: large.peakBytes / small.peakBytes,
        target: memory,
        detail: both((run) => `${(run.peakBytes / 1e6).toFixed(0)} MB`),
      },
    ];
  });
}
