// Weald as it is installed and packed, for tests that use it away from the checkout.
import assert from 'node:assert/strict';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, run, scratchFolder } from './weald.js';

export const CHECKOUT = join(BUILD, '..');
export const VERSION = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'))).version;
export const TARBALL = join(BUILD, `package/weald-forest-${VERSION}.tgz`);

/** Runs a script that must succeed in `folder`, and gives its standard output. */
export function shell(folder, script, env = {}) {
  const { status, stdout, stderr } = run('bash', ['-ec', `cd "$0"\n${script}`, folder], env);
  assert.equal(status, 0, `${script}\n${stdout}${stderr}`);
  return stdout;
}

/** Runs `make install`, moves the prefix elsewhere, and gives its new path. */
export function installAndMove() {
  const stage = scratchFolder();
  // Other tests are using the built files, so make must not write them again.
  const asBuilt = '--assume-old=all --assume-old=web --assume-old=manual';
  shell(CHECKOUT, `make ${asBuilt} install DESTDIR="$STAGE" PREFIX=/opt/weald`, { STAGE: stage });
  const prefix = join(stage, 'moved');
  renameSync(join(stage, 'opt/weald'), prefix);
  return prefix;
}

/** The fenced blocks of a page of the manual, each with the paragraph before it. */
export function blocksOf(page, language) {
  const text = readFileSync(join(CHECKOUT, page), 'utf8');
  const block = /(?<lead>(?:^.+\n)*)\n^```(?<kind>\w*)\n(?<code>[^]*?)^```$/gm;
  const blocks = [...text.matchAll(block)].map(({ groups }) => groups);
  return blocks.filter(({ kind }) => kind === language);
}
