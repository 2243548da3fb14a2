// Opens the studio on small works, for tests that follow each other in one page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { launchChromium, recordRequests, serve, watchPage } from './browser.js';
import { Studio } from './studio.js';
import { scratchFolder, succeed, writeJson } from './weald.js';

export const DESKTOP = { width: 1120, height: 640 };
export const TWIG = { growth: 'ez-tree-2', height: 5, branch: { levels: 1 } };

/** Level ground with next to nothing to draw. */
export const BARE = {
  weald: 1,
  kind: 'scene',
  terrain: { kind: 'flat', size: 40, backdrop: 0 },
  grass: { density: 0 },
  sky: { clouds: 0 },
  camera: { distance: 60 },
  views: { start: { eye: [0, 3, 12], target: [0, 2, 0] } },
};

export function readPng(path) {
  return PNG.sync.read(readFileSync(path));
}

/**
 * Gives an object that has `studio`, `page`, `context` and the page's `requests` once the file's
 * tests begin. The studio is opened from disk, unless it `isServed` from a site.
 */
export function visitStudio(file, { viewport = DESKTOP, scale = 0.2, isServed = false } = {}) {
  const visit = { folder: scratchFolder() };
  const cleanUps = [];
  const hooks = { after: (cleanUp) => cleanUps.push(cleanUp) };
  let browser;
  before(async () => {
    const path = join(visit.folder, 'studio.html');
    succeed('studio', writeJson(visit.folder, 'first.json', file), '-o', path);
    browser = await launchChromium();
    // Few pixels, and frames only on a change, since there may be no GPU.
    visit.context = await browser.newContext({
      viewport,
      deviceScaleFactor: scale,
      reducedMotion: 'reduce',
      hasTouch: true,
    });
    visit.page = await visit.context.newPage();
    watchPage(hooks, visit.page);
    visit.requests = recordRequests(visit.page);
    visit.studio = new Studio(visit.page);
    const url = isServed ? `${await serve(hooks, visit.folder)}studio.html` : pathToFileURL(path);
    await visit.page.goto(`${url}?quality=low&plain`);
    await visit.studio.idle();
  });
  after(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())).finally(() => browser.close()));
  return visit;
}
