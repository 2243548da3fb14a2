// The studio never loses work: to a link, a preset, a second tab, or a key pressed while typing.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { launchChromium, watchPage } from './browser.js';
import { extendedModels } from './extended-gltf.js';
import { unpackModel } from './models.js';
import { BARE, TWIG } from './studio-visit.js';
import { Studio } from './studio.js';
import { scratchFolder, succeed, until, writeJson } from './weald.js';

const FIELD = { ...BARE, views: { start: { eye: [0, 1, 8], target: [0, 1, 0] } } };

const folder = scratchFolder();
const workOf = (name, file) => ({ name, text: JSON.stringify(file), stage: {} });
const twig = (name, seed) => workOf(name, { weald: 1, kind: 'tree', ...TWIG, seed });
const linkTo = (work) => `#work=${deflateSync(JSON.stringify(work)).toString('base64url')}`;

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** A browser profile with nothing kept. Returns a function that opens a tab in it. */
async function newProfile(t, source = []) {
  const path = join(scratchFolder(), 'studio.html');
  succeed('studio', ...source, '-o', path);
  const context = await browser.newContext({
    viewport: { width: 900, height: 640 },
    deviceScaleFactor: 0.2,
    reducedMotion: 'reduce',
  });
  return async (hash = '') => {
    const studio = new Studio(await context.newPage());
    watchPage(t, studio.page);
    await studio.page.goto(`${pathToFileURL(path)}?quality=low&plain${hash}`);
    await studio.idle();
    return studio;
  };
}

async function keptNames(studio) {
  await studio.press('My works');
  await studio.page.locator('#library').waitFor();
  const fields = studio.page.locator('#entries input');
  const names = await fields.evaluateAll((all) => all.map((each) => each.value));
  await studio.key('Escape');
  return names.sort();
}

test('no link, preset or second tab replaces a work, and each can be opened again', async (t) => {
  const openTab = await newProfile(t);
  const first = await openTab(linkTo(twig('mine', 1)));
  await first.type('seed', '11');

  const second = await openTab(); // starts from the first tab's tree
  await second.type('seed', '22');
  await second.page.goto(second.page.url() + linkTo(workOf('field', FIELD)));
  await second.page.locator('body[data-kind=scene]').waitFor();
  await second.type('seed', '33');
  await first.press('Prop'); // an older tab stores its state last

  await second.reload();
  assert.equal((await second.settings()).seed, 33);
  await second.page.close();
  await first.reload();
  await first.press('Tree');
  assert.equal((await first.settings()).seed, 11);

  await first.press('Presets');
  await first.press('Birch');
  assert.deepEqual(await keptNames(first), ['field', 'mine', 'mine']);
  const seeds = [];
  for (const row of [0, 1, 2]) {
    await first.press('My works');
    await first.page.locator('#entries li > :first-child').nth(row).click();
    await first.idle();
    seeds.push((await first.settings()).seed);
  }
  assert.deepEqual(seeds, [33, 22, 11]);

  await first.type('seed', '12'); // the reload did not make it a copy
  await first.press('My works');
  await first.page.locator('#entries').getByRole('button', { name: 'Delete' }).click();
  await first.answer('Delete');
  await first.page.locator('#entries li').nth(2).waitFor({ state: 'detached' });
  await first.key('Escape');
  assert.deepEqual(await keptNames(first), ['field', 'mine']);
});

test('works are renamed, in the header or the list, and their pictures are kept', async (t) => {
  const studio = await (await newProfile(t))(linkTo(twig('one', 1)));
  const { page } = studio;
  const rename = async (label, name) => {
    await page.getByLabel(label).fill(name);
    await studio.key('Enter');
  };
  await page.goto(page.url() + linkTo(twig('two', 2)));
  await until('it has opened', async () => (await page.title()).startsWith('two'));
  await rename('Name of the work', 'Bäumchen');
  await studio.press('My works');
  await page.locator('#entries img').nth(1).waitFor();
  await rename('Name of one', 'First');
  await studio.key('Escape');
  await studio.press('Undo');
  assert.match(await studio.save(), /First\.json$/);

  await studio.reload();
  assert.deepEqual(await keptNames(studio), ['Bäumchen', 'First']);
  await page.locator('#entries img').nth(1).waitFor({ state: 'attached' }); // though it has closed
});

test('keys pressed while a number is being typed act on that number', async (t) => {
  const studio = await (await newProfile(t))(linkTo(twig('mine', 1)));
  const { keyboard } = studio.page;
  const field = studio.row('seed').locator('[type=text]');
  const retype = async (locator, text) => {
    await locator.click({ clickCount: 3 });
    await keyboard.type(text);
  };
  await studio.type('height', '7');
  await retype(field, '42');
  const saved = await studio.download({ click: () => keyboard.press('Control+s') });
  assert.equal(JSON.parse(readFileSync(saved, 'utf8')).seed, 42);

  await retype(field, '5');
  await studio.key('Control+z');
  assert.equal(Number(await field.inputValue()), 42);
  assert.equal((await studio.settings()).seed, 42);

  await retype(studio.row('height').locator('[type=text]'), '5000');
  await studio.key('Control+s');
  assert.match(await studio.error(), /height is 5000/);
});

test('Remove takes the model that was clicked, and notes show while they hold', async (t) => {
  const board = 'v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nf 1 2 3 4\n';
  writeFileSync(join(folder, 'board.obj'), board);
  const layers = {
    tree: { tree: TWIG, at: [[0, -6]] },
    board: { model: 'board.obj', at: [[0, 0]] },
    high: { prop: 'rock', density: 0.1, altitude: [5, 9] },
  };
  const studio = await (await newProfile(t, [writeJson(folder, 'a.json', { ...FIELD, layers })]))();
  const message = studio.page.locator('#message');
  assert.match(await message.textContent(), /layers\.high places nothing.*altitude/);
  await studio.press('Remove');
  await studio.page.mouse.click(...(await studio.spot(0.5, 0.5)));
  await studio.idle();
  await studio.unfold('layers', 'layers.high');
  await studio.press('Remove high');
  assert.ok(await message.isHidden(), await message.textContent());
  const after = (await studio.settings()).layers;
  assert.deepEqual([after.board.at, after.tree.at], [[], [[0, -6]]]);
});

test('the studio reads skins, instances, quantising, meshopt and WebP', async (t) => {
  const studio = await (await newProfile(t))(linkTo(workOf('field', FIELD)));
  const models = await extendedModels();
  const uri = await studio.page.evaluate(
    "Object.assign(document.createElement('canvas'), { width: 4, height: 4 }).toDataURL('image/webp')",
  );
  Object.assign(models[0].gltf, {
    images: [{ uri }],
    textures: [{ extensions: { EXT_texture_webp: { source: 0 } } }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
  });
  models[0].gltf.meshes[0].primitives[0].material = 0;
  for (const { name, gltf } of models) {
    // One of its buffers is a file, whose name is not escaped.
    const buffer = gltf.buffers.find((each) => each.uri);
    const data = join(folder, `${name} 100%.bin`);
    writeFileSync(data, buffer.uri.split(',')[1], 'base64');
    buffer.uri = basename(data);
    await studio.drop(writeJson(folder, `${name}.gltf`, gltf), data);
    await studio.answer('A new layer');
  }
  const { layers } = await studio.settings();
  assert.equal(unpackModel(layers[models[0].name].model).images, 1);
  for (const { name, corners } of models) {
    const positions = unpackModel(layers[name].model).corners.flatMap((each) => each.position);
    assert.deepEqual(
      positions.map((x) => +x.toFixed(3) + 0),
      corners,
      name,
    );
  }
});
