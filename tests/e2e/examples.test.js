// The wind shaders in examples/.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { launchChromium, watchPage } from './browser.js';
import { exportTree } from './glb.js';
import { BUILD } from './weald.js';

/** The share of pixels that differ between two frames, a second apart. */
async function motionAt(page, speed) {
  await page.fill('#speed', String(speed));
  const frames = [];
  for (const milliseconds of [1000, 2000]) {
    const url = await page.evaluate((time) => globalThis.drawAt(time), milliseconds);
    frames.push(PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data);
  }
  const moved = frames[0].filter((value, i) => value !== frames[1][i]);
  return moved.length / frames[0].length;
}

/** Runs in the page: frames are then drawn only when asked for. */
function holdFrames() {
  let draw;
  globalThis.requestAnimationFrame = (callback) => (draw = callback);
  globalThis.drawAt = (milliseconds) => {
    draw(milliseconds);
    return globalThis.document.querySelector('canvas').toDataURL();
  };
}

test('the three.js page sways a tree in a wind, and not in a calm', async (t) => {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 240, height: 180 } });
  watchPage(t, page);
  t.after(() => browser.close());
  await page.addInitScript(holdFrames);
  await page.goto(pathToFileURL(join(BUILD, 'examples/three/index.html')).href);
  await page.setInputFiles('#file', exportTree('oak', '--target', 'web', '--lods').path);
  await page.getByText('Showing tree.glb').waitFor();
  assert.equal(await motionAt(page, 0), 0);
  assert.ok((await motionAt(page, 10)) > 0.03);
});
