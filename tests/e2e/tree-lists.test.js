// Lists of trees, as people and their programs save them.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertNear, convert, folder, plantAt, POLE, save, survey } from './survey.js';
import { assertRefused, distance, succeed, weald } from './weald.js';

const plant = (file, more = {}) => survey({ inventory: { file, tree: POLE, ...more } });
const show = (file) => JSON.parse(succeed('show', 'plot', '--set', `inventory.file=${file}`));
const POINTS = [
  '-oo',
  'X_POSSIBLE_NAMES=lon',
  '-oo',
  'Y_POSSIBLE_NAMES=lat',
  '-oo',
  'KEEP_GEOM_COLUMNS=NO',
  '-a_srs',
  'EPSG:4326',
];
// 0.001 degrees of latitude are 111.3 m here.
const PAIR = save('pair.csv', 'lon,lat,species,height\n7,52,a,9\n7,52.001,b,12\n');

test('common, inverted and Latin names find their built-ins', () => {
  const names = {
    'Quercus ilex': 'oak',
    'Willow oak': 'oak',
    'Oak, willow': 'oak',
    'SILVER BIRCHES': 'birch',
    'Birch (silver)': 'birch',
    'Populus tremula': 'aspen',
    'Quercus\u00a0robur': 'oak',
    'Scots\u00a0pine\u00a0': 'pine',
    'Mountain–ash': 'rowan',
    'Maple ‘Red Oak’': 'maple',
    'Fire tree': 'trees',
    Oakum: 'trees',
  };
  const lines = Object.keys(names).map((name, i) => `"${name}",${i},0,3`);
  const { rows } = plant(save('names.csv', `Scientific name,x,y,height\n${lines.join('\n')}`));
  assert.deepEqual(
    lines.map((_, x) => plantAt(rows, x, 0).name),
    Object.values(names),
  );
});

test('an unknown species stands as an ordinary broadleaf, with a note', () => {
  const { rows, notes } = survey({ inventory: { file: PAIR } });
  assert.deepEqual([rows[0].name, rows[1].name], ['ash', 'ash']);
  assert.match(notes, /stand as ash: a, b/);
});

test('Latin-1 text matches the codes in a scene', () => {
  const file = save('latin.csv', Buffer.from('Baumart;x;y;Höhe\nFöhre;1;2;9,5\n', 'latin1'));
  const { rows, notes } = plant(file, { species: { Föhre: POLE } });
  assert.deepEqual([rows[0].name, notes], ['Föhre', '']);
});

test("Excel's Windows-1252 matches them too", () => {
  const text = 'species,x,y,height\nScouler\x92s \x9a,1,2,9\n';
  const file = save('windows.csv', Buffer.from(text, 'latin1'));
  const { rows, notes } = plant(file, { species: { 'Scouler’s š': POLE } });
  assert.deepEqual([rows[0].name, notes], ['Scouler’s š', '']);
});

test('a mark in the remarks of every row is not taken for the delimiter', () => {
  for (const mark of [';', '|']) {
    const text = `x,y,height,remarks\n1,2,9,leans${mark} ivy\n3,4,9,hollow${mark} nest\n`;
    const { rows } = plant(save('remarks.csv', text));
    assert.deepEqual([plantAt(rows, 3, -4).name, rows.length], ['trees', 2]);
  }
});

test('a final Ctrl-Z is not a row', () => {
  const { rows } = plant(save('dos.csv', 'x,y,height\r\n1,2,9\r\n3,4,9\r\n\x1a'));
  assert.equal(rows.length, 2);
});

test('a code that no row has is noted', () => {
  assert.match(plant(PAIR, { species: { a: POLE, c: POLE } }).notes, /no planted row has: c\n/);
});

test('feet are known from a header, or from a coordinate system', () => {
  const plan = save('feet.csv', 'X (ft),Y (ft),Height in feet\n0,0,30\n100,0,30\n');
  plantAt(plant(plan).rows, 30.48, 0);
  const state = save('state.csv', 'x,y,height\n990000,200000,9\n990100,200000,9\n');
  assertNear(distance(...plant(state, { crs: 'EPSG:2263' }).rows), 30.48, 0.01);
});

test('a name whose last word is m is in metres, whatever letter comes before that', () => {
  // On a slope, a larger tree's foot sinks deeper.
  const rows = (header, columns) => {
    const file = save('metres.csv', `${header}\n0,0,9\n100,0,18\n`);
    return survey({ terrain: { height: 30 }, inventory: { file, tree: POLE, columns } }).rows;
  };
  const plain = rows('x,y,height');
  assert.deepEqual(rows('X_coord_m,Y_coord_m,height'), plain);
  assert.deepEqual(rows('x,y,CHM (m)', { height: 'CHM (m)' }), plain);
  assert.notDeepEqual(rows('x,y,HeightDm'), plain);
});

test('a typeset minus does not change which mark is the decimal one', () => {
  const { rows } = plant(save('minus.csv', 'x;y;height\n\u22121,234;0;9\n0.5;0;9\n'));
  assertNear(distance(...rows), 1234.5, 0.01);
});

test('a row at 0, 0 does not draw the list away from its trees', () => {
  const { rows, notes } = plant(save('null.csv', 'x,y,height\n7,52,9\n0,0,9\n7,52.001,9\n'));
  assert.equal(rows.length, 2);
  assertNear(distance(...rows), 111.3, 0.1);
  assert.match(notes, /no position are left out: row 3/);
});

test('cells past the header are noted, and swapped degrees are refused', () => {
  assert.match(plant(save('cut.csv', 'x,y,height\n1,2,3\n1,5,2,5,9\n')).notes, /more cells.*row 3/);
  const file = save('swapped.csv', 'lon,lat\n45,-122\n');
  const refusal = weald(
    'export',
    'plot',
    '--set',
    `inventory.file=${file}`,
    '-o',
    join(folder, 'no.csv'),
  );
  assertRefused(refusal, 1, /row 2 has longitude 45 and latitude -122/);
});

for (const [name, ...options] of [['a.kml'], ['a.gpx', '-dsco', 'GPX_USE_EXTENSIONS=YES']]) {
  test(`${name} plants what its CSV does`, () => {
    const file = convert('ogr2ogr', name, (to) => [...POINTS, ...options, to, PAIR]);
    const { rows, notes } = plant(file, { species: { b: POLE } });
    assert.deepEqual([rows, notes], [plant(PAIR, { species: { b: POLE } }).rows, '']);
  });
}

for (const name of ['book.ods', 'book.xlsx', 'book.gpkg']) {
  test(`${name} finds the trees after other sheets, and notes what it leaves`, () => {
    const parts = [
      save('about.csv', 'by,on\nus,Monday\n'),
      save('lamps.csv', 'lon,lat\n7,52\n'),
      PAIR,
    ];
    const [file] = parts.map((part, i) =>
      convert('ogr2ogr', name, (to) => [...(i > 0 ? ['-update'] : []), to, part]),
    );
    const { rows, notes } = plant(file);
    assert.deepEqual(rows, plant(PAIR).rows);
    assert.match(notes, /2 sheets or layers with positions/);
  });
}

test("every folder's points in a KML file are trees, and its boundary is not", () => {
  const point = (lat) => `<Point><coordinates>7,${lat}</coordinates></Point>`;
  const shapes = [
    '<LineString><coordinates>7,52 7.001,52</coordinates></LineString>',
    point(52),
    `<MultiGeometry>${point(52.0001)}${point(52.0002)}</MultiGeometry>`,
  ];
  const folders = shapes.map(
    (shape, i) =>
      `<Folder><name>f${i}</name><Placemark><name>a</name>${shape}</Placemark></Folder>`,
  );
  const kml = `<kml xmlns="http://www.opengis.net/kml/2.2"><Document>${folders.join('')}</Document></kml>`;
  assert.equal(plant(save('folders.kml', kml)).rows.length, 3);
});

test('`show` keeps none of the columns that it does not plant', () => {
  const file = save('own.csv', 'x,y,species,height,photo\n1,2,oak,9,C:\\private\\a.jpg\n');
  const table = Buffer.from(show(file).inventory.file.split(',')[1], 'base64').toString('latin1');
  assert.match(table, /oak/);
  assert.doesNotMatch(table, /private/);
});
