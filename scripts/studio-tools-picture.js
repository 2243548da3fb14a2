// Works the studio's tools in Chromium, and makes docs/pictures/studio-tools.jpg of the result.
//   node scripts/studio-tools-picture.js OUT.jpg
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../tests/e2e/browser.js';
import { Studio } from '../tests/e2e/studio.js';
import { scratchFolder, succeed, writeJson } from '../tests/e2e/weald.js';

const PATIENCE_MS = 600_000; // it draws in software
const FIELD = {
  weald: 1,
  kind: 'scene',
  terrain: { size: 200, height: 3, backdrop: 0 },
  grass: { density: 30 },
  sky: { clouds: 0 },
  layers: { birches: { tree: 'birch', variants: 1, density: 0.004, radius: [22, 90] } },
  views: { start: { eye: [0, 26, 44], target: [0, 0, 0] } },
};
const folder = scratchFolder();

async function drag(studio, ...spots) {
  const { mouse } = studio.page;
  await mouse.move(...(await studio.spot(...spots[0])));
  await mouse.down();
  for (const spot of spots.slice(1)) {
    await mouse.move(...(await studio.spot(...spot)));
  }
  await mouse.up();
  await studio.idle();
}

async function drawLine(studio, tool, ...spots) {
  await studio.press(tool);
  for (const spot of spots) {
    await studio.page.mouse.click(...(await studio.spot(...spot)));
  }
  await studio.idle();
}

async function shapeLand(studio) {
  await studio.press('Sculpt');
  await studio.page.locator('#sculpt-size').fill('26');
  await studio.page.locator('#sculpt-strength').fill('1');
  await drag(studio, [0.2, 0.5], [0.42, 0.42], [0.25, 0.46]);
  await studio.press('Paint');
  await studio.page.locator('#brush-layer').selectOption({ label: 'Sand' });
  await studio.page.locator('#brush-size').fill('8');
  await drag(studio, [0.62, 0.6], [0.6, 0.74]);
  await drawLine(studio, 'Path', [0.02, 0.82], [0.3, 0.66], [0.52, 0.62]);
  await drawLine(studio, 'River', [0.6, 0.3], [0.7, 0.44], [0.76, 0.62], [0.68, 0.84]);
}

async function pointAtLimb(studio) {
  await studio.press('Prune');
  await studio.page.mouse.move(...(await studio.spot(0.4, 0.56)));
  await studio.page.locator('#overlay .limb').waitFor();
}

async function shoot(browser, name, source, work) {
  const [html, png] = [join(folder, `${name}.html`), join(folder, `${name}.png`)];
  succeed('studio', source, '-o', html);
  const page = await browser.newPage({
    viewport: { width: 1100, height: 700 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(`${pathToFileURL(html)}?quality=low&plain`);
  const studio = new Studio(page);
  await studio.idle();
  await work(studio);
  await page.locator('main').screenshot({ path: png });
  await page.close();
  return png;
}

const browser = await launchChromium();
try {
  const land = await shoot(browser, 'land', writeJson(folder, 'field.json', FIELD), shapeLand);
  const tree = await shoot(browser, 'tree', 'oak', pointAtLimb);
  execFileSync('convert', [land, tree, '+append', '-strip', '-quality', '82', process.argv[2]]);
} finally {
  await browser.close();
}
