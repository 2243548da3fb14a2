// The C library, as another project gets it: installed, or by FetchContent.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { blocksOf, CHECKOUT, installAndMove, shell, VERSION } from './installed.js';
import { LAWN, scratchFolder, succeed, writeJson } from './weald.js';

const PREFIX = installAndMove();
const LIBRARIES = shell(PREFIX, 'ls "$PWD"/lib*/libweald-*.a').trim().replace('\n', ' ');
const EXAMPLES = join(PREFIX, 'share/doc/weald/examples/c');
const ALPHA = 3; // its place in a pixel
const WARNINGS = '-Wall -Wextra -Wpedantic -Werror';

/** Has two of the library's private names, and uses its public ones. */
const RIVAL = `#include <stdio.h>
#include <weald/weald.h>
int error_set = 1, allocate = 2;
int main(void) {
    weald_error error;
    weald_source *source = weald_source_open("medow", NULL, &error);
    return printf("%s %s\\n", WEALD_VERSION, source ? "" : error.message) < 0;
}`;

function assertTreeReport(text) {
  const [finest, , coarsest] = text.match(/\d+(?= triangles)/g).map(Number);
  assert.ok(finest > 5400 && finest <= 6000 && coarsest < 900, text);
}

function assertOnlyWealdNames(libraries) {
  const listing = shell(PREFIX, `nm --extern-only --defined-only ${libraries}`);
  const names = listing.match(/(?<=^\w+ \w ).+/gm);
  assert.ok(names.includes('weald_tree_build'));
  assert.deepEqual(
    names.filter((name) => !name.startsWith('weald_')),
    [],
  );
}

test('every name that the libraries export begins with weald_', () => {
  assertOnlyWealdNames(LIBRARIES);
});

test("the libraries have no writable data, but for stb's and each thread's caches", () => {
  const listing = shell(PREFIX, `nm --format=sysv --defined-only ${LIBRARIES}`);
  const ownObjects = listing.split('Symbols from ').filter((object) => !/^stbi/m.test(object));
  // The caches of colours, noise and eroded ground, and the counter that tells grounds apart.
  const withoutCache = (object) =>
    /^\S+\[(color|noise|gullies|drainage)\.c\.o\]/.test(object)
      ? object.replace(/^(memos?|made)\.\d.*/m, '')
      : object;
  assert.ok(ownObjects.some((object) => /\|\.rodata/.test(object)));
  // Tables of pointers are in .data.rel.ro, which is read-only once it is loaded.
  const writable = /^\S+.*\|\.t?(bss|data(?!\.rel\.ro)).*/gm;
  assert.deepEqual(ownObjects.map(withoutCache).join('').match(writable), null);
});

test('pkg-config links the core without GL, from C++ and into a shared library', () => {
  const folder = scratchFolder();
  const env = { PKG_CONFIG_PATH: shell(PREFIX, 'echo "$PWD"/lib*/pkgconfig').trim() };
  writeFileSync(join(folder, 'rival.cpp'), RIVAL);
  const printed = shell(
    folder,
    `clang++ ${WARNINGS} rival.cpp $(pkg-config --cflags --libs weald) -o rival && ./rival
    cc -shared -fPIC ${EXAMPLES}/draw.c $(pkg-config --cflags --libs weald-view egl) -Wl,-z,defs
    pkg-config --modversion weald && pkg-config --libs weald`,
    env,
  );
  const [message, version, flags] = printed.split('\n');
  assert.ok(message.startsWith(VERSION) && message.includes('meadow'), message);
  assert.equal(version, VERSION);
  assert.doesNotMatch(flags, /-lE?GL/);
});

test("find_package builds the examples, which give the program's results", () => {
  const folder = scratchFolder();
  const scene = writeJson(folder, 'lawn.json', LAWN);
  const env = { CMAKE_PREFIX_PATH: PREFIX, CFLAGS: `-std=c11 ${WARNINGS}` };
  shell(folder, `cmake -G Ninja ${EXAMPLES} && ninja`, env);
  assertTreeReport(shell(folder, './tree birch'));

  assert.match(
    shell(folder, './world lawn.json own.glb'),
    /^ground 0.00 m.*\nbirches_0 at 8.0, -12/,
  );
  const [glb, png] = [join(folder, 'lawn.glb'), join(folder, 'lawn.png')];
  succeed('export', scene, '--region=-20,-20,20,20', '--target=godot', '-o', glb);
  assert.ok(readFileSync(join(folder, 'own.glb')).equals(readFileSync(glb)));

  shell(folder, './draw lawn.json > own.ppm');
  succeed('render', scene, '--size=320x180', '-o', png);
  const usual = PNG.sync.read(readFileSync(png)).data.filter((_, i) => i % 4 !== ALPHA);
  const own = readFileSync(join(folder, 'own.ppm')).subarray(-usual.length);
  const difference = own.reduce((sum, level, i) => sum + Math.abs(level - usual[i]), 0);
  assert.ok(difference / usual.length < 3, `they differ by ${difference / usual.length} a level`);
});

/** A git repository of the files as they are now, committed or not. */
function repositoryUrl() {
  const folder = scratchFolder();
  for (const name of ['CMakeLists.txt', 'cmake', 'content', 'include', 'src']) {
    cpSync(join(CHECKOUT, name), join(folder, name), { recursive: true });
  }
  const env = { GIT_CONFIG_GLOBAL: '/dev/null' };
  const commit = 'git -c user.name=test -c user.email= commit -qm Weald';
  shell(folder, `git init -qb main && git add . && ${commit}`, env);
  return pathToFileURL(folder).href;
}

test("the manual's FetchContent builds the core alone, with clang, and keeps its insides in", () => {
  const folder = scratchFolder();
  const [recipe] = blocksOf('docs/c-api.md', 'cmake').filter(({ code }) => /Fetch/.test(code));
  const rival = 'add_executable(rival rival.c)\ntarget_link_libraries(rival weald::core)\n';
  writeFileSync(join(folder, 'CMakeLists.txt'), recipe.code + rival);
  writeFileSync(join(folder, 'rival.c'), RIVAL);
  copyFileSync(join(EXAMPLES, 'tree.c'), join(folder, 'main.c'));
  const configure = `cmake -G Ninja -B build -DWEALD_URL=${repositoryUrl()}`;
  shell(folder, `${configure} && ninja -C build`, { CC: 'clang', CFLAGS: '-ffast-math' });
  assertTreeReport(shell(folder, 'build/game birch'));
  assert.match(shell(folder, 'build/rival'), /meadow/);
  assertOnlyWealdNames(join(folder, 'build/_deps/weald-build/libweald-core.a'));

  const commands = shell(folder, 'ninja -C build -t commands');
  assert.doesNotMatch(commands, /src\/(render|platform|cli)|-lE?GL|SDL|assimp|-Wall/);
  const [own] = commands.match(/.* -c .*main\.c$/m);
  assert.match(own, /weald-src\/include/);
  assert.doesNotMatch(own, /weald-src\/src|-ffp-contract/);
  shell(folder, 'cmake --install build --prefix installed');
  assert.ok(!existsSync(join(folder, 'installed')));
});
