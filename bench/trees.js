// Grows and meshes EZ-Tree's stock presets with EZ-Tree, with Weald, and with Weald's WebAssembly.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { atLeast } from './table.js';
import { BUILD, inScratchFolder, median, timeUninterrupted, weald } from './tools.js';

// Each tree's time is the least of this many medians, since other work only ever adds to a time.
const ROUNDS = 3;
const EZ_TREE_RUNS = 9;
const WASM_RUNS = 201;

async function importEzTree() {
  // It starts to load its pictures as it is imported. Growth does not need them.
  globalThis.document = { createElementNS: () => new EventTarget() };
  return import('@dgreenheck/ez-tree');
}

function timeEzTree({ Tree }, preset) {
  const tree = new Tree();
  tree.loadFromJson(preset);
  return median(
    Array.from({ length: EZ_TREE_RUNS }, () => timeUninterrupted(() => tree.generate())),
  );
}

function timeNative(preset) {
  return inScratchFolder((folder) => {
    const file = join(folder, 'tree.json');
    writeFileSync(file, JSON.stringify(preset));
    return weald('bench', file).growMs;
  });
}

function timeWasm(wasm, preset) {
  const address = wasm._malloc(WASM_RUNS * Float64Array.BYTES_PER_ELEMENT);
  const text = JSON.stringify(preset);
  wasm.ccall('bench_growths', null, ['string', 'number', 'number'], [text, WASM_RUNS, address]);
  const time = median(new Float64Array(wasm.HEAPF64.buffer, address, WASM_RUNS));
  wasm._free(address);
  return time;
}

/** Each timer's milliseconds for all the presets. The first round also warms up the compilers. */
function timeAll(presets, timers) {
  const least = timers.map(() => presets.map(() => Infinity));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [p, preset] of presets.entries()) {
      for (const [t, timer] of timers.entries()) {
        least[t][p] = Math.min(least[t][p], timer(preset));
      }
    }
  }
  return least.map((times) => times.reduce((sum, time) => sum + time));
}

export async function trees() {
  const wasm = await (await import(pathToFileURL(join(BUILD, 'wasm/grow.mjs')))).default();
  const ezTree = await importEzTree();
  const [theirs, native, inWasm] = timeAll(Object.values(ezTree.TreePreset), [
    (preset) => timeEzTree(ezTree, preset),
    timeNative,
    (preset) => timeWasm(wasm, preset),
  ]);
  const row = (where, ours, target) => ({
    measure: `Growing EZ-Tree's sixteen presets ${where}, against EZ-Tree`,
    value: theirs / ours,
    target,
    detail: `${ours.toFixed(1)} ms against ${theirs.toFixed(0)} ms`,
  });
  return [
    row('natively', native, atLeast(50, 100, 'x')),
    row('in WebAssembly', inWasm, atLeast(12, 40, 'x')),
  ];
}
