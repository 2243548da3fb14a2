// Chromium, drawing in software.
import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { PATIENCE_MS, run } from './weald.js';

const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

function findChromium() {
  const name = process.env.CHROMIUM ?? 'chromium';
  const path = run('sh', ['-c', 'command -v "$0"', name]).stdout.trim();
  assert.ok(path, `there is no ${name}: put Chromium on PATH, or name it in $CHROMIUM`);
  return path;
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
}

/** Closes the page after test `t`, which fails if the page throws or if WebGL complains. */
export function watchPage(t, page) {
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' || /INVALID_/.test(message.text())) {
      faults.push(message.text());
    }
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
}
