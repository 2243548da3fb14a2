// Holds the program to the right answers for the files in $CASES.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder, succeed, weald } from '../tests/e2e/weald.js';

const { CASES } = process.env;
const scratch = scratchFolder();

// What each message must say, besides the file's name.
const REFUSALS = {
  'billions-of-twigs.json': [/children/, /limit|at most/],
  'cut-short.json': [/\.json:\d+/],
  'decimal-comma.json': [/leaves\.size/],
  'empty.json': [/is empty/],
  'extends-itself.json': [/\.json.* "?extends\b/],
  'from-the-future.json': [/\b99\b/],
  'misspelt-key.json': [/sped/, /speed/],
  'not-a-tree.json': [/neither a Weald file.* nor an EZ-Tree file/],
  'trailing-comma.json': [/\.json:\d+/],
  'utf-16.json': [/UTF-16/, /UTF-8/],
  'zero-sections.json': [/branch\.sections/],
};

/** The binary chunk of the tree's GLB, and its materials. Names may follow the file's. */
function exportTree(name) {
  const output = join(scratch, 'tree.glb');
  succeed('export', join(CASES, 'typed', name), '-o', output);
  const glb = readFileSync(output);
  const jsonEnd = 20 + glb.readUInt32LE(12);
  const { materials } = JSON.parse(glb.toString('utf8', 20, jsonEnd));
  return { materials, binary: glb.subarray(jsonEnd) };
}

const clean = exportTree('clean.json');
for (const name of readdirSync(join(CASES, 'typed'))) {
  test(`typed/${name} is the same tree as clean.json`, () => {
    const tree = exportTree(name);
    assert.deepEqual(tree.materials, clean.materials);
    assert.ok(tree.binary.equals(clean.binary), 'the geometry or the images differ');
  });
}

for (const [name, causes] of Object.entries(REFUSALS)) {
  test(`refused/${name} is refused with its name and the cause`, () => {
    const output = join(scratch, 'refused.glb');
    const { status, stdout, stderr } = weald('export', join(CASES, 'refused', name), '-o', output);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.ok(!existsSync(output));
    assert.ok(stderr.includes(name), stderr);
    for (const cause of causes) {
      assert.match(stderr, cause);
    }
  });
}
