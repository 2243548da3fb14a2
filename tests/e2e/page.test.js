// bench.html in Chromium, opened from disk, with real input.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { launchChromium, watchPage } from './browser.js';
import { BUILD, distance, report, scratchFolder, succeed, until } from './weald.js';

const VIEWPORT = { width: 160, height: 120 };
const ON_THE_GROUND = { x: 30, y: 105 };

// The meadow with little to draw, since there may be no GPU.
const SPARSE = [
  ['quality', 'low'],
  ['set', 'grass.density=1'],
  ['set', 'camera.distance=30'],
];

describe('the page', () => {
  let browser;

  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  async function openPage(t, query, prepare = () => {}) {
    const page = await browser.newPage({
      viewport: VIEWPORT,
      hasTouch: true,
      reducedMotion: 'reduce',
    });
    watchPage(t, page);
    await page.addInitScript(prepare);
    await page.goto(
      `${pathToFileURL(join(BUILD, 'web/bench.html'))}?${new URLSearchParams(query)}`,
    );
    return page;
  }

  /** The hint, or the error that came instead. */
  const messageOf = (page) => page.locator('#message.hint, #message.error').textContent();

  async function openWalk(t) {
    const page = await openPage(t, SPARSE);
    assert.match(await messageOf(page), /Click the ground/);
    const now = () => page.evaluate(() => window.viewer.report());
    const untilTrue = (what, holds) => until(what, async () => holds(await now()));
    return { page, now, untilTrue };
  }

  test('a drag moves the eye and not her; the wheel zooms; a click moves her', async (t) => {
    const { page, now, untilTrue } = await openWalk(t);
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
  });

  test('a pinch zooms and does not move her; a tap does', async (t) => {
    const { page, now, untilTrue } = await openWalk(t);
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
  });

  test('the drone is flown by touch, by keys and by a gamepad', async (t) => {
    const { page, now, untilTrue } = await openWalk(t);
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
  });

  test('a held key moves her', async (t) => {
    const { page, now, untilTrue } = await openWalk(t);
    const first = await now();
    await page.keyboard.down('ArrowDown');
    await untilTrue('she moves', ({ player }) => distance(player, first.player) > 0.1);
  });

  test('with `bench` it draws when asked, and grows the world that the program does', async (t) => {
    const page = await openPage(t, { scene: 'meadow', quality: 'low', set: 'seed=5', bench: '' });
    const seen = await page.evaluate(async () => {
      await window.bench.ready;
      window.bench.frame(2.5);
      const gl = document.querySelector('canvas').getContext('webgl2');
      const pixel = new Uint8Array(4);
      gl.readPixels(80, 119, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return {
        ...window.viewer.report(),
        fingerprint: window.viewer.fingerprint(),
        size: { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight },
        lit: pixel[1] > 0,
      };
    });
    assert.deepEqual([seen.seconds, seen.size, seen.lit], [2.5, VIEWPORT, true]);

    const bench = ['bench', 'meadow', '--seed=5', '--size=160x120', '--quality=low', '--time=2.5'];
    for (const threads of ['1', '2']) {
      const { fingerprint, drawn } = report(...bench, '--threads', threads);
      assert.deepEqual([seen.fingerprint, seen.drawn.trees], [fingerprint, drawn.trees]);
    }
  });

  for (const scene of ['meadow', 'wilds']) {
    test(`the page's ${scene} is the program's picture`, async (t) => {
      const set = 'camera.distance=400';
      const page = await openPage(t, { scene, set, bench: '' });
      const url = await page.evaluate(async () => {
        await window.bench.ready;
        window.bench.frame(3);
        return document.querySelector('canvas').toDataURL();
      });
      const inPage = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data;
      const output = join(scratchFolder(), 'native.png');
      succeed('render', scene, '--set', set, '--time=3', '--size=160x120', '-o', output);
      const native = PNG.sync.read(readFileSync(output)).data;

      // Drivers place samples and filter a little differently, so single pixels may differ.
      const total = native.reduce((sum, level, i) => sum + Math.abs(level - inPage[i]), 0);
      const mean = total / (VIEWPORT.width * VIEWPORT.height * 3);
      t.diagnostic(`mean difference ${mean.toFixed(2)} of 255`);
      assert.ok(mean < 6, `channels differ by ${mean} of 255 on average`);
    });
  }

  test('a bad query shows the reason, as text', async (t) => {
    assert.match(await messageOf(await openPage(t, { set: 'wind.sped=3' })), /sped.*speed/);
    assert.match(await messageOf(await openPage(t, { quality: '<b>top</b>' })), /"<b>top<\/b>"/);
  });

  test('without WebGL 2 it says so', async (t) => {
    const page = await openPage(t, {}, () => (HTMLCanvasElement.prototype.getContext = () => null));
    assert.match(await messageOf(page), /needs WebGL 2/);
  });
});
