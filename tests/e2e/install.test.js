// `make install` and the .deb. library.test.js links the library, and element.test.js has npm.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertValid, readGlb } from './glb.js';
import { installAndMove, shell, VERSION } from './installed.js';
import { BUILD, LAWN, scratchFolder, succeed, writeJson } from './weald.js';

const prefix = installAndMove();
const COMMANDS = succeed('--help').match(/(?<=^ {2})[a-z]+/gm);
const optionsOf = (command) => succeed(command, '--help').match(/(?<=^.{6})--[a-z-]+/gm);

function assertFindsWebFiles(program) {
  const folder = scratchFolder();
  shell(folder, '"$WEALD" export oak -o page.html && "$WEALD" studio -o studio.html', {
    WEALD: program,
  });
  for (const name of ['page.html', 'studio.html']) {
    const built = readFileSync(join(BUILD, 'web', name), 'utf8');
    const script = built.slice(built.indexOf('<script')); // a page's head is the scene's own
    assert.ok(readFileSync(join(folder, name), 'utf8').includes(script), name);
  }
}

test('the installed program finds its browser files after the prefix is moved', () => {
  assertFindsWebFiles(join(prefix, 'bin/weald'));
});

test('the man page is sound, and has every command and option', () => {
  const text = shell(prefix, 'groff -man -ww -Tascii -P-cbou share/man/man1/weald.1 2>&1');
  assert.doesNotMatch(text, /warning|undefined|@/);
  for (const command of COMMANDS) {
    const [, taken] = text.match(new RegExp(`weald ${command}\\b[^]*?Takes ([^.]*)`));
    assert.deepEqual(taken.split(/,\s+/), optionsOf(command));
    for (const option of optionsOf(command)) {
      assert.match(text, new RegExp(`^ +(-\\w, )?${option}\\b`, 'm'));
    }
  }
});

test('bash completes commands, options, their values, built-ins and files', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'me and you.json'), '');
  const script = `. "$SCRIPT"; read -ra COMP_WORDS <<< "$LINE"; COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
    _weald weald "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"; printf '%s\n' "\${COMPREPLY[@]}"`;
  const SCRIPT = join(prefix, 'share/bash-completion/completions/weald');
  const complete = (LINE) => shell(folder, `set +e; ${script}`, { SCRIPT, LINE }).match(/.+/g);
  assert.deepEqual(complete('weald s'), ['studio', 'show']);
  assert.deepEqual(complete('weald walk me'), ['meadow', 'me and you.json']);
  assert.deepEqual(complete('weald render oak -o me'), ['me and you.json']);
  assert.deepEqual(complete('weald export oak --target un'), ['unity', 'unreal']);
  assert.deepEqual(complete('weald render oak --quality = h'), ['high']);
  assert.equal(complete('weald list me'), null);
  for (const command of COMMANDS) {
    assert.deepEqual(complete(`weald ${command} --`), optionsOf(command));
  }
});

test('the .deb names what it needs, and its program draws and exports', async () => {
  const folder = scratchFolder();
  const architecture = shell(folder, 'dpkg --print-architecture').trim();
  const DEB = join(BUILD, `package/weald_${VERSION}_${architecture}.deb`);
  const needs = shell(folder, 'dpkg-deb --field "$DEB" Depends', { DEB });
  for (const name of ['libc6', 'libegl1', 'libgles2', 'libgl1-mesa-dri', 'libsdl2', 'libassimp']) {
    assert.ok(needs.includes(name), `${name} is not in ${needs}`);
  }

  // Unpacked, and not installed, so that a test never changes the system.
  writeJson(folder, 'lawn.json', LAWN);
  shell(
    folder,
    `dpkg-deb --extract "$DEB" root
    root/usr/bin/weald render lawn.json --quality low --size 32x24 -o lawn.png
    root/usr/bin/weald export oak -o oak.glb`,
    { DEB },
  );
  const { width, data } = PNG.sync.read(readFileSync(join(folder, 'lawn.png')));
  const [, green, blue] = data.subarray(-4);
  assert.ok(width === 32 && green > blue, 'there is grass in the last corner');
  await assertValid(readGlb(join(folder, 'oak.glb')));
  assertFindsWebFiles(join(folder, 'root/usr/bin/weald'));
});
