// How <weald-forest> treats the page that it is in, and that page's visitor.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inEachWorker, lackWebGl, launchChromium, serve, TINY, watchPage } from './browser.js';
import { assertNear, HEAD, plainPng, site } from './element.js';
import { distance, until } from './weald.js';

const HILLS = { ...TINY, terrain: { kind: 'hills', size: 60, backdrop: 0 } };
const SCRIPT = '<script src="weald-forest.js"></script>';

function forest(scene, attributes = '') {
  return `<weald-forest id="forest" quality="low" ${attributes}>
    <script type="application/json">${JSON.stringify(scene)}</script>
    <a href="#ford" data-at="0, -5">The ford</a>
  </weald-forest>`;
}

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function visit(t, html, { prepare = () => {}, ...options } = {}) {
  const folder = site({ 'index.html': HEAD + html, 'poster.png': plainPng(200) });
  const viewport = { width: 240, height: 260 };
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce', ...options });
  watchPage(t, page);
  await page.addInitScript(prepare);
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  return page;
}

/** Adds `engineMemories()`, which gives those of the engines that the page's thread still holds. */
function spyOnMemories() {
  const memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    // Only an engine is made from a compiled module, and so comes as a bare instance.
    const all = Object.values(made.exports ?? {});
    const own = all.filter((each) => each instanceof WebAssembly.Memory);
    memories.push(...own.map((memory) => new WeakRef(memory)));
    return made;
  };
  window.engineMemories = () => memories.filter((memory) => memory.deref());
}

/** Notes the slow things that the page's own thread might be asked for. */
function spyOnPageThread() {
  window.slowCalls = [];
  const note = (holder, name) => {
    const original = holder[name];
    holder[name] = function (...values) {
      window.slowCalls.push(name);
      return original.apply(this, values);
    };
  };
  note(WebAssembly, 'compile');
  note(HTMLCanvasElement.prototype, 'getContext');
  note(OffscreenCanvas.prototype, 'getContext');
}

const cameraOf = (page) => page.evaluate(() => window.forest.getCamera());
const groundOf = ({ eye }) => ({ x: eye[0], z: eye[2] });

async function untilCameraMoves(page, action) {
  const first = await cameraOf(page);
  await action();
  await until('the camera moves', async () => {
    return distance(groundOf(await cameraOf(page)), groundOf(first)) > 0.05;
  });
}

async function drag(page) {
  await page.mouse.move(40, 100);
  await page.mouse.down();
  await page.mouse.move(70, 100);
  await page.mouse.up();
}

/** These share one page, in this order. It is paused between them. */
const CHECKS = {
  '`paused` that was set before it was defined counts, and goes on working': async (page) => {
    await page.getByRole('button', { name: 'Play' }).waitFor();
    await page.evaluate(() => (window.forest.paused = false));
    await page.getByRole('button', { name: 'Pause' }).click();
    assert.equal(await page.evaluate(() => window.forest.paused), true);
  },

  "what it answers at once is the worker's own, also after the ground changes": async (page) => {
    const heights = [];
    for (const seed of [1, 2]) {
      await page.evaluate((value) => window.forest.set({ seed: value }), seed);
      const hearing = page.evaluate(
        () =>
          new Promise((hear) =>
            window.forest.addEventListener('worldclick', (e) => hear(e.detail)),
          ),
      );
      await page.mouse.click(40, 110);
      const click = await hearing;
      const [picked, height] = await page.evaluate(
        (each) => [
          window.forest.pick(each),
          window.forest.groundHeight(each.point[0], each.point[2]),
        ],
        click,
      );
      assert.deepEqual(picked, click.point);
      assertNear([height], [click.point[1]], 0.01);
      heights.push(await page.evaluate(() => window.forest.groundHeight(9, 9)));
    }
    assert.notEqual(heights[0], heights[1]);

    const [atOnce, later] = await page.evaluate(async () => {
      window.forest.setCamera({ eye: [3, -50, 9], target: [0, 0, 0] });
      const first = window.forest.getCamera();
      await window.forest.set({});
      return [first, window.forest.getCamera()];
    });
    assert.ok(atOnce.eye[1] > -20, 'it is lifted out of the ground');
    assertNear(atOnce.eye, later.eye, 1e-9);
  },

  'an export has a worker of its own, which a signal ends': async (page) => {
    const started = page.waitForEvent('worker');
    await page.evaluate(() => {
      window.stopper = new AbortController();
      const options = { only: 'ground', signal: window.stopper.signal };
      window.outcome = window.forest.export('glb', options).catch(({ name }) => name);
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (call, ...rest) {
        postMessage.call(this, call, ...rest);
        if (call.method === 'export') {
          Worker.prototype.postMessage = postMessage;
          queueMicrotask(() => window.stopper.abort());
        }
      };
    });
    await started;
    assert.equal(await page.evaluate(() => window.outcome), 'AbortError');
    await until('it has ended', () => page.workers().length === 1);
    assert.ok(await page.evaluate(async () => (await window.forest.export('json')).size > 0));
  },

  "so far the page's thread has compiled nothing and drawn nothing": async (page) => {
    assert.deepEqual(await page.evaluate(() => window.slowCalls), []);
  },

  'the keys work after Play, whether it was clicked or pressed': async (page) => {
    const play = page.getByRole('button', { name: 'Play' });
    for (const start of [() => play.click(), () => play.press('Space')]) {
      await page.evaluate(() => window.forest.setCamera({ eye: [0, 9, 9] }));
      await page.mouse.click(220, 200);
      await start();
      await untilCameraMoves(page, () => page.keyboard.down('KeyD'));
      await page.keyboard.up('KeyD');
      await page.getByRole('button', { name: 'Pause' }).click();
    }
  },

  'F works while it is paused, and the camera can still be turned': async (page) => {
    await page.evaluate(() => window.forest.set({}));
    await untilCameraMoves(page, () => page.keyboard.press('KeyF'));
    await untilCameraMoves(page, () => drag(page));
  },

  'Esc lets go of the wheel, and a button gives help': async (page) => {
    await page.keyboard.press('Escape');
    await page.mouse.wheel(0, 20);
    await page.waitForFunction(() => scrollY >= 20);
    await page.evaluate(() => scrollTo(0, 0));
    const help = page.getByRole('button', { name: 'Help' });
    await help.click();
    assert.match(await page.getByRole('status').textContent(), /WASD.*Esc/);
    await help.click();
    assert.ok(await page.getByRole('status').isHidden());
  },

  'Tab brings a link that is out of view into the box, and the picture stays': async (page) => {
    await page.evaluate(() => {
      window.forest.setCamera({ eye: [0, 9, 9], target: [0, 9, 0] });
      window.forest.pin(document.querySelector('a'), [30, -9, -5]);
    });
    const link = page.getByRole('link');
    await until('it is out of view', async () => (await link.boundingBox())?.x > 200);
    await page.locator('button[id=before]').focus();
    await page.keyboard.press('Tab');
    const { x, y, width, height } = await link.boundingBox();
    assertNear([x + width, y + height], [160, 120], 1);
    assert.deepEqual(await page.locator('canvas').boundingBox(), {
      x: 0,
      y: 0,
      width: 160,
      height: 120,
    });
  },
};

test('with a mouse and keys', async (t) => {
  const early = '<script>forest.paused = true</script>';
  const button = '<button id="before" style="position: absolute; top: 220px"></button>';
  const options = { prepare: spyOnPageThread, reducedMotion: 'no-preference' };
  const page = await visit(t, button + forest(HILLS) + early + SCRIPT, options);
  await page.evaluate(() => window.forest.ready);
  for (const [name, check] of Object.entries(CHECKS)) {
    await t.test(name, () => check(page));
  }
});

test('on a phone it starts when it is near, and a finger scrolls past it', async (t) => {
  const far = 'style="margin: 1500px 0"';
  const page = await visit(t, SCRIPT + forest(TINY, far), { hasTouch: true });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  assert.equal(page.workers().length, 0);
  await page.evaluate(() => scrollTo(0, 1400));
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await page.evaluate(() => window.forest.ready);

  const first = await cameraOf(page);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 80, y: 210 });
  for (const y of [190, 175, 160]) {
    await touch('touchMove', { x: 83, y });
  }
  await touch('touchCancel');
  await page.waitForFunction(() => scrollY > 1410);
  await page.evaluate(() => window.forest.export('png').then(() => window.forest.set({})));
  assert.deepEqual(await cameraOf(page), first);

  const canvas = page.locator('canvas');
  const touchAction = () => canvas.evaluate((each) => getComputedStyle(each).touchAction);
  await canvas.tap({ position: { x: 20, y: 110 } });
  await page.getByRole('button', { name: 'Let go' }).tap();
  await until('it has let go', async () => (await touchAction()) === 'pan-y');
});

test('with no WebGL in a worker it runs on the page, and `ready` starts it anywhere', async (t) => {
  const html = SCRIPT + forest(TINY, 'style="margin-top: 1500px"');
  const prepare = `${inEachWorker(lackWebGl)}(${spyOnMemories})();`;
  const page = await visit(t, html, { prepare });
  await page.evaluate(() => window.forest.set({ 'wind.speed': 7 }));
  const saved = await page.evaluate(async () => (await window.forest.export('json')).text());
  assert.equal(JSON.parse(saved).wind.speed, 7);
  await until('no worker is left', () => page.workers().length === 0);

  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => window.forest.remove());
  await until('its memory is freed', async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.engineMemories().length === 0);
  });
});

test('under a policy that forbids its worker, it goes on without', async (t) => {
  const policy = "script-src 'self' 'wasm-unsafe-eval'; connect-src data:";
  const html = `${HEAD}<meta http-equiv="Content-Security-Policy" content="${policy}">
    ${SCRIPT}${forest(TINY, 'view="nowhere"')}`;
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(`${await serve(t, site({ 'index.html': html }))}index.html`);
  await page.getByText(/nowhere/).waitFor(); // only the engine knows that there is no such view
  assert.equal(page.workers().length, 0);
});

test('with no WebGL 2 at all it shows the poster, the reason and the links', async (t) => {
  const prepare = inEachWorker(lackWebGl, { onPage: true });
  const page = await visit(t, SCRIPT + forest(TINY, 'poster="poster.png"'), { prepare });
  await page.getByText('needs WebGL 2').waitFor();
  assert.ok(await page.locator('img').isVisible());
  await page.getByRole('link').click();
  assert.match(page.url(), /#ford$/);
});

test("with the manual's style, a slow script moves nothing and hides no link", async (t) => {
  const manual = readFileSync(new URL('../../docs/web.md', import.meta.url), 'utf8');
  const [style] = /<style>[^]*?<\/style>/.exec(manual);
  const html = `<!doctype html><link rel="icon" href="data:,">${style}
    ${forest(TINY, 'src="slow.json"')}<p>After</p>`;
  const page = await browser.newPage({ viewport: { width: 240, height: 260 } });
  watchPage(t, page);
  await page.route('**/slow.json', () => undefined); // it never answers
  await page.goto(`${await serve(t, site({ 'index.html': html }))}index.html`);
  const place = await page.getByText('After').boundingBox();
  await page.addScriptTag({ url: 'weald-forest.js' });
  await page.getByText('Growing…').waitFor();
  assert.deepEqual(await page.getByText('After').boundingBox(), place);
  assert.ok(await page.getByRole('link').isVisible());
});
