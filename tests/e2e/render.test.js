// weald render and weald bench, which draw without a display.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import {
  assertRefused,
  LAWN,
  report,
  run,
  scratchFolder,
  succeed,
  WEALD,
  weald,
  writeJson,
} from './weald.js';

const SMALL = ['--size', '96x64', '--quality', 'low'];
const lawn = writeJson(scratchFolder(), 'lawn.json', LAWN);

function readPng(path) {
  const { width, height, alpha, data } = PNG.sync.read(readFileSync(path));
  const pixel = (x, y) => {
    const [red, green, blue, opacity] = data.subarray(4 * (y * width + x));
    return { red, green, blue, opacity };
  };
  return { width, height, alpha, data, pixel };
}

test('the meadow has at least 100,000 blades and seven trees, in at most 150 calls', () => {
  const output = join(scratchFolder(), 'meadow.png');
  const { renderer, drawn, world, player } = report('render', 'meadow', '-o', output);
  assert.ok(drawn.blades >= 100_000 && drawn.trees >= 7, JSON.stringify(drawn));
  assert.ok(drawn.calls > 0 && drawn.calls <= 150, JSON.stringify(drawn));
  assert.ok(renderer.length > 0 && world.trees >= drawn.trees);
  assert.deepEqual(Object.keys(player), ['x', 'y', 'z']);
  const { width, height, alpha } = readPng(output);
  assert.deepEqual({ width, height, alpha }, { width: 1280, height: 720, alpha: false });
});

test('the picture is the right way up, with its colours in order', () => {
  const output = join(scratchFolder(), 'noon.png');
  const level = ['camera.eye=[0,2,10]', 'camera.target=[0,2,20]', 'sun.elevation=70'];
  succeed('render', lawn, ...SMALL, ...level.map((set) => `--set=${set}`), '-o', output);
  const { pixel } = readPng(output);
  const [sky, ground] = [pixel(48, 0), pixel(48, 63)];
  assert.ok(sky.blue > sky.red && ground.green > ground.blue, JSON.stringify({ sky, ground }));
});

test('a frame of a film is the still of its time, however the film is split', () => {
  const folder = scratchFolder();
  const film = ['--frames', '2:4', '--fps', '2', '-o', join(folder, '100%% %03d.png')];
  succeed('render', lawn, ...SMALL, ...film, '--threads', '2');
  assert.deepEqual(readdirSync(folder).sort(), ['100% 002.png', '100% 003.png']);

  succeed('render', lawn, ...SMALL, '--time', '1.5', '-o', join(folder, '%s.png'), '--threads=1');
  const [second, third, still] = ['100% 002', '100% 003', '%s'].map(
    (name) => readPng(join(folder, `${name}.png`)).data,
  );
  assert.ok(third.equals(still), 'frame 3 is not the picture at 1.5 s');
  assert.ok(!second.equals(third), 'nothing moves');
});

test('--transparent gives a tree on nothing', () => {
  const output = join(scratchFolder(), 'oak.png');
  succeed('render', 'oak', ...SMALL, '--transparent', '-o', output);
  const { pixel, data } = readPng(output);
  assert.deepEqual([pixel(0, 0).opacity, pixel(0, 63).opacity], [0, 0]);
  assert.ok(data.some((value, index) => index % 4 === 3 && value === 255));
});

test('without --json, a wood of a hundred million trees is not counted', () => {
  const folder = scratchFolder();
  const wood = writeJson(folder, 'wood.json', {
    weald: 1,
    terrain: { size: 0 },
    camera: { distance: 20000 },
    layers: { ...LAWN.layers, wood: { tree: 'birch', variants: 1, density: 0.1 } },
  });
  succeed('render', wood, ...SMALL, '--transparent', '-o', join(folder, 'a.png'));
  assert.equal(readPng(join(folder, 'a.png')).width, 96);
});

test('an unknown view is refused with the names of the real ones', () => {
  const folder = scratchFolder();
  const result = weald('render', 'meadow', '--view', 'moon', '-o', join(folder, 'a.png'));
  assertRefused(result, 1, /moon.*overview/);
  assert.deepEqual(readdirSync(folder), []);
});

test('with no EGL driver, render says what to install and export still works', () => {
  const folder = scratchFolder();
  const noDrivers = { __EGL_VENDOR_LIBRARY_DIRS: folder };
  const result = run(WEALD, ['render', lawn, '-o', join(folder, 'a.png')], noDrivers);
  assertRefused(result, 1, /EGL.*apt install/);
  assert.equal(run(WEALD, ['export', 'birch', '-o', join(folder, 'a.glb')], noDrivers).status, 0);
});

test('bench times a tree', () => {
  const { growMs, vertices } = report('bench', 'birch');
  assert.ok(growMs > 0 && vertices > 100);
  assert.match(succeed('bench', 'birch'), new RegExp(`^vertices +${vertices}$`, 'm'));
});

test('bench times a scene and each of its passes', () => {
  const bench = report('bench', lawn, ...SMALL);
  const { firstFrameMs, frameMs, cpuMs, peakBytes, drawn, passMs } = bench;
  assert.ok(firstFrameMs > 0 && frameMs.median > 0 && frameMs.p99 >= frameMs.median);
  assert.ok(cpuMs > 0 && peakBytes > 1e6 && drawn.calls > 0, JSON.stringify(bench));
  assert.ok(bench.buildMs.world > 0 && bench.buildMs.tiles > 0);
  assert.ok(Object.values(passMs).some((ms) => ms > 0));
  assert.match(bench.fingerprint, /^[0-9a-f]{16}$/);
  assert.ok(bench.passGpuMs.ground > 0, 'Mesa has timer queries');
  assert.ok(bench.passTriangles.grass > 0 && bench.passTriangles.picture === 1);
});

test('flat ground that fills the picture is one layer of overdraw', () => {
  const above = 'views.above={"eye":[0,6,0],"target":[0,0,-1],"fov":40}';
  const { passOverdraw } = report('bench', lawn, ...SMALL, '--set', above, '--view=above');
  assert.ok(Math.abs(passOverdraw.ground - 1) < 0.01, JSON.stringify(passOverdraw));
  assert.equal(passOverdraw.water, 0);
});

test('a GPU is chosen by its number or its name, and a wrong one lists them', () => {
  const draw = ['render', lawn, ...SMALL, '-o', join(scratchFolder(), 'gpu.png')];
  const { renderer } = report(...draw, '--gpu=1');
  assert.equal(report(...draw, '--gpu', renderer.slice(0, 6).toUpperCase()).renderer, renderer);
  const { status, stderr } = weald(...draw, '--gpu=nothing');
  assert.equal(status, 1);
  assert.ok(stderr.includes(`no GPU "nothing"; expected 1 for ${renderer}`), stderr);
});
