// The rows that need only the command line.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

import { atLeast, atMost } from './table.js';
import { BUILD, inScratchFolder, leastOfRounds, run, weald } from './tools.js';

const SCENES = ['meadow', 'wilds', 'grove', 'downs', 'beechwood', 'taiga', 'island'];
const SOFTWARE_DRIVER = /llvmpipe|softpipe|swrast|swiftshader|software|basic render/i;

export function cpu() {
  return ['meadow', 'wilds'].map((scene) => {
    const { cpuMs, renderer } = weald('bench', scene);
    return {
      measure: `\`${scene}\`: Weald's own CPU time in a steady frame`,
      value: cpuMs,
      target: atMost(1, 0.3, ' ms'),
      detail: '`medium`, 1280x720',
      renderer,
    };
  });
}

function buildWilds(threads) {
  // The picture is small only so that the rest of the command is quick.
  const { buildMs } = weald('bench', 'wilds', '--size', '320x180', '--threads', threads);
  return { ms: buildMs.world + buildMs.tiles };
}

export function threads() {
  if (availableParallelism() < 2) {
    return [{ leftOut: 'The row on threads is left out: this machine has one core.' }];
  }
  const [one, two] = leastOfRounds([1, 2], buildWilds);
  return [
    {
      measure: 'Building `wilds` on two threads, against one',
      value: one.ms / two.ms,
      target: atLeast(1.6, 1.9, 'x'),
      detail: `${two.ms.toFixed(0)} ms against ${one.ms.toFixed(0)} ms`,
    },
  ];
}

export function place() {
  const lines = run(join(BUILD, 'place')).trim().split('\n');
  const [slowest] = lines.map((line) => JSON.parse(line)).sort((a, b) => b.seconds - a.seconds);
  return [
    {
      measure: 'Placing a million trees on one thread',
      value: slowest.seconds,
      target: atMost(2, null, ' s'),
      detail: `the slowest of ${lines.length} grounds: ${slowest.name}`,
    },
  ];
}

function findRenderer() {
  return inScratchFolder(
    (folder) => weald('render', 'birch', '--size', '16x16', '-o', join(folder, 'a.png')).renderer,
  );
}

export function gpu() {
  const renderer = findRenderer();
  if (SOFTWARE_DRIVER.test(renderer)) {
    return [{ leftOut: `There is no GPU figure: ${renderer} is a software driver.` }];
  }
  return SCENES.map((scene) => {
    const { frameMs } = weald('bench', scene, '--quality', 'high', '--size', '1920x1080');
    return {
      measure: `\`${scene}\`, \`high\`, 1920x1080: a frame on the GPU`,
      value: frameMs.median,
      target: atMost(6, 2.5, ' ms'),
      detail: `${frameMs.p99.toFixed(1)} ms at the 99th percentile`,
      renderer,
    };
  });
}
