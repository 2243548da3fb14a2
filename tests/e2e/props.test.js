// Props as sources: listed, shown and exported.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertValid, exportTree, meshTriangles, readGlb, TARGETS } from './glb.js';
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
