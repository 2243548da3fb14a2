// The studio's link to its engine: the queue of changes, cancelling, and the quality.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inEachWorker, launchChromium, watchPage } from './browser.js';
import { Studio } from './studio.js';
import { scratchFolder, succeed, until, writeJson } from './weald.js';

const TWIG = { weald: 1, kind: 'tree', growth: 'ez-tree-2', height: 5, branch: { levels: 1 } };

/** Runs in each worker. It stands in for long work: after seed 13, no call is ever answered. */
function stallOnUnluckySeed() {
  let isStalled = false;
  globalThis.addEventListener('message', (event) => {
    isStalled ||= event.data.method === 'set' && event.data.values.includes('seed=13');
    if (isStalled) {
      event.stopImmediatePropagation();
    }
  });
}

test('changes are made in order, and a cancelled one leaves the work as it was', async (t) => {
  const folder = scratchFolder();
  succeed('studio', writeJson(folder, 'twig.json', TWIG), '-o', join(folder, 'studio.html'));
  const browser = await launchChromium();
  const viewport = { width: 900, height: 640 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 0.2, reducedMotion: 'reduce' });
  watchPage(t, page);
  t.after(() => browser.close());
  await page.addInitScript(inEachWorker(stallOnUnluckySeed));
  await page.goto(`${pathToFileURL(join(folder, 'studio.html'))}?plain&quality=best`);
  const studio = new Studio(page);
  await studio.idle();
  assert.match(await studio.error(), /quality is "best"/);

  const enter = async (setting, text) => {
    await studio.row(setting).locator('[type=text]').fill(text);
    await page.keyboard.press('Enter');
  };
  const seedAndHeight = async () => {
    const { seed, height } = await studio.settings();
    return [seed, height];
  };
  await enter('seed', '4');
  await enter('height', '6');
  await enter('seed', '5');
  await studio.button('Undo').click();
  assert.deepEqual(await seedAndHeight(), [4, 6]);

  const [stalled] = page.workers();
  await enter('seed', '13');
  await enter('height', '9');
  await page.locator('#busy').getByRole('button', { name: 'Cancel' }).click();
  await studio.idle();
  await until('the worker has ended', () => !page.workers().includes(stalled));
  assert.equal(await studio.row('seed').locator('[type=text]').inputValue(), '4');
  assert.deepEqual(await seedAndHeight(), [4, 6]);
  await studio.type('height', '7');
  assert.deepEqual(await seedAndHeight(), [4, 7]);
});
