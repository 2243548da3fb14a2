// Makes a small survey, and the pictures of it in docs/survey.md.
//   node scripts/survey-pictures.js build/weald docs/pictures
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const [weald, pictures] = process.argv.slice(2).map((path) => resolve(path));
const folder = mkdtempSync(join(tmpdir(), 'weald-survey-'));
const [WEST, SOUTH, CELLS, CELL] = [412000, 287000, 101, 2];
const range = (count) => [...Array(count).keys()];
const chance = (i) => Math.abs(Math.sin(i * 12.9898) * 43758.5453) % 1;

const heightAt = (x, y) =>
  140 + 22 * Math.exp(-((x - 30) ** 2 + (y - 25) ** 2) / 900) + 2 * Math.sin(x / 9 + y / 14);
const rows = range(CELLS).map((y) =>
  range(CELLS)
    .map((x) => heightAt(x, y).toFixed(2))
    .join(' '),
);
const header = `ncols ${CELLS}\nnrows ${CELLS}\nxllcenter ${WEST}\nyllcenter ${SOUTH}\ncellsize ${CELL}`;
writeFileSync(join(folder, 'site.asc'), [header, ...rows].join('\n'));

const avenue = range(24).map((i) => [
  'beech',
  125 + 14 * (i % 2),
  20 + 6 * (i - (i % 2)),
  9 + 5 * chance(i),
]);
const wood = range(130).map((i) => [
  i % 3 ? 'PISY' : 'BEPE',
  12 + 85 * chance(i + 100),
  85 + 100 * chance(i + 300),
  4 + 18 * chance(i + 500),
]);
const trees = [...avenue, ...wood].map(([code, x, y, height]) =>
  [code, (WEST + x).toFixed(1), (SOUTH + y).toFixed(1), height.toFixed(1)].join(),
);
writeFileSync(join(folder, 'trees.csv'), ['Species,Easting,Northing,Height', ...trees].join('\n'));

const site = {
  weald: 1,
  terrain: { heightmap: 'site.asc' },
  inventory: { file: 'trees.csv', species: { PISY: 'pine', BEPE: 'birch' } },
  views: { avenue: { subject: 'ground', eye: [32, 1.7, 92], target: [30, 5, 20] } },
};
writeFileSync(join(folder, 'site.json'), JSON.stringify(site));

for (const view of ['start', 'avenue']) {
  const still = join(folder, `${view}.png`);
  execFileSync(weald, [
    'render',
    join(folder, 'site.json'),
    '--view',
    view,
    '--size',
    '640x360',
    '-o',
    still,
  ]);
  execFileSync('convert', [
    still,
    '-strip',
    '-quality',
    '85',
    join(pictures, `survey-${view}.jpg`),
  ]);
}
rmSync(folder, { recursive: true });
