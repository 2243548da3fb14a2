// <weald-forest> in Chromium, with real input.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { inEachWorker, launchChromium, recordRequests, serve, TINY, watchPage } from './browser.js';
import { assertNear, HEAD, plainPng, site } from './element.js';
import { CHECKOUT, shell, TARBALL } from './installed.js';
import { scratchFolder, succeed, until, writeJson } from './weald.js';

const INLINE = `<weald-forest quality="low"><script type="application/json">${JSON.stringify(TINY)}</script></weald-forest>`;
const ON_THE_GROUND = { x: 30, y: 105 };

let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

/** Runs in the page before its own scripts. */
function spy() {
  window.heard = [];
  for (const type of ['ready', 'error', 'worldclick']) {
    const hear = ({ detail, message }) => window.heard.push({ type, detail, message });
    document.addEventListener(type, hear, true);
  }
  window.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    const all = Object.values((made.instance ?? made).exports);
    window.memories.push(new WeakRef(all.find((each) => each instanceof WebAssembly.Memory)));
    return made;
  };
}

/** Runs in each worker before the engine. */
function spyOnWebGl() {
  self.draws = 0;
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...values) {
    self.draws++;
    self.context = this;
    drawArrays.apply(this, values);
  };
}

async function openPage(t, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 200, height: 260 }, ...options });
  watchPage(t, page);
  await page.addInitScript(spy);
  await page.addInitScript(inEachWorker(spyOnWebGl));
  const requests = recordRequests(page);
  await page.goto(url);
  return { page, requests };
}

/** Whether anything is drawn over a few of the display's frames, once a few more have passed. */
async function isDrawing(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) {
      await new Promise(requestAnimationFrame);
    }
  });
  return page.workers()[0].evaluate(async () => {
    const counts = [];
    for (let frame = 0; frame < 6; frame++) {
      await new Promise(requestAnimationFrame);
      counts.push(self.draws);
    }
    return counts[5] > counts[3];
  });
}

const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((each) => each.type === wanted), type);

async function exported(page, ...args) {
  const bytes = await page.evaluate(async (values) => {
    const blob = await window.forest.export(...values);
    return [...new Uint8Array(await blob.arrayBuffer())];
  }, args);
  return Buffer.from(bytes);
}

const settingsOf = async (page) => JSON.parse(await exported(page, 'json'));
const pictureOf = async (page) => PNG.sync.read(await exported(page, 'png'));
const setPaused = (page, paused) => page.evaluate((to) => (window.forest.paused = to), paused);

/** These share one page, in this order. It is paused between them. */
const CHECKS = {
  'it fetches the files that the scene names, and nothing else': ({ requests, root }) => {
    const names = [
      'index.html',
      'poster.png',
      'weald-forest.js',
      'scenes/lawn.json',
      'base.json',
      'scenes/my%20mask.png',
    ];
    assert.deepEqual(requests.slice().sort(), names.map((name) => root + name).sort());
  },

  'the pixel ratio is at most 1.75': async ({ page }) => {
    const { width, height } = await pictureOf(page);
    assert.deepEqual([width, height], [280, 210]);
  },

  'it pauses by its button, off screen and in a hidden tab': async ({ page }) => {
    assert.equal(await isDrawing(page), false);
    await page.getByRole('button', { name: 'Play' }).click();
    assert.equal(await isDrawing(page), true);
    for (const [scrolled, drawing] of [
      [108, false],
      [96, true],
      [0, true],
    ]) {
      await page.evaluate((y) => scrollTo(0, y), scrolled);
      assert.equal(await isDrawing(page), drawing, `scrolled by ${scrolled}`);
    }
    // A browser with no window never hides a tab, so the page is only told that it has.
    for (const hidden of [true, false]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
      assert.equal(await isDrawing(page), !hidden);
    }
    await page.getByRole('button', { name: 'Pause' }).click();
    assert.equal(await isDrawing(page), false);
  },

  'the wheel and the keys scroll the page until it has the focus': async ({ page }) => {
    const eye = () => page.evaluate(() => window.forest.getCamera().eye[2]);
    const first = await eye();
    await page.mouse.click(180, 200);
    await page.mouse.move(80, 80);
    for (const scroll of [() => page.mouse.wheel(0, 20), () => page.keyboard.press('ArrowDown')]) {
      await scroll();
      await page.waitForFunction(() => scrollY >= 20);
      await isDrawing(page);
      await page.evaluate(() => scrollTo(0, 0));
    }
    assert.equal(await eye(), first);

    await page.mouse.click(ON_THE_GROUND.x, ON_THE_GROUND.y);
    await page.keyboard.press('ArrowDown');
    await page.mouse.wheel(0, 200);
    await until('it zooms', async () => (await eye()) !== first);
    assert.equal(await page.evaluate(() => scrollY), 0);
  },

  'a click gives the ground under it, and a drag is no click': async ({ page }) => {
    await page.evaluate(() => (window.heard.length = 0));
    await page.mouse.down();
    await page.mouse.move(ON_THE_GROUND.x + 20, ON_THE_GROUND.y);
    await page.mouse.up();
    await isDrawing(page);
    await page.mouse.click(ON_THE_GROUND.x, ON_THE_GROUND.y);
    await until('the click is heard', async () => (await heard(page, 'worldclick')).length > 0);
    const [{ detail }, ...others] = await heard(page, 'worldclick');
    const { x, y } = await page.evaluate((point) => window.forest.project(point), detail.point);
    assertNear(
      [x, y, detail.point[1], others.length],
      [ON_THE_GROUND.x, ON_THE_GROUND.y, 0, 0],
      0.1,
    );
  },

  'a pin follows the camera, and hides behind it': async ({ page }) => {
    await page.evaluate(() => {
      window.forest.pin(document.querySelector('b'), [4, -3]);
      window.forest.setCamera({
        eye: [4, 5, 6],
        target: [4, window.forest.groundHeight(4, -3), -3],
      });
    });
    await isDrawing(page);
    assertNear(await page.evaluate(() => window.forest.getCamera().eye), [4, 5, 6], 0.01);
    const { x, y, width, height } = await page.locator('b').boundingBox();
    assertNear([x + width / 2, y + height], [80, 60], 1);
    await page.evaluate(() => window.forest.setCamera({ target: [4, 3, 20] }));
    await page.locator('b').waitFor({ state: 'hidden' });
    await assert.rejects(
      page.evaluate(() => window.forest.setCamera({ fov: 900 })),
      /fov is 900/,
    );
  },

  "it exports the program's bytes": async ({ page, folder }) => {
    const scene = join(folder, 'scenes/lawn.json');
    assert.equal(String(await exported(page, 'json')), succeed('show', scene));
    for (const [format, only] of [
      ['csv', 'grass'],
      ['glb', 'ground'],
    ]) {
      const output = join(folder, `native.${format}`);
      succeed('export', scene, '--region=0,0,4,4', '--only', only, '-o', output);
      const bytes = await exported(page, format, { region: [0, 0, 4, 4], only });
      assert.ok(bytes.equals(readFileSync(output)), format);
    }
  },

  'settings change live, all or none': async ({ page }) => {
    const set = (settings) => page.evaluate((each) => window.forest.set(each), settings);
    const first = await pictureOf(page);
    await set({ 'wind.speed': 7, 'grass.tipColor': '#ff0000', 'sun.elevation': 4 });
    assert.ok(!(await pictureOf(page)).data.equals(first.data));
    await assert.rejects(set({ 'wind.speed': 1, 'wind.sped': 2 }), /sped.*speed/);
    await assert.rejects(set({ 'grass.mask': 'gone.png' }), /gone.png.*404/);
    assert.equal((await settingsOf(page)).wind.speed, 7);
  },

  'it survives a lost context': async ({ page }) => {
    const first = await pictureOf(page);
    const [worker] = page.workers();
    await worker.evaluate(() => {
      self.loser = self.context.getExtension('WEBGL_lose_context');
      self.loser.loseContext();
    });
    await page.getByText('taken the graphics away').waitFor();
    await worker.evaluate(() => self.loser.restoreContext());
    await page.getByRole('status').waitFor({ state: 'hidden' });
    const { data } = await pictureOf(page);
    const total = data.reduce((sum, level, i) => sum + Math.abs(level - first.data[i]), 0);
    assert.ok(total / data.length < 2, 'it is the same picture');
  },

  'a bad scene fires an error, and shows it as text': async ({ page, folder, requests, root }) => {
    writeJson(folder, 'bad.json', { ...TINY, '<i>': 1 });
    writeJson(folder, 'bad.jsn', { ...TINY, '<i>': 1 });
    // The same server as the page's, under a name that makes it another site.
    const elsewhere = root.replace('http://127.0.0.1', '//localhost');
    writeJson(folder, 'far.json', { ...TINY, grass: { mask: `${elsewhere}poster.png` } });
    const cases = [
      ['src="bad.json"', /bad.json:\d+.*<i>/],
      ['src="gone.json"', /gone.json.*404/],
      ['src="nope.jsn"', /^cannot read nope\.jsn:.*404/],
      ['src="bad.jsn"', /^bad\.jsn:\d+.*<i>/],
      ['quality="best"', /quality is "best"/],
      ['src="far.json"', /own site/],
      ['scene="medow"', /nearest is meadow/],
    ];
    for (const [attribute, expected] of cases) {
      const [message, shown] = await page.evaluate(async (text) => {
        document.body.insertAdjacentHTML('beforeend', `<weald-forest ${text}></weald-forest>`);
        const other = document.body.lastElementChild;
        const event = await new Promise((resolve) => other.addEventListener('error', resolve));
        const status = other.shadowRoot.querySelector('[role=status]').textContent;
        other.remove();
        return [event.message, status];
      }, attribute);
      assert.match(message, expected);
      assert.equal(shown, message);
    }
    assert.ok(requests.every((url) => url.startsWith(root)));
  },

  'two work at once, and removing one frees it': async ({ page }) => {
    await page.evaluate(async (html) => {
      document.body.insertAdjacentHTML('beforeend', html);
      await document.body.lastElementChild.ready;
      await document.body.lastElementChild.set({ 'wind.speed': 2 });
    }, INLINE);
    assert.equal((await settingsOf(page)).wind.speed, 7);

    const devtools = await page.context().newCDPSession(page);
    await page.evaluate(() => (window.kept = document.body.lastElementChild).remove());
    await until('its worker has ended', () => page.workers().length === 1);
    await until('its memory is freed', async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      return page.evaluate(() => !window.memories.at(-1).deref());
    });
    await setPaused(page, false);
    assert.equal(await isDrawing(page), true);
  },
};

test('what was set outlasts a new view, in whatever order it was set', async (t) => {
  const folder = site({
    'index.html': `${HEAD}<script type="module" src="weald-forest.js"></script>${INLINE}`,
  });
  const { page } = await openPage(t, `${await serve(t, folder)}index.html`, {
    reducedMotion: 'reduce',
  });
  const [earlier, later] = await page.evaluate(async () => {
    await customElements.whenDefined('weald-forest');
    const forest = document.querySelector('weald-forest');
    const top = { eye: [0, 9, 1], target: [0, 0, 0] };
    const changes = [
      ['views.top', top],
      ['views.top', null],
      ['views.top', top],
      ['tours.round.keys.0.time', 0],
      ['tours.round.keys.1.time', 5],
      ['tours.round.keys.0.time', 1],
      ['stream.swing', [1, 1]],
      ['stream.swing.0', 2],
      ['stream.swing', [3, 3]],
    ];
    for (const [path, value] of changes) {
      await forest.set({ [path]: value });
    }
    const shown = async () => (await forest.export('json')).text();
    const first = await shown();
    forest.setAttribute('view', 'top');
    return [first, await shown()];
  });
  assert.equal(later, earlier);
});

test('on a static host, under a sub-path', async (t) => {
  const folder = site({
    'index.html': `${HEAD}<script type="module" src="weald-forest.js"></script><b>Here</b>
      <style>body > b { display: none }</style>
      <weald-forest id="forest" src="scenes/lawn.json" poster="poster.png" quality="low"></weald-forest>`,
    'poster.png': plainPng(200),
    'base.json': JSON.stringify(TINY),
    'scenes/my mask.png': plainPng(255),
    'scenes/lawn.json':
      '{ "weald": 1, "extends": "../base.json", "grass": { "mask": "my mask.png" } }',
  });
  const root = await serve(t, folder);
  const options = { deviceScaleFactor: 3, reducedMotion: 'reduce' };
  const { page, requests } = await openPage(t, `${root}index.html`, options);
  await page.evaluate(() => window.forest.ready);
  assert.equal((await heard(page, 'ready')).length, 1);
  for (const [name, check] of Object.entries(CHECKS)) {
    await t.test(name, () => check({ page, requests, root, folder }));
  }
});

test('from disk, in an iframe, where a finger scrolls the page until it has tapped', async (t) => {
  const folder = site({
    'inner.html': `${HEAD}<script src="weald-forest.js"></script>${INLINE}`,
    'outer.html': `${HEAD}<iframe src="inner.html" style="border: 0"></iframe>`,
  });
  const url = pathToFileURL(join(folder, 'outer.html')).href;
  const { page } = await openPage(t, url, { hasTouch: true });
  const frame = page.frames()[1];
  await frame.evaluate(() => document.querySelector('weald-forest').ready);
  const touchAction = () =>
    frame.locator('canvas').evaluate((canvas) => getComputedStyle(canvas).touchAction);
  assert.equal(await touchAction(), 'pan-y');
  await page.touchscreen.tap(ON_THE_GROUND.x, ON_THE_GROUND.y);
  await until('the tap is heard', async () => (await heard(frame, 'worldclick')).length === 1);
  await until('it has the focus', async () => (await touchAction()) === 'none');
});

test('the npm tarball, in a fresh Vite project, with its types', async (t) => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'index.html'),
    `${HEAD}<script type="module" src="main.ts"></script>${INLINE}`,
  );
  writeFileSync(
    join(folder, 'main.ts'),
    `import 'weald-forest';
    import type { WealdForest } from 'weald-forest';
    const forest: WealdForest = document.querySelector('weald-forest')!;
    forest.addEventListener('worldclick', ({ detail }) => detail.point?.[1].toFixed());
    forest.addEventListener('ready', () => (document.title = 'fov ' + forest.getCamera().fov));`,
  );
  writeJson(folder, 'package.json', { private: true, type: 'module' });
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    moduleResolution: 'bundler',
    skipDefaultLibCheck: true,
  };
  writeJson(folder, 'tsconfig.json', { compilerOptions });
  // The tools are the checkout's, so that nothing is downloaded.
  shell(
    folder,
    `npm install --offline --no-audit --cache npm-cache "$TARBALL"
    "$TOOLS/tsc" && "$TOOLS/vite" build --base=./`,
    { TARBALL, TOOLS: join(CHECKOUT, 'node_modules/.bin') },
  );
  const installed = readdirSync(join(folder, 'node_modules/weald-forest'));
  assert.ok(installed.includes('README.md') && installed.includes('LICENSE'));
  const { page } = await openPage(t, `${await serve(t, join(folder, 'dist'))}index.html`);
  await page.waitForFunction(() => /^fov \d/.test(document.title));
  assert.ok(page.workers().length > 0, 'the bundler has left the worker whole');
});
