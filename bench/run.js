// Prints the table of docs/performance.md, from what `make bench` has built.
//   node bench/run.js [ROW...]
// Exits with 1 if a figure is short of its bar.
import { availableParallelism, cpus, loadavg } from 'node:os';

import { meadow, wilds } from './browser.js';
import { cpu, gpu, place, threads } from './native.js';
import { frames, jobs } from './release.js';
import { scaling } from './scaling.js';
import { edits } from './studio.js';
import { formatTable, isShort } from './table.js';
import { trees } from './trees.js';

const BENCHMARKS = {
  meadow,
  wilds,
  stored: frames,
  trees,
  jobs,
  edits,
  scaling,
  cpu,
  threads,
  place,
  gpu,
};

const known = Object.keys(BENCHMARKS);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no row called "${unknown}"; expected ${known.join(', ')}.`);
  process.exit(2);
}

const [load] = loadavg();
const rows = new Set(); // so that a reason for leaving out two rows is given once
for (const name of names) {
  console.error(`Timing ${name}...`);
  for (const row of await BENCHMARKS[name]()) {
    rows.add(row);
  }
}
console.log(`\n${formatTable([...rows])}`);
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores; load ${load.toFixed(1)} at the start.`,
);
process.exitCode = [...rows].some(isShort) ? 1 : 0;
