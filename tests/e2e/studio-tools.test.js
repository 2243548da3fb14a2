// The tools of the studio's view, in Chromium with real input. The checks share one page, in order.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { TWIG, visitStudio } from './studio-visit.js';
import { change } from './studio.js';
import { scratchFolder, succeed, until, writeJson } from './weald.js';

const BARE = { weald: 1, kind: 'scene', grass: { density: 0 }, sky: { clouds: 0 } };
const FIELD = {
  ...BARE,
  terrain: { kind: 'flat', size: 60, backdrop: 0 },
  camera: { distance: 60 },
  layers: { twigs: { tree: TWIG } },
  views: { start: { eye: [0, 24, 12], target: [0, 0, 0] } },
};
/** A close wood on 2 km of ground, seen through a long lens from 300 m. */
const FAR_WOOD = {
  ...BARE,
  terrain: { kind: 'flat', size: 2000, backdrop: 0 },
  camera: { distance: 700 },
  layers: { wood: { tree: TWIG, variants: 2, density: 0.3, radius: [0, 12] } },
  views: { start: { eye: [0, 60, 300], target: [0, 2, 0], fov: 6 } },
};

const folder = scratchFolder();

/** The rows of its CSV file, by their columns' names. */
function plantsOf(scene) {
  const output = join(scratchFolder(), 'plants.csv');
  succeed('export', scene, '-o', output, '--region', '-40,-40,40,40');
  const [names, ...rows] = readFileSync(output, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(','));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

function missingFrom(plants, others) {
  const texts = new Set(others.map((plant) => JSON.stringify(plant)));
  return plants.filter((plant) => !texts.has(JSON.stringify(plant)));
}

describe("the studio's tools", () => {
  let page, studio;

  const click = async (across, down) => {
    await page.mouse.click(...(await studio.spot(across, down)));
    await studio.idle();
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
    await studio.idle();
  };
  const middleOf = async (handle) => {
    const { x, y, width, height } = await page.locator(`#overlay ${handle}`).first().boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const open = async (name, scene) => {
    await studio.open(writeJson(folder, `${name}.json`, scene));
    await until('it has opened', async () => (await page.title()).startsWith(name));
    await studio.idle();
  };

  const visit = visitStudio(FIELD, { viewport: { width: 900, height: 700 }, scale: 0.25 });
  before(() => ({ page, studio } = visit));

  test('a double click with Plant gives one tree', async () => {
    await studio.press('Plant');
    await page.mouse.move(...(await studio.spot(0.3, 0.7)));
    for (const clickCount of [1, 2]) {
      void page.mouse.down({ clickCount });
      void page.mouse.up({ clickCount });
      void page.mouse.move(...(await studio.spot(0.305, 0.7)));
    }
    await page.mouse.move(0, 0);
    await studio.idle();
    assert.equal((await studio.settings()).layers.twigs.at.length, 1);
  });

  test('a river is drawn by clicks, and its points are dragged, added and deleted', async () => {
    const through = async () => (await studio.settings()).rivers.river?.through;
    await studio.press('River');
    await click(0.15, 0.35);
    await click(0.5, 0.5);
    await click(0.85, 0.35);
    const drawn = await through();
    assert.equal(drawn.length, 3);
    assert.ok(Math.hypot(...drawn[1]) < 0.2);
    await drag(await middleOf('.chosen'), await studio.spot(0.85, 0.6));
    assert.ok((await through())[2][1] > drawn[2][1] + 3);
    await drag(await middleOf('.adds'), await studio.spot(0.3, 0.3));
    assert.deepEqual((await through()).map(String).indexOf(String(drawn[1])), 2);
    await studio.key('Delete');
    await studio.press('Delete point');
    assert.equal((await through()).length, 2);
    await studio.press('Delete point');
    assert.equal(await through(), undefined);
  });

  test('taps draw a path, and Done starts another', async () => {
    await studio.press('Path');
    for (const down of [0.4, 0.6]) {
      await page.touchscreen.tap(...(await studio.spot(0.2, down)));
      await page.touchscreen.tap(...(await studio.spot(0.8, down)));
      await studio.press('Done');
    }
    assert.deepEqual(Object.keys((await studio.settings()).paths), ['path', 'path-2']);
    await studio.key('Control+z');
    await studio.key('Control+z');
  });

  test('a stroke of Sculpt lifts the tree that stands there, as one step to undo', async () => {
    await studio.press('Sculpt');
    await drag(await studio.spot(0.2, 0.7), await studio.spot(0.4, 0.7));
    const saved = await studio.save();
    assert.match(readFileSync(saved, 'utf8'), /"image": "data:image\/png/);
    assert.ok(Number(plantsOf(saved)[0].y) > 0.3);
    await studio.key('Control+z');
    assert.equal((await studio.settings()).terrain.sculpt.image, null);
  });

  test('a material is laid where no rule would put it', async () => {
    await studio.press('Paint');
    await page.locator('#brush-layer').selectOption({ label: 'Sand' });
    await page.locator('#brush-size').fill('8');
    const bare = await studio.look();
    await drag(await studio.spot(0.3, 0.5), await studio.spot(0.7, 0.5));
    await page.mouse.move(0, 0);
    assert.ok(change(bare, await studio.look()) > 0.2);
    assert.match((await studio.settings()).ground['painted-sand'].mask, /^data:image\/png/);
  });

  test('a pinch with Paint zooms, and leaves no stroke', async () => {
    await page.locator('#brush-layer').selectOption('grass');
    const [work, picture] = [await studio.settings(), await studio.look()];
    const session = await page.context().newCDPSession(page);
    const [x, y] = await studio.spot(0.5, 0.5);
    const touch = (type, ...offsets) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
      });
    await touch('touchStart', -30);
    await studio.idle(); // the first finger has had time to paint
    await touch('touchStart', -30, 30);
    await touch('touchMove', -60, 60);
    await touch('touchMove', -120, 120);
    await touch('touchEnd');
    await until('it has zoomed', async () => change(picture, await studio.look()) > 0.2);
    await studio.type('wind.speed', String(work.wind.speed + 1)); // which commits all that is shown
    assert.deepEqual((await studio.settings()).grass, work.grass);
  });

  test('Remove takes just one tree of a close wood, from 300 m on a 2 km ground', async () => {
    await open('far', FAR_WOOD);
    const all = plantsOf(join(folder, 'far.json'));
    await studio.press('Remove');
    await click(0.5, 0.5);
    const left = plantsOf(await studio.save());
    assert.equal(missingFrom(all, left).length, 1);
    assert.deepEqual(missingFrom(left, all), []);
  });

  test('on endless ground, a scattered tree is moved and turned, and stays itself', async () => {
    await open('endless', { ...FAR_WOOD, terrain: { kind: 'flat', size: 0 } });
    const all = plantsOf(join(folder, 'endless.json'));
    await studio.press('Select');
    await click(0.5, 0.5);
    await drag(await middleOf('.chosen'), await studio.spot(0.5, 0.75));
    const moved = plantsOf(await studio.save());
    const [[was, ...lost], [is, ...gained]] = [missingFrom(all, moved), missingFrom(moved, all)];
    assert.deepEqual([lost, gained], [[], []]);
    assert.ok(Number(is.z) > 15);
    assert.equal(is.mesh, was.mesh);
    assert.ok(Math.abs(is.scale - was.scale) + Math.abs(is.yaw - was.yaw) < 0.02);
    const [x, y] = await middleOf('.chosen');
    await drag(await middleOf('.turn'), [x - 80, y]);
    assert.ok(Math.abs((await studio.settings()).layers.wood.at[0].turn - 180) < 30);
    await studio.key('Delete');
    assert.equal(plantsOf(await studio.save()).length, all.length - 1);
  });

  test('a drag of Turn that ends where it began leaves the slider free', async () => {
    const selectTree = async (turn) => {
      const twigs = { tree: TWIG, at: [{ x: 0, z: 0, turn }] };
      await open(`turned-${turn}`, { ...FIELD, layers: { twigs } });
      await studio.press('Select');
      await click(0.5, 0.48);
    };
    await selectTree(0);
    const slider = page.locator('#select-turn');
    const { x, y, width, height } = await slider.boundingBox();
    await page.mouse.move(x + 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.move(x - 20, y + height / 2);
    await page.mouse.up();
    await studio.idle();
    await selectTree(90);
    assert.equal(await slider.inputValue(), '90');
  });

  test('a tree stays framed when its height or its age changes', async () => {
    await studio.press('Tree');
    await open('sapling', { weald: 1, kind: 'tree', detail: 0.2, height: 6 });
    await studio.press('Prune');
    // Pointing at the foot of the trunk outlines the whole tree.
    const assertFramed = async () => {
      await page.mouse.move(...(await studio.spot(0.5, 0.72)));
      const view = await studio.canvas.boundingBox();
      await until('the tree is framed', async () => {
        const tree = await page.evaluate(
          "document.querySelector('#overlay .limb')?.getBoundingClientRect().toJSON()",
        );
        return tree?.top > view.y && tree.height > 0.2 * view.height;
      });
      await page.mouse.move(0, 0);
      await page.locator('#overlay .limb').waitFor({ state: 'detached' });
    };
    await studio.type('height', '30');
    await assertFramed();
    await open('young', { weald: 1, kind: 'tree', detail: 0.2, age: 0.1 });
    await studio.type('age', '0.8');
    await assertFramed();
  });

  test('a click prunes a limb, and Undo brings it back', async () => {
    const whole = await studio.triangles();
    await click(0.62, 0.5);
    assert.equal((await studio.settings()).pruned.length, 1);
    await until('the limb has gone', async () => (await studio.triangles()) < whole);
    await studio.press('Undo');
    await until('it is back', async () => (await studio.triangles()) === whole);
  });
});
