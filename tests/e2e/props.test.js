// Props as sources: listed, shown and exported.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { Triangle, Vector3 } from 'three';
import {
  assertValid,
  elements,
  exportTree,
  meshTriangles,
  readGlb,
  TARGETS,
  viewBytes,
} from './glb.js';
import { assertRefused, report, scratchFolder, succeed, weald } from './weald.js';

const PROPS = Object.entries(report('list')).flatMap(([name, kind]) =>
  kind === 'prop' ? name : [],
);

test('every prop is valid, and what show prints gives the same bytes', async () => {
  assert.ok(PROPS.includes('fern'));
  for (const prop of PROPS) {
    const shown = join(scratchFolder(), 'shown.json');
    fs.writeFileSync(shown, succeed('show', prop));
    const glb = exportTree(prop);
    await assertValid(glb);
    assert.equal(glb.json.meshes[0].name, prop);
    assert.ok(glb.bytes.equals(exportTree(shown).bytes), prop);
  }
});

test('every target gets three valid levels', async () => {
  for (const target of TARGETS) {
    const { folder } = exportTree('fern', '--lods', '--target', target);
    const triangles = [];
    for (const name of fs.readdirSync(folder)) {
      const glb = readGlb(join(folder, name));
      await assertValid(glb);
      triangles.push(...glb.json.meshes.map((mesh, index) => meshTriangles(glb, index)));
    }
    assert.equal(new Set(triangles).size, 3, target);
  }
});

test('a poppy is red without its vertex colours, bends from its foot, and passes light', () => {
  const glb = exportTree('poppy');
  const [{ attributes }] = glb.json.meshes[0].primitives;
  const palette = PNG.sync.read(viewBytes(glb, glb.json.images[0].bufferView));
  const texel = (unit) => Math.floor((unit / 65536) * palette.width);
  const colors = elements(glb, attributes.TEXCOORD_0).map(([u, v]) =>
    palette.data.subarray(4 * (texel(v) * palette.width + texel(u))),
  );
  const share = (test) => colors.filter(test).length / colors.length;
  assert.ok(share(([red, green]) => red > 2 * green) > 0.2);
  assert.ok(share(([red, green]) => green > red) > 0.2);

  const swings = elements(glb, attributes.TEXCOORD_2).map(([swing]) => swing / 65535);
  assert.ok(Math.min(...swings) < 0.01 && Math.max(...swings) > 0.8);
  const { KHR_materials_diffuse_transmission: passing } = glb.json.materials[0].extensions;
  assert.ok(passing.diffuseTransmissionFactor > 0.1);
});

test('rocks and logs of any seed are textured, and have closed convex colliders', async () => {
  for (const [prop, seed] of ['rock', 'log'].flatMap((name) => [1, 2, 3].map((n) => [name, n]))) {
    const glb = exportTree(prop, '--seed', `${seed}`, '--target', 'unreal', '--texture-size', '64');
    await assertValid(glb);
    const [material] = glb.json.materials;
    assert.ok(material.pbrMetallicRoughness.baseColorTexture && material.normalTexture);

    const [hull] = glb.json.meshes.find(({ name }) => name === `UCX_${prop}`).primitives;
    const points = elements(glb, hull.attributes.POSITION).map((xyz) => new Vector3(...xyz));
    const corners = elements(glb, hull.indices).flat();
    assert.equal(corners.length / 3, 2 * new Set(corners).size - 4, "Euler's formula");
    for (let i = 0; i < corners.length; i += 3) {
      const face = new Triangle(...corners.slice(i, i + 3).map((corner) => points[corner]));
      const normal = face.getNormal(new Vector3());
      assert.ok(points.every((point) => point.clone().sub(face.a).dot(normal) < 1e-4));
    }
    const { collider, height } = glb.json.nodes.find(({ name }) => name === prop).extras.weald;
    assert.equal(collider.points.length, 3 * points.length);
    const top = Math.max(...points.map(({ y }) => y));
    assert.ok(top > 0.4 * height && top <= height + 1e-4);
  }
});

test('a budget picks a coarser level, or is refused', () => {
  const { triangles } = exportTree('fern', '--triangles', '300').report;
  assert.ok(triangles > 100 && triangles <= 300);
  const output = join(scratchFolder(), 'fern.glb');
  assertRefused(weald('export', 'fern', '--triangles', '5', '-o', output), 1, /needs at least/);
});

test('a CSV gives its family, and a name that a spreadsheet will not run', () => {
  const output = join(scratchFolder(), 'poppy.csv');
  succeed('export', 'poppy', '--set', 'name="=1+a"', '-o', output);
  assert.match(fs.readFileSync(output, 'utf8'), /^flower,1a-\w+,0,0,0,/m);
  succeed('export', 'hazel', '--set', 'name="=1+a"', '-o', output);
  assert.match(fs.readFileSync(output, 'utf8'), /^tree,1a-\w+,0,0,0,/m);
});
