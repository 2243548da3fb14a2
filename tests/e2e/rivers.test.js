// Rivers in a wood's exports.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertValid, elements, readGlb } from './glb.js';
import { scratchFolder, succeed, writeJson } from './weald.js';

const folder = scratchFolder();
const scene = writeJson(folder, 'scene.json', {
  weald: 1,
  kind: 'scene',
  seed: 3,
  terrain: { size: 600, height: 70, scale: 260, ridges: 0.5 },
  grass: { density: 0 },
  rivers: {
    beck: {
      through: [
        [-205, 60],
        [-240, -20],
      ],
      width: 7,
    },
  },
});

function exportRegion(name, region) {
  const path = join(folder, name);
  succeed('export', scene, '--only=ground', '--texture-size=16', `--region=${region}`, '-o', path);
  return path;
}

function waterOf(glb) {
  const { nodes, meshes } = glb.json;
  const pieces = nodes.find(({ name }) => name === 'water').children.map((child) => nodes[child]);
  return pieces.flatMap(({ mesh, translation = [0, 0, 0] }) => {
    const { POSITION, TEXCOORD_0, TEXCOORD_1 } = meshes[mesh].primitives[0].attributes;
    const [traits, flows] = [elements(glb, TEXCOORD_0), elements(glb, TEXCOORD_1)];
    return elements(glb, POSITION).map((place, i) => {
      const [x, y, z] = place.map((value, axis) => value + translation[axis]);
      return { x, y, z, isWet: traits[i][0] > 0, foam: traits[i][1], southward: flows[i][1] };
    });
  });
}

test('a river falls and foams in a GLB, and meets itself in the next region', async () => {
  const glbs = [
    readGlb(exportRegion('south.glb', '-256,16,-192,48')),
    readGlb(exportRegion('north.glb', '-256,-16,-192,16')),
  ];
  await assertValid(glbs[0]);
  const [south, north] = glbs.map((glb) => waterOf(glb).filter(({ isWet }) => isWet));
  const meanLevel = (water) => water.reduce((sum, { y }) => sum + y, 0) / water.length;
  assert.ok(meanLevel(south) > meanLevel(north) + 2);
  assert.ok(south.every(({ southward }) => southward < 0));
  assert.ok(south.some(({ foam }) => foam > 0.8) && south.some(({ foam }) => foam < 0.2));
  const [above, below] = [south, north].map((water) =>
    water.filter(({ z }) => z === 16).sort((a, b) => a.x - b.x),
  );
  assert.ok(above.length > 2);
  assert.deepEqual(above, below);
});

test("a kit has maps of a river's level and flow", () => {
  const kit = readFileSync(exportRegion('kit.zip', '-256,16,-192,48'), 'latin1');
  assert.ok(kit.includes('water/level.png') && kit.includes('water/flow.png'));
});
