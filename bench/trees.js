// Grows and meshes EZ-Tree's stock presets with EZ-Tree, with Weald, and with Weald's WebAssembly.
//   node bench/trees.js WEALD GROW_MODULE
// Exits with 1 if Weald is less far ahead than it promises to be.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

// Each tree's time is the least of this many medians, since other work only ever adds to a time.
const ROUNDS = 3;
const EZ_TREE_RUNS = 9;
const WASM_RUNS = 201;
const LEAST_RATIOS = { native: 25, wasm: 12 };

const median = (times) => [...times].sort((a, b) => a - b)[times.length >> 1];

async function importEzTree() {
  // It starts to load its pictures as it is imported. Growth does not need them.
  globalThis.document = { createElementNS: () => new EventTarget() };
  return import('@dgreenheck/ez-tree');
}

// EZ-Tree's runs are long enough to be interrupted on a busy machine, which the clock would count.
// CPU time would count the garbage collector's other threads. The lesser of the two is the fairer.
function timeUninterrupted(work) {
  const usage = process.cpuUsage();
  const start = performance.now();
  work();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  return Math.min(elapsed, (user + system) / 1000);
}

function timeEzTree({ Tree }, preset) {
  const tree = new Tree();
  tree.loadFromJson(preset);
  return median(
    Array.from({ length: EZ_TREE_RUNS }, () => timeUninterrupted(() => tree.generate())),
  );
}

function timeNative(program, preset) {
  const folder = mkdtempSync(join(tmpdir(), 'weald-bench-'));
  try {
    const file = join(folder, 'tree.json');
    writeFileSync(file, JSON.stringify(preset));
    return JSON.parse(execFileSync(program, ['bench', file, '--json'], { stdio: 'pipe' })).growMs;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function timeWasm(wasm, preset) {
  const address = wasm._malloc(WASM_RUNS * Float64Array.BYTES_PER_ELEMENT);
  const text = JSON.stringify(preset);
  wasm.ccall('bench_growths', null, ['string', 'number', 'number'], [text, WASM_RUNS, address]);
  const time = median(new Float64Array(wasm.HEAPF64.buffer, address, WASM_RUNS));
  wasm._free(address);
  return time;
}

/** For each preset, each timer's milliseconds. The first round also warms up the compilers. */
function timeAll(presets, timers) {
  const results = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, preset] of Object.entries(presets)) {
      results[name] ??= {};
      for (const [engine, timer] of Object.entries(timers)) {
        results[name][engine] = Math.min(results[name][engine] ?? Infinity, timer(preset));
      }
    }
  }
  return results;
}

function printRow(name, cells) {
  console.log(name.padEnd(16) + cells.map((cell) => cell.padStart(12)).join(''));
}

function printTimes(name, { ezTree, native, wasm }) {
  const times = [ezTree, native, wasm].map((time) => time.toFixed(3));
  printRow(name, [...times, (ezTree / native).toFixed(1), (ezTree / wasm).toFixed(1)]);
}

const [program, growModule] = process.argv.slice(2);
const wasm = await (await import(pathToFileURL(growModule))).default();
const ezTree = await importEzTree();
const timers = {
  ezTree: (preset) => timeEzTree(ezTree, preset),
  native: (preset) => timeNative(program, preset),
  wasm: (preset) => timeWasm(wasm, preset),
};
const results = timeAll(ezTree.TreePreset, timers);

const totals = { ezTree: 0, native: 0, wasm: 0 };
printRow('Preset', ['EZ-Tree ms', 'native ms', 'wasm ms', 'native x', 'wasm x']);
for (const [name, times] of Object.entries(results)) {
  printTimes(name, times);
  for (const engine of Object.keys(totals)) {
    totals[engine] += times[engine];
  }
}
printTimes(`All ${Object.keys(results).length}`, totals);

for (const [engine, least] of Object.entries(LEAST_RATIOS)) {
  if (totals.ezTree < least * totals[engine]) {
    console.error(`The ${engine} build is less than ${least} times as fast as EZ-Tree.`);
    process.exitCode = 1;
  }
}
