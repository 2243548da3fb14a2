// Shadows, shade and stills, on a post that stands on bare earth.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brightness, difference, meanColor, render } from './pictures.js';
import { assertRefused, scratchFolder, weald, writeJson } from './weald.js';

const WIDTH = 160;
const HEIGHT = 90;
const LEVEL = 0; // m: the flat ground's height

/** The sun is toward +Z, so the post's shadow lies along -Z. */
const post = writeJson(scratchFolder(), 'post.json', {
  weald: 1,
  extends: null,
  kind: 'scene',
  terrain: { kind: 'flat', size: 100, height: 0 },
  grass: { density: 0 },
  ground: { earth: { material: 'soil' } },
  sun: { elevation: 30, azimuth: 0 },
  sky: { clouds: 0, shafts: 0 },
  wind: { speed: 0 },
  picture: { vignette: 0 },
  layers: {
    post: {
      at: [[0, 0]],
      height: 10,
      tree: {
        growth: 'ez-tree-2',
        bark: { textured: false, tint: '#a0a0a0' },
        branch: { levels: 0, length: 10, radius: 0.4, taper: 0, gnarliness: 0, segments: 24 },
        leaves: { count: 0 },
      },
    },
  },
});

function look(eye, target, ...options) {
  const camera = JSON.stringify({ eye, target, fov: 30 });
  return render([post, '--size', `${WIDTH}x${HEIGHT}`, '--set', `camera=${camera}`, ...options]);
}

/** Straight down on the edge of the shadow, so many metres from the post. */
function lookAtEdge(metres, ...options) {
  return look([0.4, LEVEL + 1.2, -metres], [0.4, LEVEL, -metres], ...options);
}

/** How many columns are neither lit nor shaded, once the earth's own grain is divided out. */
function penumbra(metres, ...options) {
  const shaded = lookAtEdge(metres, ...options);
  const lit = lookAtEdge(metres, ...options, '--set', 'layers.post.at=[[30, 0]]');
  const shares = Array.from(
    { length: WIDTH },
    (_, x) => brightness(shaded, x, 0, 1, HEIGHT) / brightness(lit, x, 0, 1, HEIGHT),
  );
  const darkest = Math.min(...shares);
  const margin = 0.15 * (1 - darkest);
  assert.ok(darkest < 0.75, 'there is no shadow');
  return shares.filter((share) => share > darkest + margin && share < 1 - margin).length;
}

for (const options of [
  ['--quality', 'medium'],
  ['--quality', 'high'],
  ['--samples', '12'],
]) {
  test(`a shadow is sharp by its caster and softer far away, with ${options.join(' ')}`, () => {
    const [near, far] = [1.2, 12].map((metres) => penumbra(metres, ...options));
    assert.ok(far > 1.7 * near, `${near} columns near, and ${far} far`);
  });
}

test('earth in the shade stays brown', () => {
  const [red, green, blue] = meanColor(lookAtEdge(6), 0, 0, 30, HEIGHT);
  assert.ok(red > blue && green > blue, `${red}, ${green}, ${blue}`);
});

test('the ground darkens where something stands on it', () => {
  // The lowest quality has no ambient occlusion.
  const [without, occluded] = ['low', 'medium'].map((quality) =>
    look([0, LEVEL + 2, -4], [0, LEVEL, -0.9], '--quality', quality),
  );
  const share = (row) =>
    brightness(occluded, WIDTH / 2 - 4, row, 8, 3) / brightness(without, WIDTH / 2 - 4, row, 8, 3);
  assert.ok(share(34) < 0.88 && share(80) > 0.97, `${share(34)} at the foot, ${share(80)} away`);
});

for (const quality of ['low', 'medium']) {
  test(`a trunk has no streaks of its own shadow under a low sun, at ${quality}`, () => {
    const options = ['--quality', quality, '--set', 'sun.elevation=5'];
    const picture = look([1.6, 4, 1.2], [0, 4, 0], ...options);
    // From its lit side round to its shade, it only grows darker.
    const columns = Array.from({ length: 30 }, (_, i) => 66 + i);
    for (const row of [10, 45, 80]) {
      const levels = columns.map((x) => brightness(picture, x, row));
      const rise = Math.max(...levels.slice(1).map((level, i) => level - levels[i]));
      assert.ok(rise < 4 && levels[0] > levels.at(-1) + 30, levels.map(Math.round).join(' '));
    }
  });
}

test('a still is the same every time, and close to the live picture', () => {
  const camera = [
    [6, 2, 6],
    [0, 1, -2],
  ];
  const still = look(...camera, '--samples', '8');
  assert.deepEqual(look(...camera, '--samples', '8').data, still.data);
  assert.ok(difference(still, look(...camera)).mean < 3);
});

test('in a still, a wall that no baked light knows of hides the sky', () => {
  const wall = ['--set', 'layers.post={"tree": null, "prop": "rock", "height": 6}'];
  const camera = [
    [0, LEVEL + 1, -6.5],
    [0, LEVEL, -6.5],
  ];
  const [live, still] = ['1', '16'].map((samples) =>
    brightness(look(...camera, ...wall, '--samples', samples), 0, 0, WIDTH, HEIGHT),
  );
  assert.ok(still < 0.96 * live, `${still} against ${live}`);
});

test('a transparent tree has smooth edges and whole twigs', () => {
  const bare = ['birch', '--set', 'leaves.count=0', '--transparent', '--size', '200x200'];
  const [rough, smooth] = [['--samples', '1'], []].map((more) => {
    const { data } = render([...bare, ...more]);
    const alpha = (pixel) => data[4 * pixel + 3];
    const drawn = Array.from({ length: 200 * 200 }, (_, pixel) => pixel).filter(alpha);
    const around = [-201, -200, -199, -1, 1, 199, 200, 201];
    const specks = drawn.filter((pixel) => !around.some((step) => alpha(pixel + step)));
    return { levels: new Set(drawn.map(alpha)).size, specks: specks.length / drawn.length };
  });
  assert.ok(smooth.levels > 30 && rough.levels <= 8, `${smooth.levels} levels of alpha`);
  assert.ok(smooth.specks < 0.02 && smooth.specks < rough.specks / 4, `${smooth.specks}`);
});

test('--samples has a range', () => {
  for (const samples of ['0', '1025', '2.5']) {
    const result = weald('render', 'oak', '--samples', samples, '-o', 'oak.png');
    assertRefused(result, 2, /--samples.*from 1 to 1024/);
  }
});
