// Height grids, far meshes and inventories, from files that the tests make.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readGlb } from './glb.js';
import { assertNear, heightsAt, plantAt, POLE, survey } from './survey.js';
import { assertRefused, run, scratchFolder, succeed, weald } from './weald.js';

const folder = scratchFolder();
const cells = (columns, rows, at) =>
  Array.from({ length: columns * rows }, (_, i) => at(i % columns, Math.floor(i / columns)));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function convert(program, name, args) {
  const { status, stderr } = run(program, args(join(folder, name)));
  assert.equal(status, 0, stderr);
  return join(folder, name);
}

// 200 m square about 500100 E, 5000100 N. It rises to the east and the south, and has one gap.
const slope = cells(21, 21, (x, y) => (x === 5 && y === 5 ? -9999 : 400.125 + x + 2 * y));
const ASC = save(
  'site.asc',
  `NCOLS 21\nnrows 21\nxllcenter 500000\nyllcenter 5000000\ncellsize 10\nNODATA_value -9999\n${slope.join(' ')}`,
);
const TIFF = convert('gdal_translate', 'site.tif', (to) => ['-a_srs', 'EPSG:32632', ASC, to]);
const refusal = (setting) =>
  weald('export', 'plot', '--set', setting, '-o', join(folder, 'no.csv'));

for (const heightmap of [ASC, TIFF]) {
  test(`${heightmap.slice(-3)}: true metres, a filled gap, and a place on the map`, () => {
    const { heights, report, scene } = heightsAt({ heightmap }, [
      [-100, -100],
      [90, 0],
      [-50, -50],
    ]);
    [400.125, 439.125, 415.125].forEach((y, i) => assertNear(heights[i], y, 0.002));
    assert.deepEqual([report.map.east, report.map.north], [500100, 5000100]);
    succeed('export', scene, '--only', 'probes', '-o', join(folder, 'site.glb'));
    assert.match(JSON.stringify(readGlb(join(folder, 'site.glb')).json), /"north":5000100/);
  });
}

test("size and height override a grid in any order, and a built-in's do not", () => {
  const show = (...sets) =>
    JSON.parse(succeed('show', 'meadow', ...sets.flatMap((set) => ['--set', set])));
  const { terrain, views } = show(`terrain.heightmap=${TIFF}`);
  assert.deepEqual([terrain.size, terrain.height, views.start], [200, 60, undefined]);
  assert.equal(show('terrain.size=50', `terrain.heightmap=${TIFF}`).terrain.size, 50);
});

test('a big-endian oblong raw file is recognised, with a note, or read as it is told', () => {
  const levels = Uint16Array.from(cells(128, 32, (x, y) => 301 * x + 77 * y));
  const terrain = {
    heightmap: save('a.raw', Buffer.from(levels.buffer).swap16()),
    size: 127,
    height: 65.535,
  };
  const guessed = heightsAt(terrain, [[0.5, 0.5]]);
  assertNear(guessed.heights[0], 20.496, 0.002);
  assert.match(guessed.notes, /terrain\.raw\.byteOrder[^]*terrain\.raw\.columns/);
  const told = heightsAt({ ...terrain, raw: { columns: 128, byteOrder: 'big' } }, [[0.5, 0.5]]);
  assert.deepEqual([told.heights, told.notes], [guessed.heights, '']);
});

test('a Terrarium tile in WebP gives metres', () => {
  const pixels = Buffer.from(cells(17, 17, (x) => [130, x, 128]).flat());
  const ppm = save('a.ppm', Buffer.concat([Buffer.from('P6 17 17 255\n'), pixels]));
  const heightmap = convert('gdal_translate', 'a.webp', (to) => ['-co', 'LOSSLESS=YES', ppm, to]);
  const { heights, notes } = heightsAt({ heightmap, size: 16 }, [[0, 0]]);
  assertNear(heights[0], 520.5, 0.002);
  assert.match(notes, /terrarium; set terrain\.encoding/);
});

test('an SRTM tile lies where its name says', () => {
  const heightmap = save(
    'S34W071.hgt',
    Buffer.from(new Int16Array(121 * 121).fill(-7).buffer).swap16(),
  );
  const { heights, report } = heightsAt({ heightmap }, [[40000, 50000]]);
  assert.deepEqual([heights[0], report.map.east, report.map.north], [-7, -70.5, -33.5]);
});

test('a far mesh keeps its millimetres', () => {
  const mesh = save(
    'far.obj',
    'v 500000.123 5000000.123 0\nv 500010.123 5000000.123 0\nv 500005 5000010.123 10\nf 1 2 3\n',
  );
  const { heights, report } = heightsAt({ mesh, up: 'z' }, [[0, 0]]);
  assertNear(heights[0], 4.877, 0.002);
  assert.equal(report.map.north, 5000005);
});

const TABLES = {
  'commas.csv': 'species,x,y,height\na,1.5,2,8.25\nb,-3,-4.5,2\n',
  'semicolons.csv':
    '\ufeffPlot 4, spring\r\n;;;\r\nSPECIES;X;Y;Height (m)\r\n"a";1,5;2;8,25\r\n;;;\r\nb;-3;-4,5;2\r\nTotal;-1,5;-2,5;10,25\r\n',
  'wide-tabs.txt': Buffer.from('\ufeffx\ty\theight_cm\n1.5\t2\t825\n-3\t-4.5\t200', 'utf16le'),
};
const plain = save('commas.csv', TABLES['commas.csv']);
const sheet = convert('ogr2ogr', 'trees.xlsx', (to) => [to, plain]);
const given = [
  { x: 1.5, z: -2, height: 8.25 },
  { x: -3, z: 4.5, height: 2 },
];

for (const file of [...Object.entries(TABLES).map((table) => save(...table)), sheet]) {
  test(`${file.slice(folder.length + 1)} plants what the same places in \`at\` do`, () => {
    const { rows } = survey({ inventory: { file, tree: POLE } });
    assert.deepEqual(rows, survey({ layers: { trees: { tree: POLE, at: given } } }).rows);
    assert.equal(rows.length, 2);
  });
}

test('a place may give its turn and its variant', () => {
  const [row] = survey({
    layers: { a: { tree: POLE, at: [{ x: 1, z: 2, turn: 90, variant: 1 }] } },
  }).rows;
  assertNear(row.yaw, 90, 0.01);
  assert.equal(row.mesh, 'a_1');
});

test('a GIS file in degrees lines up with projected ground, in a scene that stands alone too', () => {
  const csv = save('utm.csv', 'x,y,species,height\n500130,5000140,PSME,20\n');
  const options = [
    '-oo',
    'X_POSSIBLE_NAMES=x',
    '-oo',
    'Y_POSSIBLE_NAMES=y',
    '-s_srs',
    'EPSG:32632',
    '-t_srs',
    'EPSG:4326',
  ];
  for (const name of ['a.geojson', 'a.gpkg', 'a.shp.zip']) {
    const file = convert('ogr2ogr', name, (to) => [...options, to, csv]);
    const { rows, scene } = survey({
      terrain: { heightmap: TIFF },
      inventory: { file, species: { psme: POLE } },
    });
    assert.equal(plantAt(rows, 30, -40).name, 'psme');
    const shown = succeed('show', scene);
    assert.ok(!shown.includes(folder));
    assert.deepEqual(survey(JSON.parse(shown)).rows, rows);
  }
});

test('100,000 rows are planted, and next neighbours differ', () => {
  const lines = cells(400, 250, (x, y) => `${5 * x},${5 * y},12`);
  const file = save('many.csv', `x,y,height\n${lines.join('\n')}`);
  const { rows } = survey({ inventory: { file, tree: POLE } });
  assert.equal(rows.length, 100_000);
  const variants = new Map(rows.map(({ x, z, mesh }) => [`${x} ${z}`, mesh]));
  const twins = rows.filter(({ x, z, mesh }) => variants.get(`${x + 5} ${z}`) === mesh);
  assert.ok(twins.length < rows.length / 50, `${twins.length} twins`);
});

test('bad files are refused with the cause', () => {
  const cases = [
    ['inventory.file', 'bad.csv', 'x,y,height\n1,2,3\n\n4,five,6', /bad\.csv: row 4 has "five"/],
    ['inventory.file', 'odd.csv', 'a,b\n1,2', /inventory\.columns\.x.*: a, b/],
    ['terrain.heightmap', 'short.asc', 'ncols 9000 nrows 9000 cellsize 1 4', /cut short/],
    ['terrain.heightmap', 'short.tif', readFileSync(TIFF).subarray(0, 900), /short\.tif/],
    ['terrain.heightmap', 'odd.r16', 'abcdef', /terrain\.raw\.columns/],
    ['terrain.heightmap', 'cloud.png', 'LASF', /LAS point cloud/],
  ];
  for (const [key, name, content, message] of cases) {
    assertRefused(refusal(`${key}=${save(name, content)}`), 1, message);
  }
});
