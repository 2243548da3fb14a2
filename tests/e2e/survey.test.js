// Height grids, far meshes and inventories, from files that the tests make.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readGlb } from './glb.js';
import { assertNear, convert, folder, heightsAt, plantAt, POLE, save, survey } from './survey.js';
import { assertRefused, report as reportOf, run, succeed, weald, writeJson } from './weald.js';

const cells = (columns, rows, at) =>
  Array.from({ length: columns * rows }, (_, i) => at(i % columns, Math.floor(i / columns)));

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

test('ground too wide to see whole opens on its highest part', () => {
  const peak = Int16Array.from(
    cells(41, 41, (x, y) => Math.max(0, 900 - 200 * Math.hypot(x - 32, y - 8))),
  );
  const heightmap = save('N00E000.hgt', Buffer.from(peak.buffer).swap16());
  const scene = writeJson(folder, 'wide.json', { weald: 1, terrain: { heightmap } });
  const { eye } = reportOf(
    'render',
    scene,
    '--size=16x16',
    '--quality=low',
    '-o',
    join(folder, 'wide.png'),
  );
  assertNear(eye.x, 33400, 1500);
  assert.ok(eye.z > -33200 && eye.z < -33200 + 20000, 'it stands south of the peak, within sight');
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

const translate = (name, source, ...options) =>
  convert('gdal_translate', name, (to) => [...options, source, to]);

test('a GeoTIFF of bytes, or with a mask, or south up, gives metres', () => {
  const bytes = translate(
    'byte.tif',
    TIFF,
    '-ot',
    'Byte',
    '-scale',
    '400',
    '401',
    '0',
    '1',
    '-a_nodata',
    '255',
  );
  assertNear(heightsAt({ heightmap: bytes }, [[90, 0]]).heights[0], 39, 0.002);
  const inside = ['--config', 'GDAL_TIFF_INTERNAL_MASK', 'YES'];
  const whole = translate('whole.tif', TIFF, '-ot', 'UInt16', '-a_nodata', '0');
  const masked = translate('mask.tif', whole, '-mask', 'mask', '-a_nodata', 'none', ...inside);
  assertNear(heightsAt({ heightmap: masked }, [[-50, -50]]).heights[0], 415, 0.002);
  const south = translate(
    'south.tif',
    TIFF,
    '-a_ullr',
    '-5',
    '-5',
    '205',
    '205',
    '-co',
    'TILED=YES',
    '-co',
    'COMPRESS=DEFLATE',
  );
  assertNear(heightsAt({ heightmap: south }, [[-100, 100]]).heights[0], 400.125, 0.002);
});

test('heights that cannot all be metres are refused, and not filled as gaps', () => {
  const file = save('cm.asc', 'ncols 2 nrows 2 cellsize 1 19000 19500 20500 21000');
  assertRefused(refusal(`terrain.heightmap=${file}`), 1, /2 cells over 20000/);
});

test('a zipped tile is read, and a ZIP file of two is refused', () => {
  const tile = (name) => save(name, Buffer.from(new Int16Array(9).fill(12).buffer).swap16());
  const zip = (name, ...files) =>
    convert('cmake', name, (to) => [
      '-E',
      'chdir',
      folder,
      'cmake',
      '-E',
      'tar',
      'cf',
      to,
      '--format=zip',
      ...files,
    ]);
  const heightmap = zip('one.zip', tile('N10E010.hgt'));
  assert.deepEqual(heightsAt({ heightmap }, [[0, 0]]).heights, [12]);
  const two = zip('two.zip', tile('N10E010.hgt'), tile('N10E011.hgt'));
  assertRefused(refusal(`terrain.heightmap=${two}`), 1, /holds 2 \.hgt files/);
});

/** An uncompressed EXR with one channel of floats. */
function exr(side, at) {
  const ints = (...numbers) => Buffer.from(Int32Array.from(numbers).buffer);
  const floats = (...numbers) => Buffer.from(Float32Array.from(numbers).buffer);
  const attribute = (name, type, value) =>
    Buffer.concat([Buffer.from(`${name}\0${type}\0`), ints(value.length), value]);
  const zero = Buffer.alloc(1);
  const box = ints(0, 0, side - 1, side - 1);
  const header = Buffer.concat([
    ints(20000630, 2),
    attribute('channels', 'chlist', Buffer.concat([Buffer.from('Y\0'), ints(2, 0, 1, 1), zero])),
    attribute('compression', 'compression', zero),
    attribute('dataWindow', 'box2i', box),
    attribute('displayWindow', 'box2i', box),
    attribute('lineOrder', 'lineOrder', zero),
    attribute('pixelAspectRatio', 'float', floats(1)),
    attribute('screenWindowCenter', 'v2f', floats(0, 0)),
    attribute('screenWindowWidth', 'float', floats(1)),
    zero,
  ]);
  const lines = cells(side, 1, (y) =>
    Buffer.concat([ints(y, 4 * side), floats(...cells(side, 1, (x) => at(x, y)))]),
  );
  const offsets = lines.map((line, y) => ints(header.length + 8 * side + y * line.length, 0));
  return Buffer.concat([header, ...offsets, ...lines]);
}

test('an EXR gives metres, top row first', () => {
  const heightmap = save(
    'a.exr',
    exr(5, (x, y) => 100.25 + x + 10 * y),
  );
  const { heights } = heightsAt({ heightmap, size: 40 }, [[10, -10]]);
  assertNear(heights[0], 113.25, 0.002);
});

test('a glTF under a far node keeps its shape', () => {
  const corners = Float32Array.from([0, 0, 0.1, 10, 0, 0.1, 5, 10, -9.9]);
  const uri = `data:application/octet-stream;base64,${Buffer.from(corners.buffer).toString('base64')}`;
  const gltf = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [500000, 0, -5000000] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: corners.byteLength }],
    buffers: [{ uri, byteLength: corners.byteLength }],
  };
  const { heights, report } = heightsAt({ mesh: save('far.gltf', JSON.stringify(gltf)) }, [[0, 0]]);
  assertNear(heights[0], 5.1, 0.002);
  assert.deepEqual([report.map.east, report.map.north], [500005, 5000005]);
});

test('a list in degrees lines up with an .asc once terrain.crs says where that lies', () => {
  // On the zone's central meridian, 45.15348 N is 5,000,000 m north.
  const grid = save(
    'zone.asc',
    'ncols 2 nrows 2 xllcenter 499900 yllcenter 4999900 cellsize 200 1 1 1 1',
  );
  const inventory = { file: save('gps.csv', 'lat,lon,height\n45.153477,9,8'), tree: POLE };
  const { rows, scene } = survey({ terrain: { heightmap: grid, crs: 'EPSG:32632' }, inventory });
  plantAt(rows, 0, 0, 0.2);
  const kit = join(folder, 'kit.zip');
  succeed('export', scene, '--only=ground', '--texture-size=64', '-o', kit);
  const { map } = JSON.parse(run('unzip', ['-p', kit, 'kit.json']).stdout);
  assert.deepEqual([map.crs, map.east, map.north], ['EPSG:32632', 500000, 5000000]);
  const { notes } = heightsAt({ heightmap: TIFF, crs: 'EPSG:27700', raw: { bits: 8 } }, [[0, 0]]);
  assert.match(notes, /terrain\.raw has no effect[^]*terrain\.crs has no effect/);
});

test('a HEIC photograph is read, and kept as a JPEG', () => {
  // convert -size 16x16 xc:'#c04020' -strip a.heic
  const heic = `
    AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaptZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAA
    AAAAAAAAAA5waXRtAAAAAAACAAAAEGlkYXQAAAAAABAAEAAAADhpbG9jAQAAAERAAAIAAQAAAAAAAAHOAAEAAAAAAAAA
    MgACAAEAAAAAAAAAAQAAAAAAAAAIAAAAOGlpbmYAAAAAAAIAAAAVaW5mZQIAAAEAAQAAaHZjMQAAAAAVaW5mZQIAAAAA
    AgAAZ3JpZAAAAADVaXBycAAAALNpcGNvAAAAc2h2Y0MBA3AAAAAAAAAAAAAe8AD8/fj4AAAPAyAAAQAYQAEMAf//A3AA
    AAMAkAAAAwAAAwAeugJAIQABACdCAQEDcAAAAwCQAAADAAADAB6gIIEFluqumubAgAAAAwCAAAADAIQiAAEABkQBwXPB
    iQAAABRpc3BlAAAAAAAAAEAAAABAAAAAFGlzcGUAAAAAAAAAEAAAABAAAAAQcGl4aQAAAAADCAgIAAAAGmlwbWEAAAAA
    AAAAAgABAoECAAICA4QAAAAaaXJlZgAAAAAAAAAOZGltZwACAAEAAQAAADptZGF0AAAALigBrxMhYmNA9Sci//75Mn/v
    /Kf85dlhZ3K6wVvy+sD2ZJvA86qRnoCHaacwFXg=`;
  const image = save('a.heic', Buffer.from(heic, 'base64'));
  const { bark } = JSON.parse(succeed('show', 'oak', '--set', `bark.image=${image}`));
  assert.match(bark.image, /^data:image\/jpeg/);
});

test('a model that is very wide or very small has its unit doubted', () => {
  const notesOn = (width, height) => {
    const model = save('thing.obj', `v 0 0 0\nv ${width} 0 0\nv 0 ${height} 0\nf 1 2 3\n`);
    return survey({ layers: { thing: { model, at: [[0, 0]] } } }).notes;
  };
  assert.match(notesOn(80, 30), /centimetres, set layers\.thing\.height to 0\.3/);
  assert.match(notesOn(0.01, 0.01), /too small to see/);
  assert.equal(notesOn(8, 30), '');
});
