// The page, the element and the studio's main job in Firefox and WebKitGTK, opened from disk.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { TINY } from '../e2e/browser.js';
import { BUILD, distance, report, scratchFolder, succeed, until, writeJson } from '../e2e/weald.js';
import { DRIVERS, Tab } from './drivers.js';

const ENTER = '\uE007'; // as WebDriver names the key
const TWIG = { growth: 'ez-tree-2', height: 5, branch: { levels: 1 } };
const SCENE = { ...TINY, layers: { twig: { tree: TWIG, at: [[-4, -8]] } } };

const folder = scratchFolder();
const scene = writeJson(folder, 'scene.json', SCENE);
const urlOf = (name) => pathToFileURL(join(folder, name)).href;

function nativeGlb(source, ...options) {
  succeed('export', source, ...options, '-o', join(folder, 'native.glb'));
  return readFileSync(join(folder, 'native.glb'));
}

/** `blob` is an expression. */
async function bytesOf(tab, blob) {
  const read = 'async (blob) => [...new Uint8Array(await blob.arrayBuffer())]';
  return Buffer.from(await tab.evaluate(`Promise.resolve(${blob}).then(${read})`));
}

/** Whether the top of the screen's middle is bright, as the sky is and the page behind it is not. */
async function showsSky(tab) {
  const { data, width } = PNG.sync.read(await tab.screenshot());
  return data[4 * (4 * width + (width >> 1)) + 2] > 100;
}

const CHECKS = {
  'the page draws the same world, and is walked': async (t, tab) => {
    succeed('export', scene, '--quality=low', '-o', join(folder, 'page.html'));
    await tab.visit(urlOf('page.html'));
    await tab.waitFor("document.querySelector('.hint, .error')");
    assert.match(await tab.evaluate("document.querySelector('p').textContent"), /WASD/);
    const isOnPage = await tab.evaluate("typeof viewer.player() === 'string'");
    t.diagnostic(isOnPage ? "the engine is on the page's thread" : 'the engine is in a worker');
    const { fingerprint } = report('bench', scene, '--size=16x9');
    assert.equal(await tab.evaluate('viewer.fingerprint()'), fingerprint);
    await until('the picture is on the screen', () => showsSky(tab));

    const player = async () => (await tab.evaluate('viewer.report()')).player;
    const first = await player();
    await tab.key('keyDown', 's');
    await until('she moves', async () => distance(await player(), first) > 0.05);
    await tab.key('keyUp', 's');
  },

  'the element is clicked, changed and exported': async (_, tab) => {
    copyFileSync(join(BUILD, 'web/weald-forest.js'), join(folder, 'weald-forest.js'));
    writeFileSync(
      join(folder, 'element.html'),
      `<!doctype html><script src="weald-forest.js"></script>
      <weald-forest id="forest" quality="low" style="width: 240px">
        <script type="application/json">${JSON.stringify(SCENE)}</script>
      </weald-forest>
      <script>
        forest.paused = true;
        forest.addEventListener('worldclick', ({ detail }) => (window.clicked = detail));
      </script>`,
    );
    await tab.visit(urlOf('element.html'));
    await tab.evaluate('forest.ready');
    await tab.click('#forest', 0.3, 0.9);
    await tab.waitFor('window.clicked');
    const [clicked, picked] = await tab.evaluate('[clicked.point, forest.pick(clicked)]');
    assert.deepEqual(picked, clicked);
    await tab.evaluate('forest.set({ seed: 3 })');
    const glb = await bytesOf(tab, "forest.export('glb', { only: 'twig' })");
    assert.ok(glb.equals(nativeGlb(scene, '--seed=3', '--only=twig')));
  },

  'the studio opens a tree, changes it and exports it': async (_, tab) => {
    const tree = writeJson(folder, 'twig.json', { weald: 1, kind: 'tree', ...TWIG });
    succeed('studio', tree, '-o', join(folder, 'studio.html'));
    await tab.visit(`${urlOf('studio.html')}?quality=low&plain`);
    const idle = () => tab.waitFor("document.querySelector('body[data-kind] #busy[hidden]')");
    await idle();
    await tab.click('.weald-pause');

    const field = '[data-setting="height"] [type=text]';
    await tab.click(field);
    await tab.evaluate(`document.querySelector('${field}').select()`);
    await tab.type(`7${ENTER}`);
    await idle();

    // WebDriver has no say in downloads, so the file is taken from the link that would start one.
    await tab.run(`
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => createObjectURL((window.lastBlob = blob));
      HTMLAnchorElement.prototype.click = () => (window.saved = lastBlob);
    `);
    await tab.click('#export');
    await tab.click('#start-export');
    await tab.waitFor('window.saved');
    assert.ok((await bytesOf(tab, 'saved')).equals(nativeGlb(tree, '--set=height=7')));

    await tab.run("window.saved = null; document.getElementById('lods').checked = true");
    await tab.click('#export');
    await tab.click('#start-export');
    await tab.waitFor('window.saved');
    assert.ok((await bytesOf(tab, 'saved')).includes('twig_LOD2.glb'), 'the levels come in a ZIP');
  },
};

for (const [browser, start] of Object.entries(DRIVERS)) {
  test(browser, async (t) => {
    const driver = await start();
    t.after(() => driver.close());
    for (const [name, check] of Object.entries(CHECKS)) {
      await t.test(name, (inner) => check(inner, new Tab(driver)));
    }
  });
}
