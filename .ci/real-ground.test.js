// Holds the heights, masks, photographs and tree lists in $CASES/real-files to their right answers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { assertNear, heightsAt, plantAt, POLE, survey } from '../tests/e2e/survey.js';
import { report, scratchFolder, succeed } from '../tests/e2e/weald.js';

const CASES = resolve(process.env.CASES);
const real = (name) => join(CASES, 'real-files', name);
const expected = JSON.parse(readFileSync(real('expected.json'), 'utf8'));
const usedAs = (use) => Object.entries(expected).filter(([, file]) => file.use === use);

// The setting that settles what each file cannot say.
const DOUBTS = {
  'big-endian-a.raw': ['terrain.raw.byteOrder', { raw: { byteOrder: 'big' } }],
  'eight-bit-a.raw': ['terrain.raw.bits', { raw: { bits: 8 } }],
  'oblong-512x128.r16': ['terrain.raw.columns', { raw: { columns: 512 } }],
  'terrain-rgb-a.png': ['terrain.encoding', { encoding: 'terrain-rgb' }],
  'terrarium.png': ['terrain.encoding', { encoding: 'terrarium' }],
};
const HEIGHT = 100; // m, for files that give no metres
const INSET = 1e-5; // m, since nothing stands on the far edges

function checkHeights(name, file, settings) {
  const [width, depth] = file.metresBetweenCornerCentres ?? [file.columns - 1, file.rows - 1];
  const white = Number(/^0 to (\d+)/.exec(file.units)?.[1]);
  const terrain = {
    heightmap: real(name),
    ...settings,
    ...(white ? { height: HEIGHT } : {}),
    ...(file.metresAcross ? {} : { size: width }),
  };
  const [column, row] = file.centreColumnRow;
  const [x, z] = [
    width / 2 - INSET - (file.cellDegrees ? 0.01 : 0),
    depth / 2 - INSET - (file.cellDegrees ? 0.01 : 0),
  ];
  const centre = [
    (column / (file.columns - 1) - 0.5) * width,
    (row / (file.rows - 1) - 0.5) * depth,
  ];
  const places = {
    topLeft: [-x, -z],
    topRight: [x, -z],
    bottomLeft: [-x, z],
    bottomRight: [x, z],
    centre,
  };
  const { heights, notes } = heightsAt(terrain, Object.values(places));
  const scale = white ? HEIGHT / white : 1;
  // An 8-bit map's terraces are smoothed, and the ground's lattice misses the cells of one in degrees.
  const tolerance = white === 255 || file.cellDegrees ? 0.25 : 0.03;
  for (const [i, key] of Object.keys(places).entries()) {
    if (file[key] === null) {
      assert.ok(heights[i] >= file.lowest && heights[i] <= file.highest, `${key} is a pit`);
    } else {
      assertNear(heights[i], file[key] * scale, tolerance);
    }
  }
  return notes;
}

for (const [name, file] of usedAs('heightmap')) {
  test(`${name} has its own heights`, () => {
    const [setting, answer] = DOUBTS[name] ?? [];
    assert.equal(checkHeights(name, file, answer), '');
    if (setting) {
      assert.ok(checkHeights(name, file, {}).includes(setting));
    }
  });
}

test('cells with no data are no pits', () => {
  const places = Array.from({ length: 128 * 128 }, (_, i) => [(i % 128) - 64, (i >> 7) - 64]);
  const terrain = { heightmap: real('nodata16-a.png'), size: 128, height: 65.535 };
  const { rows } = survey({ terrain, layers: { probes: { prop: 'daisy', at: places } } });
  assertNear(Math.min(...rows.map(({ y }) => y)), 40, 0.1);
});

test('each channel of a splat map plants its own quarter', () => {
  const quarters = { red: [-1, -1], green: [1, -1], blue: [-1, 1], alpha: [1, 1] };
  const layer = (maskChannel) => [
    maskChannel,
    { prop: 'daisy', density: 0.1, mask: real('splat-rgba-a.png'), maskChannel },
  ];
  const { rows } = survey({
    terrain: { kind: 'flat', size: 100 },
    layers: Object.fromEntries(Object.keys(quarters).map(layer)),
  });
  for (const [channel, [east, south]] of Object.entries(quarters)) {
    const own = rows.filter((row) => row.name === channel);
    assertNear(own.length, 250, 40);
    assert.ok(own.every(({ x, z }) => x * east > -1 && z * south > -1));
  }
});

for (const [name, file] of usedAs('bark')) {
  test(`${name} serves as bark, upright`, () => {
    const { bark } = JSON.parse(succeed('show', 'oak', '--set', `bark.image=${real(name)}`));
    const jpeg = Buffer.from(bark.image.replace('data:image/jpeg;base64,', ''), 'base64');
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    assert.deepEqual(
      [jpeg.readUInt16BE(frame + 7), jpeg.readUInt16BE(frame + 5)],
      [file.columns, file.rows],
    );
    const layers = {
      red: { prop: 'daisy', density: 0.2, mask: real(name), maskChannel: 'red', grayDensity: 0 },
    };
    const { rows } = survey({ terrain: { kind: 'flat', size: 96 }, layers });
    assert.ok(rows.filter(({ x, z }) => x < -32 && z < -36).length > 25, 'the red square');
  });
}

test('a survey mesh is moved to the origin, and the export says from where', () => {
  const { heights, report } = heightsAt({ mesh: real('survey-utm-a.obj'), up: 'z' }, [
    [-25.9, 25.9],
    [25.9, -25.9],
  ]);
  assert.ok(heights.every((y) => y >= 350 && y <= 358));
  assert.deepEqual([report.map.east, report.map.north], [581526, 5074526]);
});

for (const [name, file] of usedAs('list')) {
  test(`${name} plants every row in its place`, () => {
    const { rows, report } = survey({ inventory: { file: real(name), tree: POLE } });
    const { east, north, scaleEast, scaleNorth } = report.map;
    assert.equal(rows.length, file.rows);
    for (const [x, y] of file.samples.map(({ position }) => position)) {
      plantAt(rows, (x - east) * scaleEast, (north - y) * scaleNorth);
    }
    const eastings = rows.map(({ x }) => x);
    assertNear(Math.max(...eastings) - Math.min(...eastings), file.metresAcross[0], 1.5);
  });
}

test('no two trees of the planting plan are the same', () => {
  const { rows } = survey({ inventory: { file: join(CASES, 'commissions', 'plan.csv') } });
  assert.equal(new Set(rows.map(({ mesh }) => mesh)).size, 40);
  assert.equal(plantAt(rows, 5, 28).name, 'beech');
});

test('the meadow with a heightmap opens over that ground', () => {
  const scene = join(CASES, 'surprises', 'meadow-heightmap.json');
  const { eye } = report(
    'render',
    scene,
    '--size',
    '64x36',
    '--quality',
    'low',
    '-o',
    join(scratchFolder(), 'first.png'),
  );
  assert.ok(eye.y > 60 && eye.z > 200, JSON.stringify(eye));
});
