// `weald export -o X.html`, as a file. page.test.js opens one.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import {
  assertRefused,
  LAWN,
  report,
  run,
  scratchFolder,
  succeed,
  WEALD,
  weald,
  writeJson,
} from './weald.js';

test('the meadow is at most 400 KB gzipped', (t) => {
  const output = join(scratchFolder(), 'meadow.html');
  const { bytes } = report('export', 'meadow', '-o', output);
  const page = readFileSync(output);
  const size = gzipSync(page).length;
  t.diagnostic(`${size} bytes gzipped`);
  assert.equal(bytes, page.length);
  assert.ok(size <= 400_000, `it is ${size} bytes`);
});

test('it holds every setting and image, and no path', () => {
  const folder = scratchFolder();
  const mask = join(folder, 'secret-paths.png');
  writeFileSync(mask, PNG.sync.write(new PNG({ width: 4, height: 4 })));
  const scene = writeJson(folder, 'secret-scene.json', { ...LAWN, grass: { mask } });
  const output = join(folder, 'page.html');
  succeed('export', scene, '--set=wind.speed=9', '-o', output);

  const page = readFileSync(output, 'utf8');
  const [, source] = /id="source"[^>]*>([^<]*)<\/script>/.exec(page);
  assert.deepEqual(JSON.parse(source), JSON.parse(succeed('show', scene, '--set=wind.speed=9')));
  assert.ok(source.includes(readFileSync(mask).toString('base64')));
  assert.ok(!page.includes(folder) && !page.includes('secret-'));
});

test("a scene's title is the page's, as text", () => {
  const folder = scratchFolder();
  const titleOf = (changes) => {
    const output = join(folder, 'page.html');
    succeed('export', writeJson(folder, 'lawn.json', { ...LAWN, ...changes }), '-o', output);
    return /<title>([^<]*)<\/title>/.exec(readFileSync(output, 'utf8'))[1];
  };
  assert.equal(titleOf({}), 'Weald');
  assert.equal(titleOf({ title: 'Æsc & </title> 100%' }), 'Æsc &#38; &#60;/title&#62; 100%');
});

test('a description and a poster go in the head, as text, and the poster only once', () => {
  const folder = scratchFolder();
  const poster = PNG.sync.write(new PNG({ width: 3, height: 2 }));
  const output = join(folder, 'page.html');
  const description = `A "lawn" <b>${'x'.repeat(200)}`;
  const posterUrl = 'https://example.com/a.jpg?b&c';
  const settings = { ...LAWN, title: 'Lawn', description, poster: 'poster.png', posterUrl };
  const scene = writeJson(folder, 'lawn.json', settings);
  writeFileSync(join(folder, 'poster.png'), poster);
  succeed('export', scene, '-o', output);
  const page = readFileSync(output, 'utf8');
  const meta = (name) => new RegExp(`<meta \\w+="${name}" content="([^"<]*)">`).exec(page)[1];
  const escaped = `A &#34;lawn&#34; &#60;b&#62;${'x'.repeat(200)}`;
  assert.deepEqual(['description', 'og:description', 'og:title', 'og:image'].map(meta), [
    escaped,
    escaped,
    'Lawn',
    'https://example.com/a.jpg?b&#38;c',
  ]);
  const [, base64] = /<body>\n<img id="poster" alt="" src="data:image\/png;base64,([^"]*)">/.exec(
    page,
  );
  assert.equal(PNG.sync.read(Buffer.from(base64, 'base64')).width, 3);
  assert.equal(page.split(base64).length, 2);
  assertRefused(weald('show', scene, `--set=description=${'x'.repeat(501)}`), 1, /up to 500 bytes/);
});

test('its quality is left to the device unless one is given', () => {
  const folder = scratchFolder();
  const qualityOf = (...options) => {
    const output = join(folder, 'page.html');
    succeed('export', writeJson(folder, 'lawn.json', LAWN), ...options, '-o', output);
    return /id="source"( data-quality="(\w+)")?>/.exec(readFileSync(output, 'utf8'))[2];
  };
  assert.deepEqual([qualityOf(), qualityOf('--quality=medium')], [undefined, 'medium']);
});

test('without the web build it says what to do, and writes nothing', () => {
  const folder = scratchFolder();
  const [alone, output] = [join(folder, 'weald'), join(folder, 'oak.html')];
  copyFileSync(WEALD, alone);
  assertRefused(run(alone, ['export', 'oak', '-o', output]), 1, /run "make web"/);
  assert.ok(!existsSync(output));
});

test('options for other formats are refused', () => {
  const folder = scratchFolder();
  assertRefused(weald('export', 'oak', '--lods', '-o', join(folder, 'a.html')), 2, /to a page/);
});
