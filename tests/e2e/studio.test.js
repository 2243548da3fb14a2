// The studio in Chromium, served from a site, with real input. The checks share one page, in order.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { change } from './studio.js';
import { BARE, TWIG, visitStudio } from './studio-visit.js';
import { run, scratchFolder, succeed, until, weald, WEALD, writeJson } from './weald.js';

const ODD_NAME = '</script><img src=x>';
const FIELD = {
  ...BARE,
  grass: { density: 4, width: 0.06 },
  layers: { [ODD_NAME]: { tree: TWIG, at: [[-8, -8]] } },
  views: { start: { eye: [0, 20, 14], target: [0, 0, 0] } },
};
const EZ_TREE = { seed: 77, branch: { levels: 1 }, leaves: { count: 3 }, extra: 1 };

const folder = scratchFolder();

function writeFile(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function writeGrey(name, level) {
  const image = new PNG({ width: 8, height: 8 });
  image.data.forEach((_, i) => (image.data[i] = i % 4 === 3 ? 255 : level));
  return writeFile(name, PNG.sync.write(image));
}

function exported(source, ending, ...options) {
  const output = join(scratchFolder(), `out.${ending}`);
  succeed('export', source, '-o', output, ...options);
  return output;
}

function assertSameBytes(path, expectedPath) {
  assert.ok(readFileSync(path).equals(readFileSync(expectedPath)), `${path} differs`);
}

/** What the command line says of a bad file, as if it were run in the file's folder. */
function refusal(...args) {
  return weald('show', ...args)
    .stderr.replace('weald: ', '')
    .replaceAll(`${folder}/`, '')
    .trim();
}

function bladesIn(scene, region) {
  const output = join(scratchFolder(), 'blades.csv');
  succeed('export', scene, '-o', output, '--only', 'grass', '--region', region);
  return readFileSync(output, 'utf8').trim().split('\n').length - 1;
}

test('`weald studio` hands its page to the browser', async () => {
  const heard = join(folder, 'heard');
  const browser = join(folder, 'browser');
  writeFileSync(browser, `#!/bin/sh\ncp "$1" "${heard}~" && mv "${heard}~" "${heard}"\n`, {
    mode: 0o755,
  });
  const { status, stderr } = run(WEALD, ['studio', 'birch'], {
    BROWSER: browser,
    XDG_CACHE_HOME: folder,
  });
  assert.equal(status, 0, stderr);
  await until('the browser has run', () => existsSync(heard));
  assert.ok(readFileSync(heard, 'utf8').includes(succeed('show', 'birch').replace(/\n */g, '')));
});

describe('the studio', () => {
  const viewport = { width: 900, height: 640 };
  const visit = visitStudio(FIELD, { viewport, scale: 0.3, isServed: true });
  let page, studio;
  before(() => ({ page, studio } = visit));

  test('opens what the program was given, and names stay text', async () => {
    assertSameBytes(
      await studio.save(),
      writeFile('a', succeed('show', `${visit.folder}/first.json`)),
    );
    await studio.press('Layers');
    assert.ok(await studio.button(ODD_NAME).isVisible());
    assert.equal(await page.locator('img').count(), 0);
  });

  test('rows have units and help, and change the view', async () => {
    await studio.row('wind.speed').hover();
    assert.match(await studio.row('wind.speed').textContent(), /m\/s/);
    assert.match(await page.locator('#help').textContent(), /18 a gale/);
    const before = await studio.look();
    await studio.type('grass.tipColor', '#ff2020');
    assert.ok(change(before, await studio.look()) > 0.1);
    await studio.press('Undo');
  });

  test('a typed number may pass its slider, but not its range', async () => {
    await studio.type('wind.speed', '30');
    await studio.type('wind.speed', '99');
    assert.equal(await studio.error(), refusal('meadow', '--set', 'wind.speed=99'));
    assert.equal(await studio.row('wind.speed').locator('[type=text]').inputValue(), '30');
    await studio.type('wind.speed', '0');
  });

  test('a painted path is bare for the command line, and is one step to undo', async () => {
    await studio.press('Paint');
    await page.locator('#brush-size').fill('4');
    const before = await studio.look();
    await page.mouse.move(...(await studio.spot(0.25, 0.5)));
    await page.mouse.down();
    await page.mouse.move(...(await studio.spot(0.75, 0.5)), { steps: 3 });
    assert.ok(change(before, await studio.look()) > 0.05, 'it shows during the drag');
    await page.mouse.up();
    const saved = await studio.save();
    assert.equal(bladesIn(saved, '-4,-0.5,4,0.5'), 0);
    assert.ok(bladesIn(saved, '-4,4,4,5') > 10);
    await studio.key('Control+z');
    assert.equal((await studio.settings()).grass.mask, null);
    await studio.key('Control+Shift+z');
    assertSameBytes(await studio.save(), saved);
  });

  test('a click plants a tree, and another removes it', async () => {
    const places = async () => (await studio.settings()).layers[ODD_NAME].at;
    await studio.press('Plant');
    await page.mouse.click(...(await studio.spot(0.5, 0.5)));
    await studio.idle();
    assert.ok(Math.hypot(...(await places())[1]) < 0.2);
    await studio.press('Remove');
    await page.mouse.click(...(await studio.spot(0.5, 0.47)));
    await studio.idle();
    assert.deepEqual(await places(), [[-8, -8]]);
  });

  test('layers are added and removed', async () => {
    await studio.press('Add a layer…');
    await studio.press('Rock');
    await studio.type('layers.rock.density', '0.04');
    assert.equal((await studio.settings()).layers.rock.density, 0.04);
    await studio.unfold('layers.rock.prop', 'layers.rock.prop.parts');
    await studio.press('Add a part…');
    assert.deepEqual(Object.keys((await studio.settings()).layers.rock.prop.parts), ['part']);
    await studio.press('Remove rock');
    assert.deepEqual(Object.keys((await studio.settings()).layers), [ODD_NAME]);
  });

  test('the ground and the views take entries too, and a source can be changed', async () => {
    const before = await studio.settings();
    await studio.unfold('ground');
    await studio.press('Add a material…');
    await studio.press('My material');
    const name = Object.keys((await studio.settings()).ground).at(-1);
    await studio.unfold(`ground.${name}.material`);
    await studio.press('Change the material…');
    await studio.answer('Sand');
    const { base } = JSON.parse(succeed('show', 'sand'));
    assert.deepEqual((await studio.settings()).ground[name].material.base, base);
    await studio.press(`Remove ${name}`);
    await studio.unfold('views');
    await studio.press('Add a view…');
    await studio.press('Remove view');
    assert.deepEqual(await studio.settings(), before);
  });

  test('a path is added, and its places are typed', async () => {
    await studio.unfold('paths');
    await studio.press('Add a path…');
    await studio.type('paths.path.through', '-15 0, 0 4.5, 15 0');
    const { through } = (await studio.settings()).paths.path;
    assert.equal(JSON.stringify(through), '[[-15,0],[0,4.5],[15,0]]');
    await studio.press('Remove path');
  });

  test('a mask, a heightmap and a model are taken in, and saved inside the work', async () => {
    await studio.drop(writeGrey('mask.png', 200));
    await studio.answer(ODD_NAME);
    await studio.open(writeGrey('land.png', 30));
    await studio.answer('This landscape');
    const twig = writeJson(folder, 'twig.json', { weald: 1, kind: 'tree', ...TWIG });
    const model = join(folder, 'bush.glb');
    succeed('export', twig, '-o', model, '--texture-size', '16');
    await studio.open(model);
    await studio.press('A new layer');

    const { terrain, layers } = await studio.settings();
    assert.equal(terrain.kind, 'heightmap');
    assert.match(layers[ODD_NAME].mask, /^data:image\/png/);
    const counts = (uri) => Buffer.from(uri.split(',')[1], 'base64').subarray(0, 28);
    const native = JSON.parse(succeed('show', 'grove', '--set', `player.model=${model}`));
    assert.deepEqual(counts(layers.bush.model), counts(native.player.model));
  });

  test("a compressed wood, with a model's lower levels, has the command line's bytes", async () => {
    const expected = exported(await studio.save(), 'glb', '--target', 'web', '--compress');
    assertSameBytes(await studio.export('glb', { target: 'web', compress: true }), expected);
  });

  test('a dropped GeoTIFF and a list of trees give what the command line does', async () => {
    const before = await studio.save();
    const grid = writeFile(
      'site.asc',
      'ncols 2\nnrows 2\nxllcorner 5e5\nyllcorner 5e6\ncellsize 40\n101 102\n103.5 104',
    );
    const tiff = join(folder, 'site.tif');
    assert.equal(run('gdal_translate', ['-a_srs', 'EPSG:32632', grid, tiff]).status, 0);
    await studio.open(tiff);
    await studio.answer('This landscape');
    await studio.drop(writeFile('trees.csv', 'species;x;y;height\nspruce;500045;5000030;2,5\n'));
    const { terrain, inventory } = await studio.settings();
    assert.deepEqual([terrain.size, terrain.height], [40, 3]);
    assert.match(inventory.file, /^data:/);
    const rows = readFileSync(exported(await studio.save(), 'csv'), 'utf8');
    assert.match(rows, /^tree,spruce,5,10[23][.\d]*,10,/m);
    await studio.open(before);
  });

  test("a GeoTIFF's mask and unit count, and each of a multipoint is a tree", async () => {
    const before = await studio.save();
    const header = 'ncols 2\nnrows 2\nxllcorner 5e5\nyllcorner 5e6\ncellsize 40\nnodata_value 0';
    writeFile('cm.asc', `${header}\n0 1000\n1100 1300`);
    const source = '<SourceFilename relativeToVRT="1">cm.asc</SourceFilename>';
    const grid = writeFile(
      'cm.vrt',
      `<VRTDataset rasterXSize="2" rasterYSize="2">
        <GeoTransform>500000, 40, 0, 5000080, 0, -40</GeoTransform>
        <VRTRasterBand dataType="UInt16" band="1">
          <UnitType>cm</UnitType><NoDataValue>0</NoDataValue><SimpleSource>${source}</SimpleSource>
        </VRTRasterBand>
      </VRTDataset>`,
    );
    const tiff = join(folder, 'masked.tif');
    const masking = '--config GDAL_TIFF_INTERNAL_MASK YES -mask mask -a_nodata none'.split(' ');
    assert.equal(run('gdal_translate', [...masking, grid, tiff]).status, 0);
    await studio.open(tiff);
    await studio.answer('This landscape');
    const coordinates = [500030, 500045].map((x) => [x, 5000030]);
    const features = [
      { geometry: { type: 'MultiPoint', coordinates }, properties: { species: 'spruce' } },
      { geometry: { type: 'LineString', coordinates }, properties: { species: 'spruce' } },
    ];
    await studio.drop(
      writeFile('trees.geojson', JSON.stringify({ type: 'FeatureCollection', features })),
    );
    assert.equal((await studio.settings()).terrain.height, 3);
    const rows = readFileSync(exported(await studio.save(), 'csv'), 'utf8');
    assert.equal(rows.match(/^tree,spruce,(-10|5),[\d.]+,10,/gm).length, 2);
    await studio.open(before);
  });

  test("a bad file gets the command line's message, and the work stays", async () => {
    const saved = await studio.save();
    const scene = writeFile('bad.json', '{"weald": 1,\n"wind": {"sped": 3}}');
    await studio.drop(scene);
    assert.equal(await studio.error(), refusal(scene));
    await studio.press('Dismiss');
    const image = writeFile('bad.png', 'no picture');
    await studio.open(image);
    await studio.press('Grass mask');
    assert.equal(await studio.error(), refusal('grove', '--set', `grass.mask=${image}`));
    const model = writeFile('bad.glb', 'glTF');
    await studio.open(model);
    await studio.press('Player model');
    assert.equal(await studio.error(), refusal('grove', '--set', `player.model=${model}`));
    assertSameBytes(await studio.save(), saved);
  });

  test("the CSV, the kit and the page are the command line's, and the PNG is the view", async () => {
    const saved = await studio.save();
    assertSameBytes(await studio.export('csv'), exported(saved, 'csv'));
    const kit = await studio.export('zip', { target: 'generic', compress: false });
    assertSameBytes(kit, exported(saved, 'zip'));
    assertSameBytes(await studio.export('html'), exported(saved, 'html'));
    const { width, data } = PNG.sync.read(readFileSync(await studio.export('png')));
    assert.equal(width, Math.round(0.3 * (await studio.canvas.boundingBox()).width));
    assert.ok(new Set(data).size > 50);
  });

  test('a PNG of several samples is the same view, with smoother edges', async () => {
    const picture = async (samples) =>
      PNG.sync.read(readFileSync(await studio.export('png', { samples }))).data;
    const mean = (data) => data.reduce((sum, byte) => sum + byte, 0) / data.length;
    const grain = (data) => mean(data.subarray(4).map((byte, i) => Math.abs(byte - data[i])));
    const still = await picture('3');
    const live = await picture('');
    assert.ok(Math.abs(mean(still) - mean(live)) < 0.05 * mean(live));
    assert.ok(grain(still) < grain(live), `${grain(still)} against ${grain(live)}`);
  });

  test('a reload loses nothing', async () => {
    const saved = await studio.save();
    await page.reload();
    await studio.idle();
    assertSameBytes(await studio.save(), saved);
  });

  test('a link holds the work, and can make the page fetch nothing', async () => {
    const saved = await studio.save();
    await studio.press('Share');
    const { hash } = new URL(await page.locator('#link').inputValue());
    const link = page.url() + hash; // with this visit's quality
    await studio.key('Escape');
    await studio.press('New seed');
    await page.goto(link);
    await page.waitForURL((url) => !url.hash);
    await studio.idle();
    assertSameBytes(await studio.save(), saved);

    const text = JSON.stringify({ ...FIELD, grass: { mask: `${pathToFileURL(folder)}/mask.png` } });
    const work = deflateSync(JSON.stringify({ name: ODD_NAME, text, stage: {} }));
    await page.goto(`${page.url()}#work=${work.toString('base64url')}`);
    assert.match(await studio.error(), /^<\/script><img src=x>\.json.*cannot read .*mask\.png/);
    await studio.press('Dismiss');
    await page.goto(link.slice(0, -40));
    assert.match(await studio.error(), /link is damaged/);
    assert.deepEqual(
      visit.requests.filter((url) => !/^data:|studio\.html/.test(url)),
      [],
    );
  });

  test('a slider reshapes the tree during the drag, as one step to undo', async () => {
    await studio.press('Tree');
    const before = await studio.look();
    await studio.dragSlider(studio.row('age').locator('.slider'), 0.2);
    await until('it changes', async () => change(before, await studio.look()) > 0.1);
    await page.mouse.up();
    assert.ok(Math.abs((await studio.settings()).age - 0.2) < 0.05);
    await studio.press('Undo');
    assert.equal((await studio.settings()).age, 0.5);
  });

  test("the keyboard tunes a tree, and its GLB has the command line's bytes", async () => {
    await studio.key('n');
    await studio.row('age').locator('[type=text]').focus();
    await studio.key('Tab');
    await studio.key('ArrowRight');
    const { seed, crowding } = await studio.settings();
    assert.notEqual(seed, 9);
    assert.ok(crowding > JSON.parse(succeed('show', 'oak')).crowding);
    // What a landscape has left in its own fields must not stop a tree's export.
    await page.locator('#across').evaluate((field) => (field.value = '-1'));
    const glb = await studio.export('glb', { target: 'generic', compress: false });
    await page.locator('#across').evaluate((field) => (field.value = ''));
    assertSameBytes(glb, exported(await studio.save(), 'glb'));
  });

  test('wireframe and level of detail show, with their triangles', async () => {
    const [solid, finest] = [await studio.look(), await studio.triangles()];
    await page.getByLabel('Wireframe').check();
    assert.ok(change(solid, await studio.look()) > 0.1);
    await page.getByLabel('Wireframe').uncheck();
    await page.locator('#level').selectOption('LOD 2');
    await until('the count falls', async () => (await studio.triangles()) < 0.15 * finest);
  });

  test('presets and variations have pictures, and can be picked', async () => {
    await studio.press('Presets');
    await studio.button('Ash').locator('img').waitFor();
    await studio.press('Birch');
    assertSameBytes(await studio.save(), writeFile('b', succeed('show', 'birch')));
    await studio.press('Variations');
    const card = page.locator('#cards button').first();
    await card.locator('img').waitFor();
    const title = await card.textContent();
    const workers = page.workers().length;
    await studio.press(title);
    await until("the pictures' engine has ended", () => page.workers().length === workers - 1);
    assert.equal(`Seed ${(await studio.settings()).seed}`, title);
  });

  test('a leaf is designed in its folders, and choosing a type resets it', async () => {
    await studio.unfold('leaves', 'leaves.shape', 'leaves.shape.palmate');
    await studio.row('leaves.shape.form').locator('select').selectOption('palmate');
    await studio.type('leaves.shape.palmate.lobes', '7');
    const { form, palmate } = (await studio.settings()).leaves.shape;
    assert.deepEqual([form, palmate.lobes], ['palmate', 7]);
    await studio.row('leaves.type').locator('select').selectOption('ash');
    const ash = JSON.parse(succeed('show', 'ash'));
    assert.deepEqual((await studio.settings()).leaves.shape, ash.leaves.shape);
    assert.equal(
      await studio.row('leaves.shape.palmate.lobes').locator('[type=text]').inputValue(),
      '5',
    );
  });

  test('a dropped prop or material opens, and is edited, saved and exported', async () => {
    await studio.drop(writeJson(folder, 'weed.json', { weald: 1, extends: 'daisy' }));
    await page.waitForSelector('body[data-kind=prop]');
    await studio.type('height', '0.4');
    const { name, height } = await studio.settings();
    assert.deepEqual([name, height], ['weed', 0.4]);
    assertSameBytes(await studio.export('glb'), exported(await studio.save(), 'glb'));
    assertSameBytes(await studio.export('html'), exported(await studio.save(), 'html'));

    await studio.drop(writeJson(folder, 'beach.json', { weald: 1, extends: 'sand' }));
    await page.waitForSelector('body[data-kind=material]');
    await studio.type('size', '3');
    await studio.unfold('scatters');
    await studio.press('Add a scatter…');
    const { size, scatters } = await studio.settings();
    assert.deepEqual([size, Object.keys(scatters).at(-1)], [3, 'scatter']);
    assertSameBytes(await studio.export('html'), exported(await studio.save(), 'html'));
    await studio.press('Tree');
  });

  test('a session that 0.1.0 kept opens with the newer settings', async () => {
    const work = (file) => ({ name: 'old', text: JSON.stringify(file), stage: {} });
    const tree = { weald: 1, kind: 'tree', seed: 4, leaves: { type: 'pine' } };
    const scene = { ...FIELD, layers: { old: { tree: TWIG, prop: 'none' } } };
    await studio.visitWithSession({
      kind: 'tree',
      works: { tree: work(tree), scene: work(scene) },
    });
    assert.equal((await studio.settings()).leaves.shape.form, 'needle');
    await studio.press('Landscape');
    assert.equal((await studio.settings()).layers.old.prop, null);
    await studio.press('Tree');
  });

  test("an EZ-Tree file opens as the command line's tree, with its note", async () => {
    const path = writeJson(folder, 'ez.json', EZ_TREE);
    await studio.drop(path);
    await page.locator('#message', { hasText: 'extra' }).waitFor();
    await studio.idle();
    assertSameBytes(await studio.export('glb'), exported(path, 'glb'));
    assert.equal(await studio.row('age').count(), 0, 'natural growth has no say here');
  });

  test('on a phone every control is on the screen, and a finger paints', async () => {
    for (const width of [760, 860]) {
      await page.setViewportSize({ width, height: 700 });
      const box = await studio.button('Export').boundingBox();
      assert.ok(box.x + box.width <= width, `Export is cut off at ${width} pixels`);
    }
    await page.setViewportSize({ width: 360, height: 700 });
    await studio.button('Landscape').tap();
    await studio.button('Paint').tap();
    const isCutOff = ({ left, right }) => left < 0 || right > 360;
    const boxes = await page
      .locator(':is(header, main, footer) :is(button, select, input)')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    assert.deepEqual(boxes.filter(isCutOff), []);
    const before = (await studio.settings()).grass.mask;
    await page.touchscreen.tap(...(await studio.spot(0.5, 0.65)));
    assert.notEqual((await studio.settings()).grass.mask, before);
  });
});
