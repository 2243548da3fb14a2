// Tours in Chromium: on an exported page, in the element, and through the studio.
import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium, TINY, VIEWPORT, watchPage } from './browser.js';
import { Studio } from './studio.js';
import { BUILD, scratchFolder, succeed, until, writeJson } from './weald.js';

const NAME = 'a "b" <c>';
const KEYS = [
  { eye: [1, 9, 3], target: [0, 0, -9], set: { 'sun.hour': 9 } },
  { time: 2, eye: [9, 9, 3], set: { 'sun.hour': 15 } },
];
const SCENE = { ...TINY, tours: { [NAME]: { showPlayer: false, keys: KEYS } } };
const folder = scratchFolder();
const scene = writeJson(folder, 'scene.json', SCENE);

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function visit(t, name, options = { viewport: VIEWPORT }) {
  const page = await browser.newPage(options);
  watchPage(t, page);
  await page.goto(`${pathToFileURL(join(folder, name))}?quality=low&plain`);
  return page;
}

test('an exported page plays its tour, until a drag takes the camera', async (t) => {
  succeed('export', scene, '--tour', NAME, '-o', join(folder, 'page.html'));
  const page = await visit(t, 'page.html');
  await page.waitForFunction('window.viewer');
  const eye = async () => (await page.evaluate('viewer.report()')).eye;
  await until('it is under way', async () => (await eye()).x > 1.1);
  assert.equal((await eye()).y, 9);
  assert.equal(await page.evaluate('viewer.player()'), 'none');
  await page.mouse.move(30, 105);
  await page.mouse.down();
  await page.mouse.move(60, 105);
  await page.mouse.up();
  await until('she is back', async () => (await page.evaluate('viewer.player()')) === 'walker');
});

test('the element plays the tour that it names', async (t) => {
  copyFileSync(join(BUILD, 'web', 'weald-forest.js'), join(folder, 'weald-forest.js'));
  const json = JSON.stringify(SCENE).replaceAll('<', '\\u003c');
  writeFileSync(
    join(folder, 'element.html'),
    `<!doctype html><script src="weald-forest.js"></script>
    <weald-forest quality="low" tour='${NAME}'><script type="application/json">${json}</script></weald-forest>`,
  );
  const page = await visit(t, 'element.html');
  const forest = "document.querySelector('weald-forest')";
  await page.evaluate(`${forest}.ready`);
  assert.equal(await page.evaluate(`${forest}.getCamera().eye[1]`), 9);
});

test('the studio keeps a tour whole through an edit', async (t) => {
  succeed('studio', scene, '-o', join(folder, 'studio.html'));
  const viewport = { width: 900, height: 640 };
  const options = { viewport, deviceScaleFactor: 0.2, reducedMotion: 'reduce' };
  const studio = new Studio(await visit(t, 'studio.html', options));
  await studio.idle();
  await studio.type('seed', '7');
  const saved = await studio.settings();
  assert.equal(saved.seed, 7);
  assert.deepEqual(saved.tours, JSON.parse(succeed('show', scene)).tours);
});
