// Chromium, drawing in software.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { PATIENCE_MS, run } from './weald.js';

const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

export const VIEWPORT = { width: 160, height: 120 };

/** A walker on level ground, with next to nothing to draw. */
export const TINY = {
  weald: 1,
  kind: 'scene',
  terrain: { kind: 'flat', size: 40 },
  grass: { density: 0.5 },
  sky: { clouds: 0 },
  camera: { distance: 40 },
  player: { kind: 'walker', start: [0, 0] },
};

function findChromium() {
  const name = process.env.CHROMIUM ?? 'chromium';
  const path = run('sh', ['-c', 'command -v "$0"', name]).stdout.trim();
  assert.ok(path, `there is no ${name}: put Chromium on PATH, or name it in $CHROMIUM`);
  return path;
}

export function launchChromium() {
  // With no locale, as on a bare system, Chromium cannot open a file whose name is not ASCII.
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  return chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS, env });
}

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** Serves a folder under a sub-path until test `t` ends, with no header but the type. */
export async function serve(t, folder) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(request.url.split('?')[0]).replace('/some/site/', '');
    const body = await readFile(join(folder, path)).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'text/plain' });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}/some/site/`;
}

/** A list that gains the address of each request that the page makes, but for its own workers. */
export function recordRequests(page) {
  const urls = [];
  page.on('request', (request) => request.url().startsWith('blob:') || urls.push(request.url()));
  return urls;
}

/**
 * For addInitScript: runs the function `prelude` at the start of each worker, and on the page's own
 * thread too if `onPage`.
 */
export function inEachWorker(prelude, { onPage = false } = {}) {
  return `${onPage ? `(${prelude})();` : ''}
    window.Blob = class extends Blob {
      constructor(parts, options) {
        const isScript = options?.type === 'text/javascript';
        super(isScript ? [${JSON.stringify(`(${prelude})();`)}, ...parts] : parts, options);
      }
    };`;
}

/** As a prelude, for a browser with no WebGL 2. */
export function lackWebGl() {
  const { OffscreenCanvas, HTMLCanvasElement = OffscreenCanvas } = globalThis;
  OffscreenCanvas.prototype.getContext = HTMLCanvasElement.prototype.getContext = () => null;
}

/** Closes the page after test `t`, which fails if the page throws or if WebGL complains. */
export function watchPage(t, page) {
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    const failed = message.type() === 'error' && !/status of 404/.test(message.text());
    if (failed || /INVALID_/.test(message.text())) {
      faults.push(message.text());
    }
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
}
