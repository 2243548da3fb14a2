// Opens the studio on small works, for tests that follow each other in one page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { launchChromium, watchPage } from './browser.js';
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

/** Gives an object that has `studio`, `page` and `context` once the file's tests begin. */
export function visitStudio(file, viewport = DESKTOP, deviceScaleFactor = 0.2) {
  const visit = { folder: scratchFolder() };
  let browser, closePage;
  before(async () => {
    const path = join(visit.folder, 'studio.html');
    succeed('studio', writeJson(visit.folder, 'first.json', file), '-o', path);
    browser = await launchChromium();
    // Few pixels, and frames only on a change, since there may be no GPU.
    visit.context = await browser.newContext({
      viewport,
      deviceScaleFactor,
      reducedMotion: 'reduce',
      hasTouch: true,
    });
    visit.page = await visit.context.newPage();
    watchPage({ after: (close) => (closePage = close) }, visit.page);
    visit.studio = new Studio(visit.page);
    await visit.page.goto(`${pathToFileURL(path)}?quality=low&plain`);
    await visit.studio.idle();
  });
  after(() => closePage().finally(() => browser.close()));
  return visit;
}
