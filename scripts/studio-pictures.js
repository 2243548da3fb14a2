// Works the studio in Chromium, and makes the pictures of docs/studio.md. Needs ImageMagick.
//   node scripts/studio-pictures.js FOLDER
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../tests/e2e/browser.js';
import { Studio } from '../tests/e2e/studio.js';
import { scratchFolder, succeed, until, writeJson } from '../tests/e2e/weald.js';

const PATIENCE_MS = 600_000; // it draws in software
const WINDOW = { viewport: { width: 1280, height: 760 }, reducedMotion: 'reduce' };
const folder = scratchFolder();

async function shoot({ page }, name, selector) {
  const [png, jpeg] = [join(folder, `${name}.png`), join(process.argv[2], `${name}.jpg`)];
  await page.mouse.move(0, 0);
  await page.locator(selector).screenshot({ path: png });
  execFileSync('convert', [png, '-strip', '-quality', '80', jpeg]);
}

async function chooseTab(studio, name) {
  await studio.page.getByRole('tab', { name }).click();
  await studio.idle();
}

async function shootTree(studio) {
  const { page } = studio;
  await shoot(studio, 'studio', 'body');
  await chooseTab(studio, 'Leaves');
  await page.locator('#types button:last-child canvas[width]').waitFor();
  await shoot(studio, 'studio-designer', 'body');
  await chooseTab(studio, 'Settings');
}

async function shootLibrary(studio) {
  const names = ['birch', 'japanese-maple', 'spruce'];
  const files = names.map((name) => writeJson(folder, `${name}.json`, { weald: 1, extends: name }));
  await studio.drop(...files);
  await studio.press('Dismiss');
  await studio.press('My works');
  const pictures = studio.page.locator('#entries img');
  await until('all are drawn', async () => (await pictures.count()) > names.length);
  await shoot(studio, 'studio-works', '#library');
  await studio.key('Escape');
}

async function shootLandscape(studio) {
  await studio.press('Landscape');
  await studio.idle();
  await shoot(studio, 'studio-landscape', 'body');
  await chooseTab(studio, 'Tour');
  await studio.press('Key 4');
  await shoot(studio, 'studio-tour', 'body');
}

const html = join(folder, 'studio.html');
succeed('studio', 'oak', '-o', html);
const browser = await launchChromium();
try {
  const studio = new Studio(await browser.newPage(WINDOW));
  studio.page.setDefaultTimeout(PATIENCE_MS);
  await studio.page.goto(`${pathToFileURL(html)}?quality=medium&plain`);
  await studio.idle();
  await shootTree(studio);
  await shootLibrary(studio);
  await shootLandscape(studio);
} finally {
  await browser.close();
}
