// What the benchmarks share: the built programs, and scratch folders.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BUILD = fileURLToPath(new URL('../build', import.meta.url));
export const WEALD = join(BUILD, 'weald');

const ROUNDS = 3;

/** What a program prints. If it fails, the error holds its complaint. */
export function run(program, args = [], options = {}) {
  return execFileSync(program, args.map(String), { stdio: 'pipe', encoding: 'utf8', ...options });
}

/** The report of one command. */
export function weald(...args) {
  return JSON.parse(run(WEALD, [...args, '--json']));
}

export function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'weald-bench-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The quickest that `measure` gives for each of the cases, which take turns. The least counts, since
 * other work only ever adds to a time.
 */
export function leastOfRounds(cases, measure) {
  const rounds = Array.from({ length: ROUNDS }, () => cases.map((each) => measure(each)));
  return cases.map((_, i) => rounds.map((round) => round[i]).sort((a, b) => a.ms - b.ms)[0]);
}

export function median(values) {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

/**
 * The milliseconds that `work` takes. On a busy machine the clock counts interruptions, and
 * processor time counts the threads that collect garbage and compile. The lesser is the fairer.
 */
export function timeUninterrupted(work) {
  const usage = process.cpuUsage();
  const start = performance.now();
  work();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  return Math.min(elapsed, (user + system) / 1000);
}
