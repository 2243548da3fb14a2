// Holds pictures against those in tests/pictures. After a change that is meant to show, run
// `make reference-pictures`, and look at the new ones before you commit them.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { difference, readPicture, render, renderTo } from './pictures.js';
import { BUILD } from './weald.js';

const REFERENCES = fileURLToPath(new URL('../pictures', import.meta.url));
const RENDERED = join(BUILD, 'pictures');
const SIZE = ['--size', '192x108'];

/** In levels of 255. A tenth of a stop of exposure is about 4 in the mean. */
const TOLERANCE = { mean: 2, worst: 20 };

const VIEWS = {
  meadow: ['meadow'],
  'meadow-stream-low': ['meadow', '--view', 'stream', '--quality', 'low'],
  'oak-trunk-high': ['oak', '--view', 'trunk', '--quality', 'high'],
  'wilds-floor': ['wilds', '--view', 'floor'],
  'wilds-aerial': ['wilds', '--view', 'aerial'],
  'downs-still': ['downs', '--view', 'path', '--samples', '4'],
  'birch-transparent': ['birch', '--transparent'],
};

function isAlike(a, b) {
  const { mean, worst } = difference(a, b);
  return mean <= TOLERANCE.mean && worst <= TOLERANCE.worst;
}

for (const [name, args] of Object.entries(VIEWS)) {
  test(`${name} looks like its reference picture`, () => {
    mkdirSync(RENDERED, { recursive: true });
    const path = join(process.env.REMAKE_PICTURES ? REFERENCES : RENDERED, `${name}.png`);
    const picture = renderTo(path, [...args, ...SIZE]);
    const reference = readPicture(join(REFERENCES, `${name}.png`));
    const gap = JSON.stringify(difference(picture, reference));
    assert.ok(isAlike(picture, reference), `${path} differs by ${gap}`);
  });
}

test('a small change of light, or one tree less, is noticed', () => {
  const reference = readPicture(join(REFERENCES, 'meadow.png'));
  for (const change of ['picture.exposure=0.15', 'layers.willows=null']) {
    assert.ok(!isAlike(render(['meadow', ...SIZE, '--set', change]), reference), change);
  }
});

test('a device with no float targets draws the same meadow', () => {
  const env = {
    MESA_EXTENSION_OVERRIDE: '-GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float',
  };
  const picture = render(['meadow', ...SIZE], env);
  const { mean } = difference(picture, readPicture(join(REFERENCES, 'meadow.png')));
  // Its edges are averaged on another curve, and so small a picture is mostly edges.
  assert.ok(mean < 3 * TOLERANCE.mean, `it differs by ${mean}`);
});
