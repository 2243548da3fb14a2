// Whatever goes wrong with any kind of output, there is a message and the old file is intact.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertRefused, run, scratchFolder, start, until, WEALD, writeJson } from './weald.js';

const field = writeJson(scratchFolder(), 'field.json', {
  weald: 1,
  terrain: { kind: 'flat', size: 20 },
  grass: { density: 1 },
  layers: { rocks: { prop: 'rock', variants: 1, density: 0.5 } },
});
const SMALL = ['--size', '64x64', '--quality', 'low'];

// The arguments, the name that follows -o, and the files that it stands for.
const OUTPUTS = [
  [['render', field, ...SMALL], 'a.png'],
  [['render', field, ...SMALL, '--frames', '0:2'], '%d.png', ['0.png', '1.png']],
  [['export', field, '--lods'], 'a.glb', ['a.glb', 'a_LOD1.glb', 'a_LOD2.glb', 'a_LOD3.glb']],
  [['export', field], 'a.csv'],
  [['export', field], 'a.zip'],
  [['export', field], 'a.html'],
  [['studio', field], 'studio.html'],
];

function folderWithOldFiles(names) {
  const folder = scratchFolder();
  names.forEach((name) => fs.writeFileSync(join(folder, name), 'old'));
  const assertUntouched = () => {
    assert.deepEqual(fs.readdirSync(folder).sort(), names);
    names.forEach((name) => assert.equal(fs.readFileSync(join(folder, name), 'utf8'), 'old'));
  };
  return { folder, assertUntouched };
}

/** Runs the program under a shell's `ulimit`. */
function runWithin(limit, args) {
  return run('sh', ['-c', `ulimit ${limit} && exec "$0" "$@"`, WEALD, ...args]);
}

/** Root may write anywhere, so it gives that up first. */
function runUnprivileged(args) {
  const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  return run('env', [...asUser, WEALD, ...args]);
}

for (const [args, name, files = [name]] of OUTPUTS) {
  test(`no room for ${name} leaves what was there`, () => {
    const { folder, assertUntouched } = folderWithOldFiles(files);
    const result = runWithin('-f 1', [...args, '-o', join(folder, name)]);
    assertRefused(result, 1, new RegExp(`cannot write .*${files[0]}: File too large`));
    assertUntouched();
  });

  test(`a folder that may not be written keeps its ${name}`, (t) => {
    const { folder, assertUntouched } = folderWithOldFiles(files);
    fs.chmodSync(folder, 0o555);
    t.after(() => fs.chmodSync(folder, 0o755));
    const result = runUnprivileged([...args, '-o', join(folder, name)]);
    assertRefused(result, 1, new RegExp(`cannot write .*${files[0]}: Permission denied`));
    assertUntouched();
  });
}

test('a read-only file is not replaced', () => {
  const { folder, assertUntouched } = folderWithOldFiles(['a.csv']);
  fs.chmodSync(join(folder, 'a.csv'), 0o444);
  const result = runUnprivileged(['export', field, '-o', join(folder, 'a.csv')]);
  assertRefused(result, 1, /a\.csv: Permission denied/);
  assertUntouched();
});

test('no room for standard output is a message, and no signal', () => {
  const file = join(scratchFolder(), 'shown.json');
  const result = run('sh', ['-c', 'ulimit -f 1 && exec "$0" show meadow > "$1"', WEALD, file]);
  assertRefused(result, 1, /standard output: File too large/);
});

for (const [signal, message] of [
  ['SIGINT', /interrupted/],
  ['SIGTERM', /interrupted/],
  ['SIGABRT', /crashed/],
]) {
  test(`${signal} leaves the old files of every level`, async (t) => {
    const files = ['a.glb', 'a_LOD1.glb', 'a_LOD2.glb', 'a_LOD3.glb'];
    const { folder, assertUntouched } = folderWithOldFiles(files);
    const slow = ['export', field, '--set=terrain.size=2000', '--set=layers=null', '--lods'];
    const { child, ended } = start(t, [...slow, '-o', join(folder, 'a.glb')]);
    await until('the drafts appear', () => fs.readdirSync(folder).length === 2 * files.length);
    child.kill(signal);
    const result = await ended;
    assert.equal(result.signal, signal);
    assert.match(result.stderr, message);
    assertUntouched();
  });
}

test('running out of memory leaves the old file', () => {
  const { folder, assertUntouched } = folderWithOldFiles(['a.zip']);
  const large = ['export', field, '--set=terrain.size=2000', '--set=layers=null', '--threads=1'];
  const result = runWithin('-d 100000', [...large, '-o', join(folder, 'a.zip')]);
  assertRefused(result, 1, /out of memory/);
  assertUntouched();
});

test('a picture does not replace the mask that it shows, through a link to its folder', () => {
  const folder = scratchFolder();
  const mask = PNG.sync.write(new PNG({ width: 4, height: 4 }));
  fs.writeFileSync(join(folder, '0.png'), mask);
  fs.symlinkSync(folder, join(folder, 'here'));
  const film = ['render', field, ...SMALL, `--set=grass.mask=${folder}/0.png`, '--frames=0:1'];
  assertRefused(run(WEALD, [...film, '-o', join(folder, 'here/%d.png')]), 1, /one of the inputs/);
  assert.deepEqual(fs.readFileSync(join(folder, '0.png')), mask);
});

test('a file past the limit is refused by its size, without the memory to hold it', () => {
  const path = writeJson(scratchFolder(), 'vast.json', {});
  fs.truncateSync(path, 256_000_001);
  assertRefused(runWithin('-d 50000', ['show', path]), 1, /vast\.json is larger .* 256 MB/);
});

test('without the GL libraries, render says what to install and export still works', () => {
  const folder = scratchFolder();
  ['libEGL.so.1', 'libGLESv2.so.2'].forEach((name) => fs.writeFileSync(join(folder, name), ''));
  const broken = { LD_LIBRARY_PATH: folder };
  const result = run(WEALD, ['render', field, '-o', join(folder, 'a.png')], broken);
  assertRefused(result, 1, /libEGL.*apt install libegl1/);
  assert.equal(run(WEALD, ['export', field, '-o', join(folder, 'a.glb')], broken).status, 0);
});
