// The studio's settings: what depends on a change, what cannot act, the weather, tours and the
// designer. The checks share one page, in order.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { BARE, DESKTOP, TWIG, visitStudio } from './studio-visit.js';
import { change } from './studio.js';
import { succeed, until, writeJson } from './weald.js';

const PHONE = { width: 390, height: 800 };
// A finger that lifts sooner flings the panel, and the next touch then only stops that.
const FINGER_REST_MS = 300;
const SCENE = {
  ...BARE,
  layers: {
    'great-tree': { tree: TWIG, at: [[4, -6]] },
    stones: { prop: 'rock', color: '#808080', density: 0.01, slope: [0, 30] },
  },
  life: { leavesFrom: 'great-tree' },
  views: { ...BARE.views, canopy: { subject: 'great-tree', eye: [0, 1, 2], target: [0, 1, 0] } },
  tours: {
    old: { keys: [{ view: 'canopy', set: { 'layers.great-tree.height': 4, season: 1 } }] },
  },
};

describe("the studio's panel", () => {
  const visit = visitStudio(SCENE, { viewport: PHONE });
  const tab = async (name) => {
    await visit.page.getByRole('tab', { name }).click();
    await visit.studio.idle();
  };
  const condition = (path) => visit.page.locator(`[data-condition="${path}"] input`);

  async function slide(slider, share) {
    await visit.studio.dragSlider(slider, share);
    await visit.page.mouse.up();
    await visit.studio.idle();
  }

  test('on a phone, a swipe from a slider scrolls, and a drag along it slides', async () => {
    const { studio, page, context } = visit;
    const session = await context.newCDPSession(page);
    const swipe = async (across, down) => {
      const slider = studio.row('wind.speed').locator('.slider');
      await slider.evaluate((it) => it.scrollIntoView({ block: 'center' }));
      const scrolled = () => page.locator('#panel').evaluate((it) => it.scrollTop);
      const [box, top] = [await slider.boundingBox(), await scrolled()];
      const touch = (type, share) => {
        const point = { x: box.x + 0.9 * box.width + share * across, y: box.y + 12 + share * down };
        return session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: share < 0 ? [] : [point],
        });
      };
      await studio.idle();
      await touch('touchStart', 0);
      for (const share of [0.3, 0.6, 1]) {
        await touch('touchMove', share);
      }
      await page.waitForTimeout(FINGER_REST_MS);
      await touch('touchEnd', -1);
      return [(await studio.settings()).wind.speed, (await scrolled()) - top];
    };
    const { speed } = (await studio.settings()).wind;
    const [afterSwipe, scroll] = await swipe(-6, -90);
    assert.equal(afterSwipe, speed);
    assert.ok(scroll > 20, `it scrolled by ${scroll}`);
    assert.ok((await swipe(-40, 0))[0] > speed);
    await page.setViewportSize(DESKTOP);
  });

  test('what cannot act is disabled and says why, until it can', async () => {
    const { studio, page } = visit;
    const height = studio.row('terrain.height').locator('input[type=text]');
    const why = page.locator('.says-why', { has: page.locator('[data-setting="terrain.height"]') });
    assert.ok(await height.isDisabled());
    assert.match(await why.getAttribute('data-reason'), /Kind is valley, hills or heightmap/);
    await studio.row('terrain.kind').locator('select').selectOption('hills');
    await studio.idle();
    assert.ok(await height.isEnabled());
    await studio.press('Undo');
  });

  test("a colour has a solid well, and a range's ends have names and push each other", async () => {
    const { studio } = visit;
    const well = studio.row('grass.tipColor').locator('[type=color]');
    const background = await well.evaluate((it) => globalThis.getComputedStyle(it).backgroundColor);
    assert.match(background, /^rgb\(/);
    await studio.unfold('Essentials', 'layers', 'layers.stones', 'layers.stones+');
    assert.match(await studio.row('layers.stones.slope.0').textContent(), /^Slope from/);
    assert.match(await studio.row('layers.stones.slope.1').textContent(), /^Slope to/);
    await studio.type('layers.stones.slope.0', '40');
    assert.deepEqual((await studio.settings()).layers.stones.slope, [40, 40]);
  });

  test("a layer that becomes a tree loses what was only a prop's", async () => {
    const { studio } = visit;
    await studio.row('layers.stones.tree').getByRole('button').click();
    await studio.answer('Juniper');
    const { tree, prop, color } = (await studio.settings()).layers.stones;
    assert.deepEqual([tree.leaves.type, prop, color], ['juniper', null, null]);
    await studio.press('Undo');
  });

  test('a layer or a view is removed, with all that named it put right', async () => {
    const { studio } = visit;
    await studio.unfold('layers.great-tree');
    await studio.press('Remove great-tree');
    const { layers, life, views, tours } = await studio.settings();
    assert.deepEqual([Object.keys(layers), life.leavesFrom], [['stones'], '']);
    assert.deepEqual([views.canopy.subject, views.canopy.eye], ['ground', [4, 5, 4]]);
    assert.deepEqual(tours.old.keys[0].set, { season: 1 });

    await studio.unfold('views', 'views.canopy');
    await studio.press('Remove canopy');
    const [key] = (await studio.settings()).tours.old.keys;
    assert.deepEqual([key.view, key.subject, key.eye], ['', 'ground', [4, 5, 4]]);
  });

  test('a new layer opens in sight, and keeps the accents of its name', async () => {
    const { studio, page, folder } = visit;
    await studio.drop(writeJson(folder, 'chêne été.json', { weald: 1, kind: 'tree', ...TWIG }));
    await studio.answer('Plant it in this landscape');
    const row = await studio.row('layers.chêne été.density').boundingBox();
    const panel = await page.locator('#panel').boundingBox();
    assert.ok(row.y > panel.y && row.y + row.height < panel.y + panel.height);
  });

  test('the hour changes the view during the drag, as one step to undo', async () => {
    const { studio, page } = visit;
    const before = await studio.look();
    await studio.dragSlider(condition('sun.hour'), 0.79);
    await until('the sun sets', async () => change(before, await studio.look()) > 0.3);
    await page.mouse.up();
    assert.ok(Math.abs((await studio.settings()).sun.hour - 19) < 0.5);
    await studio.press('Undo');
    assert.equal((await studio.settings()).sun.hour, null);
  });

  test("a tour's keys are added from the view, retimed, scrubbed, played and deleted", async () => {
    const { studio, page } = visit;
    const keys = async () => (await studio.settings()).tours.tour.keys;
    const hour = async () => Number(await condition('sun.hour').inputValue());
    await tab('Tour');
    await slide(condition('sun.hour'), 1 / 3);
    await studio.press('New tour');
    const start = await studio.look();
    await page.mouse.move(...(await studio.spot(0.5, 0.5)));
    await page.mouse.down();
    await page.mouse.move(...(await studio.spot(0.7, 0.5)), { steps: 2 });
    await page.mouse.up();
    await slide(condition('sun.hour'), 2 / 3);
    await studio.press('Add key');
    const [first, second] = await keys();
    assert.deepEqual([first.time, first.eye, second.time], [0, [0, 3, 12], 5]);
    assert.ok(Math.abs(second.eye[0]) > 1 && second.set['sun.hour'] > first.set['sun.hour'] + 7);

    await slide(page.getByLabel('Time in the tour'), 0.25);
    assert.ok(Math.abs((await hour()) - 12) < 1.5);
    await studio.press('Add key');
    assert.ok(Math.abs((await keys())[1].time - 2.5) < 0.3);
    await studio.press('Key 1');
    assert.ok(change(start, await studio.look()) < 0.05);

    const mark = await studio.button('Key 2').boundingBox();
    const track = await page.locator('#marks').boundingBox();
    await page.mouse.move(mark.x + mark.width / 2, mark.y + mark.height / 2);
    await page.mouse.down();
    await page.mouse.move(track.x + 0.8 * track.width, mark.y, { steps: 2 });
    await page.mouse.up();
    assert.deepEqual(
      (await keys()).map(({ time }) => time),
      [0, 5, 8],
    );
    await studio.press('Delete key 3');
    await page.getByLabel('Time of key 2').fill('0.2');
    await studio.key('Enter');
    await studio.press('Key 1');
    await studio.press('Play the tour');
    await until('it has played', async () => (await hour()) > 15);
    await page.locator('#play-tour[aria-pressed=false]').waitFor();
    assert.equal((await keys()).length, 2);
  });

  test("an edit to a tour's key keeps one that the engine has yet to make", async () => {
    const { studio, page } = visit;
    await tab('Tour');
    await studio.press('Add key');
    const times = async () => {
      const { tours } = await studio.settings();
      return tours[await page.locator('#tour-name').inputValue()].keys.map(({ time }) => time);
    };
    const [, ...rest] = await times();
    await page.getByLabel(`Time of key ${rest.length + 1}`).fill('30');
    // As a click does, this enters the time and presses the button with no pause between them.
    await studio.button('Delete key 1').evaluate((button) => {
      button.focus();
      button.click();
    });
    assert.deepEqual(await times(), [...rest.slice(0, -1), 30]);
  });

  test('a leaf and a bark are designed beside their pictures', async () => {
    const { studio, page, folder } = visit;
    const picture = async () => {
      await page.locator('#swatch[aria-busy=false]').waitFor();
      return page.locator('#swatch').evaluate((canvas) => {
        const small = new globalThis.OffscreenCanvas(32, 32).getContext('2d');
        small.drawImage(canvas, 0, 0, 32, 32);
        return Array.from(small.getImageData(0, 0, 32, 32).data);
      });
    };
    await studio.drop(writeJson(folder, 'twig.json', { weald: 1, kind: 'tree', ...TWIG }));
    await studio.answer('Edit the tree');
    await tab('Leaves');
    const oak = await picture();
    await studio.press('Ash');
    assert.deepEqual(
      (await studio.settings()).leaves.shape,
      JSON.parse(succeed('show', 'ash')).leaves.shape,
    );
    const ash = await picture();
    assert.ok(change(oak, ash) > 0.1);
    await studio.dragSlider(studio.row('leaves.shape.leaf.length').locator('.slider'), 0.9);
    await until('it follows the drag', async () => change(ash, await picture()) > 0.1);
    await page.mouse.up();

    await tab('Bark');
    const furrowed = await picture();
    await studio.press('Birch');
    assert.ok(change(furrowed, await picture()) > 0.5);
    await tab('Settings');
  });

  test('a tree has a season of its own, and the weather around it is not in its file', async () => {
    const { studio } = visit;
    const before = await studio.look();
    await slide(condition('weather.overcast'), 1);
    assert.ok(change(before, await studio.look()) > 0.3);
    await slide(condition('season'), 0.75);
    const { season, weather } = await studio.settings();
    assert.ok(Math.abs(season - 3) < 0.15 && weather === undefined);
  });

  test("a herb's part can be edited though a stone has a setting of its name", async () => {
    const { studio, page, folder } = visit;
    const herb = { weald: 1, kind: 'prop', extends: 'poppy', parts: { moss: {} } };
    await studio.press('Prop');
    await studio.drop(writeJson(folder, 'herb.json', herb));
    await until('it has opened', async () => (await page.title()).startsWith('herb'));
    await studio.unfold('parts', 'parts.moss');
    assert.ok(await page.locator('[data-folder="parts.moss"] input').first().isEnabled());
  });
});
