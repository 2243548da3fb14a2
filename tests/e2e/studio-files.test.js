// Files into and out of the studio: drops, exports and sharing. The checks share one page, in order.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, test } from 'node:test';
import { serve, watchPage } from './browser.js';
import { BARE, readPng, TWIG, visitStudio } from './studio-visit.js';
import { Studio } from './studio.js';
import { run, scratchFolder, succeed, until, writeJson } from './weald.js';

const GRID = 'ncols 2\nnrows 2\nxllcorner 5e5\nyllcorner 5e6\ncellsize 40\n101 102\n103.5 104';
const TREES = 'species;x;y;height\njuniper;500045;5000030;2\n';

/** Like the wilds: it has no edge, and its player starts far out. */
const ENDLESS = {
  ...BARE,
  terrain: { kind: 'hills', size: 0, height: 50, lakes: 1, backdrop: 0 },
  player: { kind: 'drone', start: [-600, 900] },
};

describe("the studio's files", () => {
  const visit = visitStudio(ENDLESS);
  const write = (name, contents) => {
    writeFileSync(join(visit.folder, name), contents);
    return join(visit.folder, name);
  };
  const twig = (name, seed) =>
    writeJson(visit.folder, name, { weald: 1, kind: 'tree', ...TWIG, seed });

  test('a heightmap takes the place of endless ground, and can be cleared', async () => {
    const { studio } = visit;
    await studio.drop(write('slope.r16', Buffer.from([0, 0, 0, 9, 0, 0, 0, 9])));
    await studio.answer('This landscape');
    const { terrain, player } = await studio.settings();
    assert.deepEqual([terrain.kind, terrain.size, player.start], ['heightmap', 300, [0, 0]]);

    await studio.drop(write('site.asc', GRID));
    await studio.answer('This landscape');
    assert.equal((await studio.settings()).terrain.size, 40, 'a grid has its own width');

    await studio.unfold('terrain');
    await studio.press('Clear Heightmap');
    const cleared = (await studio.settings()).terrain;
    assert.deepEqual([cleared.kind, cleared.heightmap, cleared.lakes], ['flat', null, null]);
  });

  test('two files both open, and one of an unknown kind is named', async () => {
    const { studio, page } = visit;
    await studio.drop(twig('one.json', 1));
    await studio.answer('Edit the tree');
    const unknown = [write('notes.pdf', '%PDF-1.4'), write('song.xyz', 'la la')];
    await studio.drop(twig('two.json', 2), ...unknown, twig('three.json', 3));
    assert.match(
      await studio.error(),
      /^notes\.pdf is a PDF document.*\nsong\.xyz is a \.xyz file/,
    );
    assert.equal(await page.getByLabel('Name of the work').inputValue(), 'three');
    await studio.press('Undo');
    assert.equal((await studio.settings()).seed, 2);
  });

  test('a folder does not stop the files that are dropped with it', async () => {
    const { studio, page } = visit;
    await studio.drop(scratchFolder(), twig('four.json', 4));
    assert.match(await studio.error(), /If it is a folder/);
    assert.equal(await page.getByLabel('Name of the work').inputValue(), 'four');
    await studio.press('Undo');
  });

  test('a file with the name of a built-in and no ending is opened itself', async () => {
    const { studio, page } = visit;
    await studio.drop(twig('hazel', 5));
    await until('it has opened', async () => (await page.title()).startsWith('hazel'));
    assert.equal((await studio.settings()).seed, 5);
    await studio.press('Undo');
  });

  test('a transparent PNG of any size has the outline that the command line draws', async () => {
    const { studio, folder } = visit;
    const fields = {
      'picture-width': '90',
      'picture-height': '120',
      samples: '2',
      transparent: true,
    };
    const ours = readPng(await studio.export('png', fields));
    const path = join(folder, 'cutout.png');
    const options = ['--transparent', '--size', '90x120', '--samples', '2', '-o', path];
    succeed('render', await studio.save(), ...options);
    const alphas = ({ data }) => data.filter((_, index) => index % 4 === 3);
    const [actual, expected] = [ours, readPng(path)].map(alphas);
    const sum = (levels) => levels.reduce((total, level) => total + level, 0);
    const apart = sum(actual.map((alpha, index) => Math.abs(alpha - expected[index])));
    assert.deepEqual([ours.width, ours.height, actual[0]], [90, 120, 0]);
    assert.ok(
      sum(expected) > 255 * 100 && apart < 0.25 * sum(expected),
      `${apart} of ${sum(expected)}`,
    );
  });

  test("several files come as one ZIP, with the command line's bytes", async () => {
    const { studio } = visit;
    const zip = await studio.export('glb', { target: 'unreal', lods: true });
    const [ours, theirs] = [scratchFolder(), scratchFolder()];
    assert.equal(basename(zip), 'two.zip');
    assert.equal(run('unzip', [zip, '-d', ours]).status, 0);
    succeed(
      'export',
      await studio.save(),
      '--target',
      'unreal',
      '--lods',
      '-o',
      `${theirs}/two.glb`,
    );
    assert.equal(run('diff', ['-r', ours, theirs]).stdout, '');
  });

  test('from disk, Share gives a page that opens elsewhere and names no path', async (t) => {
    const { studio, page, context, folder } = visit;
    const saved = readFileSync(await studio.save(), 'utf8');
    await studio.press('Share');
    assert.ok(await page.locator('#link').isHidden());
    const shared = await studio.download(studio.button('Download the page'));
    await studio.key('Escape');
    const text = readFileSync(shared, 'utf8');
    assert.ok(!text.includes(folder) && !text.includes('data-name="first"'));

    // Another person's browser, on a site that gives it no clipboard.
    const site = await serve(t, join(shared, '..'));
    const options = { deviceScaleFactor: 0.2, reducedMotion: 'reduce' };
    const other = new Studio(await context.browser().newPage(options));
    watchPage(t, other.page);
    await other.page.addInitScript('delete Navigator.prototype.clipboard');
    await other.page.goto(`${site}${basename(shared)}?quality=low&plain`);
    await other.idle();
    assert.equal(readFileSync(await other.save(), 'utf8'), saved);
    await other.press('Share');
    await other.press('Copy');
    assert.match(await other.page.locator('#link-remark').textContent(), /selected/);
    assert.ok((await other.page.locator('#link').inputValue()).startsWith(site));
  });

  test('a grid and a list of trees, dropped on a tree, start a landscape of their own', async () => {
    const { studio } = visit;
    await studio.drop(write('trees.csv', TREES), write('site.asc', GRID));
    await visit.page.waitForSelector('body[data-kind=scene]');
    const saved = await studio.save();
    const { terrain, layers, inventory } = JSON.parse(readFileSync(saved, 'utf8'));
    assert.deepEqual(
      [basename(saved), terrain.size, terrain.height, layers],
      ['site.json', 40, 3, {}],
    );
    assert.match(inventory.file, /^data:/);
  });

  test("a page has the title, description and poster that are given, and the command line's bytes", async () => {
    const { studio, page, folder } = visit;
    const ours = await studio.export('html', {
      'page-title': 'Wald <&> été',
      'page-description': 'One juniper',
      'page-poster': 'view',
    });
    assert.equal(await page.locator('#page-use').textContent(), 'look around in');
    const { title, description, poster } = await studio.settings();
    assert.deepEqual([title, description], ['Wald <&> été', 'One juniper']);
    assert.match(poster, /^data:image\/jpeg/);
    succeed('export', await studio.save(), '-o', join(folder, 'page.html'));
    assert.ok(readFileSync(ours).equals(readFileSync(join(folder, 'page.html'))));
  });
});
