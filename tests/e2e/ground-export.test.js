// The ground of a GLB as docs/gltf/ground.md describes it, and the ground of a kit.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertValid, elements, readGlb, viewBytes } from './glb.js';
import { assertRefused, report, run, scratchFolder, weald, writeJson } from './weald.js';
import { exportFile, exportWood, groundTriangles, nodesIn, writeCopse } from './woods.js';

const copse = writeCopse();
const whole = exportWood(copse);

const groundOf = ({ json }) => json.nodes.find(({ name }) => name === 'ground').extras.weald.ground;

function imageBytes(glb, texture) {
  return viewBytes(glb, glb.json.images[glb.json.textures[texture].source].bufferView);
}

/** The channels of a PNG map at a place, from 0 to 1. */
function mapReader(glb, texture) {
  const { data, width, height } = PNG.sync.read(imageBytes(glb, texture));
  const [x0, z0, x1, z1] = groundOf(glb).region;
  return (x, z) => {
    const column = Math.round(((x - x0) / (x1 - x0)) * (width - 1));
    const at = 4 * (Math.round(((z - z0) / (z1 - z0)) * (height - 1)) * width + column);
    return [...data.subarray(at, at + 3)].map((level) => level / 255);
  };
}

function exportGround(scene, ...args) {
  const path = join(scratchFolder(), 'ground.glb');
  const told = report('export', scene, '--only', 'ground', ...args, '-o', path);
  return { ...readGlb(path), told };
}

test('the ground shows a picture of the whole region, and has no vertex colours', () => {
  const { maps, region } = groundOf(whole);
  for (const { mesh, translation = [0, 0, 0] } of nodesIn(whole, (name) => name === 'ground')) {
    const [{ attributes, material }] = whole.json.meshes[mesh].primitives;
    const { baseColorTexture } = whole.json.materials[material].pbrMetallicRoughness;
    assert.equal(baseColorTexture.index, maps.color);
    assert.equal(attributes.COLOR_0, undefined);
    const uvs = elements(whole, attributes.TEXCOORD_0);
    elements(whole, attributes.POSITION).forEach(([, , z], i) => {
      const share = (z + translation[2] - region[1]) / (region[3] - region[1]);
      assert.ok(Math.abs(uvs[i][1] / 65535 - (share * (maps.rows - 1) + 0.5) / maps.rows) < 1e-4);
    });
  }
});

test('the maps say where a material was laid, and that no grass grows on it', async () => {
  const ground = {
    patch: { material: 'sand', radius: [0, 5] },
    unseen: { material: 'moss', amount: 0 },
  };
  const glb = exportGround(writeCopse({ ground, layers: {}, stream: {} }), '--region', '0,-2,12,9');
  await assertValid(glb);
  const { maps, materials } = groundOf(glb);
  assert.ok(materials.at(-1).turf && !materials.some(({ name }) => name === 'unseen'));
  assert.ok(
    materials.every(({ color, relief }) => imageBytes(glb, color).length > 0 && relief !== color),
  );
  const heaviestAt = (x, z) => {
    const weights = maps.weights.flatMap((texture) => mapReader(glb, texture)(x, z));
    return materials[weights.indexOf(Math.max(...weights))].name;
  };
  assert.deepEqual([heaviestAt(3, 0), heaviestAt(10, 0)], ['patch', 'grass']);
  const cover = mapReader(glb, maps.cover);
  assert.deepEqual([cover(3, 0)[0], cover(10, 0)[0]], [0, 1]);
});

test('water carries its depth, and flows down the stream', () => {
  const { depthScale } = groundOf(whole).water;
  const beds = new Map(
    groundTriangles(whole)
      .flat()
      .map(({ position: [x, y, z] }) => [`${x},${z}`, y]),
  );
  const pieces = nodesIn(whole, (name) => name === 'water');
  assert.ok(pieces.length > 0);
  for (const { mesh, translation = [0, 0, 0] } of pieces) {
    const [{ attributes }] = whole.json.meshes[mesh].primitives;
    const [depths, flows] = [
      elements(whole, attributes.TEXCOORD_0),
      elements(whole, attributes.TEXCOORD_1),
    ];
    elements(whole, attributes.POSITION).forEach(([x, y, z], i) => {
      const depth = y - beds.get(`${x + translation[0]},${z + translation[2]}`);
      assert.ok(Math.abs(depths[i][0] * depthScale - depth) < 1e-4);
      assert.ok(depth < 0 || flows[i][1] > 0.1);
    });
  }
});

test('no node shows the backdrop, and the ground alone has none', () => {
  const { backdrop } = groundOf(whole);
  assert.equal(whole.json.meshes[backdrop.ground].name, 'backdrop');
  assert.ok(whole.json.nodes.every(({ mesh }) => mesh !== backdrop.ground));
  assert.equal(groundOf(exportGround(copse)).backdrop, undefined);
});

test("the backdrop's woods have a map, in any season", () => {
  const woodedShare = (...settings) => {
    const glb = exportWood(copse, '--texture-size=16', ...settings.map((one) => `--set=${one}`));
    const { woods } = groundOf(glb).backdrop;
    const data = woods === undefined ? [0] : PNG.sync.read(imageBytes(glb, woods)).data;
    return data.filter((level, i) => i % 4 === 0 && level > 0).length / Math.ceil(data.length / 4);
  };
  const share = woodedShare('terrain.backdropWoods=0.5', 'season=winter');
  assert.ok(share > 0.2 && share < 0.7, `${share} of it is wooded`);
  assert.ok(woodedShare('terrain.backdropWoods=0') < 0.05);
});

test('--tolerance and --triangles trade triangles for error, which is reported', () => {
  const [fine, usual, coarse] = [['--tolerance', '0.01'], [], ['--tolerance', '0.4']].map(
    (args) => exportGround(copse, '--texture-size', '16', ...args).told,
  );
  assert.ok(fine.groundError <= 0.01 && usual.groundError <= 0.05 && coarse.groundError <= 0.4);
  assert.ok(fine.triangles > 2 * usual.triangles && usual.triangles > 2 * coarse.triangles);
  const { told } = exportGround(copse, '--triangles', '400');
  assert.ok(told.triangles <= 400 && told.triangles > 360 && told.groundError > usual.groundError);

  const output = (ending) => ['-o', join(scratchFolder(), `x.${ending}`)];
  assertRefused(weald('export', copse, '--tolerance', '-1', ...output('glb')), 2, /metres from 0/);
  assertRefused(weald('export', copse, '--tolerance', '1', ...output('zip')), 2, /heightmap/);
  assertRefused(weald('export', 'oak', '--tolerance', '1', ...output('glb')), 2, /a tree/);
});

test('500 m of flat grass is under a megabyte', () => {
  const terrain = { kind: 'flat', size: 500 };
  const scene = writeJson(scratchFolder(), 'flat.json', { weald: 1, kind: 'scene', terrain });
  assert.ok(fs.statSync(exportFile('flat.glb', scene).path).size < 1e6);
});

test("a kit keeps a heightmap's own pixels, and has the ground's textures", () => {
  const [width, height] = [33, 21];
  const levels = Uint16Array.from({ length: width * height }, (_, i) => (i * i * 977) % 65536);
  const folder = scratchFolder();
  const options = { bitDepth: 16, colorType: 0, inputColorType: 0, inputHasAlpha: false };
  fs.writeFileSync(
    join(folder, 'land.png'),
    PNG.sync.write({ width, height, data: Buffer.from(levels.buffer) }, options),
  );
  const terrain = { heightmap: 'land.png', size: 70, height: 2 };
  const scene = writeJson(folder, 'scene.json', { weald: 1, kind: 'scene', terrain });
  const { path } = exportFile('kit.zip', scene, '--texture-size', '64');
  assert.equal(run('unzip', ['-q', path, '-d', dirname(path)]).status, 0);
  const read = (name) => fs.readFileSync(join(dirname(path), name));

  const kit = JSON.parse(read('kit.json'));
  assert.deepEqual([kit.columns, kit.rows, kit.low, kit.high], [width, height, 0, 2]);
  const heights = read('heightmap.r16');
  assert.ok(levels.every((level, i) => Math.abs(heights.readUInt16LE(2 * i) - level) <= 1));
  assert.ok(Object.keys(kit.textures).every((name) => name in kit.splat));
  const { color, normal, height: bumps, size } = kit.textures.grass;
  assert.ok(
    size > 0 && [color, normal, bumps].every((name) => read(name).readUInt16BE(0) === 0xffd8),
  );
});
