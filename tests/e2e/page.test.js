// bench.html and an exported page in Chromium, opened from disk, with real input.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import {
  inEachWorker,
  lackWebGl,
  launchChromium,
  recordRequests,
  TINY,
  VIEWPORT,
  watchPage,
} from './browser.js';
import { recordPipelines } from './pipelines.js';
import { BUILD, distance, report, scratchFolder, succeed, until, writeJson } from './weald.js';

const ON_THE_GROUND = { x: 30, y: 105 };

// The meadow with less to draw, since there may be no GPU.
const THINNED = ['seed=5', 'grass.density=20', 'camera.distance=80'];

const MARKUP = '</script><!--<b>';

/** Each starts from time 0 on the same page, in this order. */
const WALKS = {
  'a held key sets it going, and moves her': async ({ page, now, untilTrue }) => {
    const first = await now();
    await page.keyboard.down('ArrowDown');
    await untilTrue('she moves', ({ player }) => distance(player, first.player) > 0.1);
    await page.keyboard.up('ArrowDown');
  },

  'a drag moves the eye and not her; the wheel zooms; a click moves her': async ({
    page,
    now,
    untilTrue,
  }) => {
    const first = await now();
    const { x, y } = ON_THE_GROUND;

    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 20, y);
    await page.mouse.up();
    const { seconds } = await now();
    await untilTrue('she would have set off', (state) => state.seconds > seconds + 0.4);
    const dragged = await now();
    assert.deepEqual(dragged.player, first.player);
    assert.ok(distance(dragged.eye, first.eye) > 1);

    await page.mouse.wheel(0, -300);
    const far = distance(dragged.eye, first.player);
    await untilTrue('the eye nears', ({ eye }) => distance(eye, first.player) < 0.9 * far);

    await page.mouse.click(x, y);
    await untilTrue('she moves', ({ player }) => distance(player, first.player) > 0.1);
  },

  'a pinch zooms and does not move her; a tap does': async ({ page, now, untilTrue }) => {
    const first = await now();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: ON_THE_GROUND.y, id })),
      });

    await touch('touchStart', 60, 100);
    await touch('touchMove', 20, 140);
    await touch('touchEnd');
    const far = distance(first.eye, first.player);
    await untilTrue('the eye nears', ({ eye }) => distance(eye, first.player) < 0.7 * far);
    assert.deepEqual((await now()).player, first.player);

    await page.touchscreen.tap(ON_THE_GROUND.x, ON_THE_GROUND.y);
    await untilTrue('she moves', ({ player }) => distance(player, first.player) > 0.1);
  },

  'the drone is flown by touch, by keys and by a gamepad': async ({ page, now, untilTrue }) => {
    await page.setViewportSize({ width: 300, height: 220 }); // room for the sticks
    const first = await now();
    await page.getByRole('button', { name: 'Fly' }).tap();
    await untilTrue('it lifts off', ({ player }) => player.y > first.player.y + 1);

    const { x, y, width } = await page.locator('.weald-left-stick').boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x: x + width / 2, y: y + 8 }]);
    await untilTrue('it sets off', ({ player }) => Math.abs(player.z - first.player.z) > 0.6);
    await touch('touchEnd', []);

    const low = (await now()).player.y;
    await page.locator('canvas').focus();
    await page.keyboard.down('KeyE');
    await untilTrue('it climbs', ({ player }) => player.y > low + 1);
    await page.keyboard.up('KeyE');

    // No browser can plug one in for a test, so this one only stands in, with its top button down.
    await page.evaluate(() => {
      const buttons = [0, 0, 0, 1].map((value) => ({ value }));
      window.navigator.getGamepads = () => [null, { mapping: 'standard', axes: [], buttons }];
    });
    await page.getByRole('button', { name: 'Fly' }).waitFor();
  },
};

/** Between two PNGs of the viewport's size, in levels of a colour channel. */
function meanDifference(...files) {
  const [a, b] = files.map((file) => PNG.sync.read(file).data);
  const total = a.reduce((sum, level, i) => sum + Math.abs(level - b[i]), 0);
  return total / (VIEWPORT.width * VIEWPORT.height * 3);
}

describe('the page', () => {
  let browser;

  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  async function openFile(t, url, prepare = () => {}, hasTouch = true) {
    const page = await browser.newPage({
      viewport: VIEWPORT,
      hasTouch,
      reducedMotion: 'reduce',
    });
    watchPage(t, page);
    await page.addInitScript(prepare);
    const requests = recordRequests(page);
    t.after(() => assert.deepEqual(requests, [url]));
    await page.goto(url);
    return page;
  }

  const openPage = (t, query, prepare) =>
    openFile(
      t,
      `${pathToFileURL(join(BUILD, 'web/bench.html'))}?${new URLSearchParams(query)}`,
      prepare,
    );

  /** The hint, or the error that came instead. */
  const messageOf = (page) => page.locator('.hint, .error').textContent();

  test('an exported page is walked', async (t) => {
    const folder = scratchFolder();
    const output = join(folder, 'walk.html');
    const scene = { ...TINY, views: { [MARKUP]: { eye: [0, 9, 9] } } };
    succeed('export', writeJson(folder, 'tiny.json', scene), '--quality=low', '-o', output);
    const page = await openFile(t, pathToFileURL(output).href);
    assert.match(await messageOf(page), /the ground/);
    assert.match(await page.locator('canvas').getAttribute('aria-label'), /walk through/);
    assert.ok(MARKUP in JSON.parse(await page.evaluate(() => window.viewer.show())).views);

    const now = () => page.evaluate(() => window.viewer.report());
    const untilTrue = (what, holds) => until(what, async () => holds(await now()));
    assert.equal((await now()).seconds, 0, 'with reduced motion, it waits');
    for (const [name, check] of Object.entries(WALKS)) {
      await page.evaluate(() => window.viewer.seek(0));
      await t.test(name, () => check({ page, now, untilTrue }));
    }
  });

  for (const name of ['hazel', 'fern']) {
    test(`a page of the ${name} alone grows it on its stage, with no built-in`, async (t) => {
      const output = join(scratchFolder(), 'alone.html');
      const thinned = ['--set=grass.density=5', '--set=camera.distance=30', '--quality=low'];
      succeed('export', name, ...thinned, '-o', output);
      const page = await openFile(t, pathToFileURL(output).href);
      assert.match(await messageOf(page), /^Drag to look around/);
      assert.doesNotMatch(await page.locator('canvas').getAttribute('aria-label'), /walk/);
      const fingerprint = await page.evaluate(() => window.viewer.fingerprint());
      const source = join(scratchFolder(), 'staged.json');
      writeFileSync(source, await page.locator('#source').textContent());
      assert.equal(JSON.parse(readFileSync(source, 'utf8')).grass.density, 5);
      assert.equal(fingerprint, report('bench', source, '--size=16x9').fingerprint);
    });
  }

  test('a page reads its height grid, mask, model and tree list, with no decoder', async (t) => {
    const folder = scratchFolder();
    const files = {
      'ground.asc': 'ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 20\n1 2\n3 5\n',
      'mask.png': PNG.sync.write(new PNG({ width: 2, height: 2 })),
      'board.obj': 'v -1 0 0\nv 1 0 0\nv 1 2 0\nf 1 2 3\n',
      'trees.csv': 'x,y,species,height\n15,25,hazel,2\n',
    };
    Object.entries(files).forEach(([name, bytes]) => writeFileSync(join(folder, name), bytes));
    const scene = writeJson(folder, 'own.json', {
      ...TINY,
      terrain: { heightmap: 'ground.asc' },
      grass: { density: 0.5, mask: 'mask.png' },
      layers: { board: { model: 'board.obj', at: [[2, 0]] } },
      inventory: { file: 'trees.csv' },
    });
    succeed('export', scene, '-o', join(folder, 'own.html'));
    const page = await openFile(t, pathToFileURL(join(folder, 'own.html')).href);
    assert.match(await messageOf(page), /the ground/);
    const fingerprint = await page.evaluate(() => window.viewer.fingerprint());
    assert.equal(fingerprint, report('bench', scene, '--size=16x9').fingerprint);
  });

  test("with `bench` it draws when asked, and has the program's world and picture", async (t) => {
    const query = [['bench', ''], ['quality', 'low'], ...THINNED.map((each) => ['set', each])];
    const page = await openPage(t, query);
    const seen = await page.evaluate(async () => {
      await window.bench.ready;
      window.bench.frame(2.5);
      const url = document.querySelector('canvas').toDataURL();
      return { ...window.viewer.report(), fingerprint: window.viewer.fingerprint(), url };
    });
    const args = [
      'meadow',
      ...THINNED.map((each) => `--set=${each}`),
      '--size=160x120',
      '--quality=low',
      '--time=2.5',
    ];
    const { fingerprint, drawn } = report('bench', ...args, '--threads=2');
    assert.deepEqual(
      [seen.seconds, seen.fingerprint, seen.drawn.trees],
      [2.5, fingerprint, drawn.trees],
    );

    const output = join(scratchFolder(), 'native.png');
    succeed('render', ...args, '-o', output);
    const mean = meanDifference(
      readFileSync(output),
      Buffer.from(seen.url.split(',')[1], 'base64'),
    );
    t.diagnostic(`mean difference ${mean.toFixed(2)} of 255`);
    // Drivers place samples and filter a little differently, so single pixels may differ.
    assert.ok(mean < 6, `channels differ by ${mean} of 255 on average`);
  });

  test('the first frame draws only as was rehearsed, so nothing is compiled twice', async (t) => {
    const query = [['bench', ''], ...THINNED.map((each) => ['set', each])];
    const page = await openPage(t, query, recordPipelines);
    const seen = await page.evaluate(async () => {
      await window.bench.ready;
      const rehearsed = window.pipelines.size;
      window.bench.frame(0);
      const states = [...window.pipelines.values()].map((set) => [...set]);
      return { rehearsed, states, largestUpload: window.largestUpload };
    });
    assert.ok(seen.rehearsed > 25);
    assert.equal(seen.states.length, seen.rehearsed + 1, "only the picture's program is new");
    assert.deepEqual(
      seen.states.filter((states) => states.length > 1),
      [],
    );
    assert.ok(seen.largestUpload < 8e6, 'an empty buffer was filled with all of memory');
  });

  test('a bad query shows the reason, as text', async (t) => {
    assert.match(await messageOf(await openPage(t, { set: 'wind.sped=3' })), /sped.*speed/);
    assert.match(await messageOf(await openPage(t, { quality: '<b>top</b>' })), /"<b>top<\/b>"/);
  });

  test('a software renderer gets low quality, unless the address names another', async (t) => {
    const output = join(scratchFolder(), 'page.html');
    succeed('export', writeJson(scratchFolder(), 'tiny.json', TINY), '-o', output);
    for (const [query, quality] of [
      ['', 'low'],
      ['?quality=Medium', 'medium'],
    ]) {
      const page = await openFile(t, pathToFileURL(output).href + query, undefined, false);
      await messageOf(page);
      assert.equal(await page.evaluate(() => window.viewer.quality()), quality);
    }
  });

  test('without WebGL 2 it says so, over its poster', async (t) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'poster.png'), PNG.sync.write(new PNG({ width: 3, height: 2 })));
    const scene = writeJson(folder, 'tiny.json', { ...TINY, poster: 'poster.png' });
    succeed('export', scene, '-o', join(folder, 'page.html'));
    const url = pathToFileURL(join(folder, 'page.html')).href;
    const page = await openFile(t, url, inEachWorker(lackWebGl, { onPage: true }));
    assert.deepEqual(await page.locator('#poster').boundingBox(), { x: 0, y: 0, ...VIEWPORT });
    assert.equal(await page.locator('#poster').evaluate((image) => image.naturalWidth), 3);
    assert.match(await messageOf(page), /needs WebGL 2/);
  });
});
