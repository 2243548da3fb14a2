// The rows against release 0.1.0, which is built from this repository's history and timed in the
// same run. Both sides get the scenes that 0.1.0 stores, so that they do the same work.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

import { atLeast } from './table.js';
import { BUILD, inScratchFolder, leastOfRounds, run, WEALD } from './tools.js';

const COMMIT = '690099c';
const CHECKOUT = join(BUILD, 'release');
const RELEASE = join(CHECKOUT, 'build/weald');
const ISLAND = resolve(
  process.env.ISLAND ?? join(BUILD, '../../shared/cases/commissions/island.json'),
);

function buildRelease() {
  if (!existsSync(RELEASE)) {
    mkdirSync(CHECKOUT, { recursive: true });
    const archive = run('git', ['archive', COMMIT], { encoding: 'buffer', maxBuffer: Infinity });
    run('tar', ['-x', '-C', CHECKOUT], { input: archive });
    run('make', ['-C', CHECKOUT]);
  }
}

/** The path of a built-in as the release shows it. */
function stored(name) {
  const path = join(CHECKOUT, `stored-${name}.json`);
  writeFileSync(path, run(RELEASE, ['show', name]));
  return path;
}

function compare(measure, timeOf, target) {
  const [theirs, ours] = leastOfRounds([RELEASE, WEALD], timeOf);
  const detail = `${ours.ms.toFixed(0)} ms against ${theirs.ms.toFixed(0)} ms`;
  return { measure, value: theirs.ms / ours.ms, target, detail, renderer: ours.renderer };
}

export function frames() {
  buildRelease();
  return ['meadow', 'wilds'].map((name) => {
    const scene = stored(name);
    const timeOf = (program) => {
      const { frameMs, renderer } = JSON.parse(run(program, ['bench', scene, '--json']));
      return { ms: frameMs.median, renderer };
    };
    const measure = `The stored \`${name}\`, \`medium\`: a frame, against 0.1.0`;
    return compare(measure, timeOf, atLeast(1, 2, 'x'));
  });
}

/** User and system time together, over all threads. */
function processorTime(program, args) {
  const script = 'TIMEFORMAT="%U %S"; { time "$@" >/dev/null 2>&3; } 3>&2 2>&1';
  const env = { ...process.env, LC_ALL: 'C' };
  const [user, system] = run('bash', ['-c', script, 'bash', program, ...args], { env }).split(' ');
  return { ms: 1000 * (Number(user) + Number(system)) };
}

function exportRow(what, file, ...args) {
  const timeOf = (program) =>
    inScratchFolder((folder) =>
      processorTime(program, ['export', ...args, '-o', join(folder, file)]),
    );
  return compare(`${what}: processor time, against 0.1.0`, timeOf, atLeast(2, 5, 'x'));
}

export function jobs() {
  buildRelease();
  const wilds = stored('wilds');
  return [
    existsSync(ISLAND)
      ? exportRow("A 1 km island's GLB", 'island.glb', ISLAND)
      : { leftOut: `The island's row is left out: there is no ${ISLAND}.` },
    exportRow('A kit of 512 m of the stored `wilds`', 'kit.zip', wilds, '--region=0,0,512,512'),
    exportRow('A CSV of 1 km² of it', 'plants.csv', wilds, '--region=0,0,1000,1000'),
    exportRow(
      'The stored oak with 4096-pixel textures',
      'oak.glb',
      stored('oak'),
      '--texture-size=4096',
    ),
  ];
}
