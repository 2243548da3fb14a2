// What each engine gets from weald export.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import {
  assertValid,
  elements,
  exportTree,
  meshTriangles,
  readGlb,
  TARGETS,
  viewBytes,
} from './glb.js';
import { assertRefused, scratchFolder, succeed, weald, writeJson } from './weald.js';

const SMALL_PICTURES = ['--texture-size', '32'];

const TREES = [...succeed('list').matchAll(/^(\S+)\s+tree$/gm)].map(([, name]) => name);

function oakFor(target, ...args) {
  return exportTree('oak', '--target', target, ...SMALL_PICTURES, ...args);
}

function sceneNames({ json }) {
  return json.scenes[0].nodes.map((node) => json.nodes[node].name);
}

function assertLevels([finest, middle, coarsest, impostor]) {
  assert.equal(impostor, 54);
  assert.ok(middle <= 0.4 * finest && coarsest <= 0.15 * finest && coarsest > 0);
}

/** Red, and with a clear black corner. */
function writePng(folder, name, width, height) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from([200, 0, 0, 255])).fill(0, 0, 4);
  fs.writeFileSync(join(folder, name), PNG.sync.write(png));
}

test('every tree is valid for every target, and the same twice', async () => {
  assert.ok(TREES.includes('oak'));
  for (const tree of TREES) {
    for (const target of TARGETS) {
      const args = [
        tree,
        '--target',
        target,
        '--lods',
        ...(target === 'web' ? [] : SMALL_PICTURES),
      ];
      const [first, second] = [exportTree(...args), exportTree(...args)];
      for (const name of fs.readdirSync(first.folder)) {
        const glb = readGlb(join(first.folder, name));
        await assertValid(glb);
        assert.deepEqual(
          glb.json.extensionsRequired,
          target === 'web' ? ['KHR_mesh_quantization'] : undefined,
        );
        assert.ok(glb.bytes.equals(fs.readFileSync(join(second.folder, name))), args.join(' '));
      }
    }
  }
});

test("no crown vanishes in a viewer's smallest mips", () => {
  for (const tree of TREES) {
    const glb = exportTree(tree);
    const { data } = PNG.sync.read(viewBytes(glb, glb.json.images.at(-1).bufferView));
    const alphas = data.filter((_, i) => i % 4 === 3);
    const meanAlpha = alphas.reduce((sum, alpha) => sum + alpha) / alphas.length / 255;
    assert.ok(meanAlpha > glb.json.materials.at(-1).alphaCutoff, tree);
  }
});

test('the oak is under 1.5 MB', () => {
  assert.ok(exportTree('oak').bytes.length < 1_500_000);
});

test('every tree, with all its levels and triangles, is under 1 MB when compressed', () => {
  for (const tree of TREES) {
    const { bytes } = exportTree(tree, '--lods', '--target', 'web', '--compress');
    assert.ok(bytes.length < 1_000_000, `${tree}: ${bytes.length}`);
  }
});

test("a high alphaTest is lowered to what a viewer's mips keep", () => {
  const cutoff = (value) =>
    exportTree('oak', '--set', `leaves.alphaTest=${value}`).json.materials[1].alphaCutoff;
  assert.ok(cutoff(0.5) > 0.2 && cutoff(0.5) < 0.34);
  assert.equal(cutoff(0.125), 0.125);
});

test('the start of each limb lies at its pivot, and leaves pass light', () => {
  const glb = oakFor('generic');
  const { height } = glb.json.meshes[0].extras.weald;
  const { attributes } = glb.json.meshes[0].primitives[0];
  const [places, xy, z] = ['POSITION', 'TEXCOORD_4', 'TEXCOORD_5'].map((name) =>
    elements(glb, attributes[name]),
  );
  const nearest = new Map();
  places.forEach((place, i) => {
    const pivot = [...xy[i], z[i][0]].map((word) => ((4 * word) / 65535 - 2) * height);
    const distance = Math.hypot(...place.map((value, axis) => value - pivot[axis]));
    nearest.set(String(pivot), Math.min(distance, nearest.get(String(pivot)) ?? Infinity));
  });
  assert.ok(nearest.size > 4);
  assert.ok(Math.max(...nearest.values()) < 0.1 * height);

  const [bark, leaves] = glb.json.materials;
  assert.deepEqual(bark.extras.weald, { part: 'bark' });
  assert.deepEqual(leaves.extras.weald, { part: 'leaves', translucency: 1 });
  assert.ok(leaves.extensions.KHR_materials_diffuse_transmission.diffuseTransmissionFactor > 0);
});

test("an impostor's file holds only its atlas, in the tree's colour", () => {
  const { folder } = exportTree('oak', '--lods', '--set', 'leaves.color=#d02010');
  const glb = readGlb(join(folder, 'tree_LOD3.glb'));
  assert.deepEqual(
    glb.json.images.map(({ name }) => name),
    ['impostor', 'impostor_normal'],
  );
  const { height, impostor } = glb.json.meshes[0].extras.weald;
  assert.ok(impostor.height > height && impostor.center[1] < height / 2 && impostor.radius > 5);
  const atlas = PNG.sync.read(viewBytes(glb, glb.json.images[0].bufferView));
  assert.deepEqual([atlas.width, atlas.height], [9 * 96, 256]);
  let [red, solid] = [0, 0];
  for (let i = 0; i < atlas.data.length; i += 4) {
    solid += atlas.data[i + 3] > 250;
    red += atlas.data[i + 3] > 250 && atlas.data[i] > 2 * atlas.data[i + 1];
  }
  assert.ok(solid > 0.1 * atlas.width * atlas.height && red > 0.7 * solid);
});

test("an earlier export's levels are removed, and a user's own files of such names are not", () => {
  const { folder, path } = oakFor('generic', '--lods');
  succeed('export', 'birch', ...SMALL_PICTURES, '-o', join(folder, 'tree_LOD1.glb'));
  fs.writeFileSync(join(folder, 'tree_LOD2.glb'), 'mine');
  const { status, stderr } = weald('export', 'pine', ...SMALL_PICTURES, '-o', path);
  assert.equal(status, 0);
  assert.match(stderr, /tree_LOD1.glb is not a level of this export[^]*removed .*tree_LOD3.glb/);
  assert.deepEqual(fs.readdirSync(folder).sort(), ['tree.glb', 'tree_LOD1.glb', 'tree_LOD2.glb']);
});

test("leaves.color dyes a user's leaf that is not green", () => {
  const folder = scratchFolder();
  writePng(folder, 'leaf.png', 8, 8);
  const image = `leaves.image=${join(folder, 'leaf.png')}`;
  const glb = oakFor('generic', '--set', image, '--set', 'leaves.color=#2040c0');
  const { data } = PNG.sync.read(viewBytes(glb, glb.json.images.at(-1).bufferView));
  assert.deepEqual([...data.subarray(-4)], [0x20, 0x40, 0xc0, 255]);
});

test('without --lods, each target gets one tree and its own collider', async () => {
  const hulls = { godot: ['trunk-convcolonly'], unreal: ['UCX_oak'] };
  for (const target of TARGETS) {
    const glb = oakFor(target);
    await assertValid(glb);
    assert.deepEqual(fs.readdirSync(glb.folder), ['tree.glb']);
    const names = glb.json.meshes.map(({ name }) => name);
    assert.deepEqual(names, ['oak', ...(hulls[target] ?? [])]);
    const { height, collider } = glb.json.nodes[glb.json.scenes[0].nodes[0]].extras.weald;
    assert.ok(
      collider.radius > 0 && collider.top[1] > collider.bottom[1] && height > collider.top[1],
    );
  }
});

test('generic and unreal levels have files of their own', () => {
  const expected = { generic: ['oak'], unreal: ['oak', 'UCX_oak'] };
  for (const [target, names] of Object.entries(expected)) {
    const main = oakFor(target, '--lods');
    const lower = [1, 2, 3].map((level) => readGlb(join(main.folder, `tree_LOD${level}.glb`)));
    const files = [main, ...lower];
    assert.deepEqual(files.map(sceneNames), [names, ['oak_LOD1'], ['oak_LOD2'], ['oak_LOD3']]);
    assertLevels(files.map((glb) => meshTriangles(glb, 0)));
    assert.equal(main.report.bytes, Buffer.concat(files.map(({ bytes }) => bytes)).length);
  }
});

test('godot levels are siblings, and the collider is a child of the finest', () => {
  const glb = oakFor('godot', '--lods');
  assert.deepEqual(sceneNames(glb), ['oak_LOD0', 'oak_LOD1', 'oak_LOD2', 'oak_LOD3']);
  const levels = glb.json.scenes[0].nodes.map((node) => glb.json.nodes[node]);
  assertLevels(levels.map(({ mesh }) => meshTriangles(glb, mesh)));
  assert.equal(glb.json.nodes[levels[0].children[0]].name, 'trunk-convcolonly');
});

test('unity levels hang from MSFT_lod', () => {
  const glb = oakFor('unity', '--lods');
  assert.deepEqual(sceneNames(glb), ['oak_LOD0']);
  const finest = glb.json.nodes[glb.json.scenes[0].nodes[0]];
  const lower = finest.extensions.MSFT_lod.ids.map((node) => glb.json.nodes[node]);
  assertLevels([finest, ...lower].map(({ mesh }) => meshTriangles(glb, mesh)));
  assert.equal(finest.extras.MSFT_screencoverage.length, 4);
});

test('web levels are meshes that no node uses', () => {
  const glb = oakFor('web', '--lods');
  assert.equal(glb.json.nodes.length, 1);
  const meshes = [glb.json.nodes[0].mesh, ...glb.json.nodes[0].extras.weald.lods];
  const names = meshes.map((mesh) => glb.json.meshes[mesh].name);
  assert.deepEqual(names, ['oak_LOD0', 'oak_LOD1', 'oak_LOD2', 'oak_LOD3']);
  assertLevels(meshes.map((mesh) => meshTriangles(glb, mesh)));
});

test('--texture-size compresses pictures less only if it enlarges them', () => {
  const bytes = (...args) => exportTree(...args).report.bytes;
  assert.equal(bytes('oak', '--texture-size', '512'), bytes('oak'));
  assert.ok(bytes('rock', '--texture-size', '700') < bytes('rock'));
});

test('--triangles uses most of a budget, and --texture-size sets every picture', async () => {
  const glb = exportTree('oak', '--triangles', '2000', '--texture-size', '75');
  assert.equal(meshTriangles(glb, 0), glb.report.triangles);
  assert.ok(glb.report.triangles > 1600 && glb.report.triangles <= 2000);
  const { resources } = await assertValid(glb);
  assert.deepEqual(
    resources.flatMap(({ image }) => image?.width ?? []),
    [75, 75, 75],
  );
});

test('options that cannot be met are refused', () => {
  const folder = scratchFolder();
  const [glb, csv] = [join(folder, 'a.glb'), join(folder, 'a.csv')];
  assertRefused(weald('export', 'oak', '-o', glb, '--target', 'maya'), 2, /generic, godot/);
  assertRefused(
    weald('export', 'oak', '-o', glb, '--target=godot', '--compress'),
    1,
    /Godot cannot/,
  );
  assertRefused(weald('export', 'oak', '-o', glb, '--texture-size', '9000'), 2, /16 to 4096/);
  assertRefused(weald('export', 'meadow', '-o', csv, '--lods'), 2, /--lods does not apply/);
  assertRefused(weald('export', 'oak', '-o', glb, '--lods', '--triangles', '1'), 1, /at least/);
  assert.deepEqual(fs.readdirSync(folder), []);
});

test('several files appear together or not at all, and none replaces an image', () => {
  const folder = scratchFolder();
  const path = join(folder, 'a.glb');
  fs.writeFileSync(path, 'old');
  writePng(folder, 'a_LOD2.glb', 4, 4);
  const args = ['export', 'oak', '--lods', '-o', path];
  const image = `leaves.image=${join(folder, 'a_LOD2.glb')}`;
  assertRefused(weald(...args, '--set', image), 1, /a_LOD2\.glb is one of the inputs/);
  assert.deepEqual(fs.readdirSync(folder).sort(), ['a.glb', 'a_LOD2.glb']);
  assert.equal(fs.readFileSync(path, 'utf8'), 'old');

  succeed(...args);
  assert.deepEqual(fs.readdirSync(folder).sort(), [
    'a.glb',
    'a_LOD1.glb',
    'a_LOD2.glb',
    'a_LOD3.glb',
  ]);
  assert.deepEqual(sceneNames(readGlb(join(folder, 'a_LOD2.glb'))), ['oak_LOD2']);
});

test("a user's images reach the file without their names, and show keeps them", async () => {
  const folder = scratchFolder();
  writePng(folder, 'private-bark.png', 30, 70);
  writePng(folder, 'private-leaf.png', 21, 9);
  const tree = writeJson(folder, 'garden-birch.json', {
    weald: 1,
    extends: 'birch',
    bark: { image: 'private-bark.png' },
    leaves: { image: 'private-leaf.png' },
  });
  const glb = exportTree(tree);
  await assertValid(glb);
  assert.ok(!glb.bytes.includes('private'));
  assert.equal(glb.json.meshes[0].name, 'garden-birch');
  assert.equal(glb.json.meshes[0].primitives[0].attributes.TANGENT, undefined);
  const leaf = PNG.sync.read(viewBytes(glb, glb.json.images.at(-1).bufferView));
  assert.deepEqual([leaf.width, leaf.height, ...leaf.data.subarray(0, 4)], [21, 9, 200, 0, 0, 0]);

  const shown = writeJson(scratchFolder(), 'shown.json', JSON.parse(succeed('show', tree)));
  assert.ok(exportTree(shown).bytes.equals(glb.bytes));
});
