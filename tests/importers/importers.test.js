// Exported trees and woods in Blender and Godot 3. `make test-importers` runs this; the packages are large.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { exportTree, TARGETS } from '../e2e/glb.js';
import { run, scratchFolder } from '../e2e/weald.js';
import { exportWood, plantsOf, writeCopse } from '../e2e/woods.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Debian's Godot is version 3, which differs in these words and drops the wind's coordinates.
const GODOT_3_WORDS = {
  CUSTOM0: 'vec4(UV, UV2)',
  MODEL_MATRIX: 'WORLD_MATRIX',
  'tint : source_color': 'tint : hint_color',
  source_color: 'hint_albedo',
  ', repeat_disable': '',
  NORMAL_MAP: 'NORMALMAP',
  ALPHA_SCISSOR_THRESHOLD: 'ALPHA_SCISSOR',
  BACKLIGHT: 'TRANSMISSION',
  TAU: '6.2831853',
};

/** What a script printed after "FOUND ", as JSON. */
function findings({ stdout, stderr }) {
  const found = [...(stdout + stderr).matchAll(/^FOUND (.*)$/gm)].map(([, json]) =>
    JSON.parse(json),
  );
  assert.ok(found.length > 0, stdout + stderr);
  return found;
}

function godotProject() {
  const folder = scratchFolder();
  fs.writeFileSync(join(folder, 'project.godot'), 'config_version=4\n');
  return {
    folder,
    env: { XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, XDG_CACHE_HOME: folder },
  };
}

/** What each GLB file in a project holds, by its name. */
function importInGodot({ folder, env }) {
  fs.cpSync(here('godot'), join(folder, 'addons/check'), { recursive: true });
  fs.appendFileSync(
    join(folder, 'project.godot'),
    '[editor_plugins]\nenabled=PoolStringArray("check")\n',
  );
  return findings(run('godot3-server', ['--editor', '--path', folder], env))[0];
}

function importInBlender(files) {
  const args = ['--background', '--factory-startup', '--python', here('blender.py'), '--'];
  return findings(run('blender', [...args, ...files.map(({ path }) => path)]));
}

test('Blender shows every triangle of a wood', () => {
  const wood = exportWood(writeCopse(), '--region', '-20,0,10,20');
  const [found] = importInBlender([wood]);
  const triangles = Object.values(found).reduce((sum, thing) => sum + thing.triangles, 0);
  assert.equal(triangles, wood.report.triangles);
});

test('Godot 3 makes a body of each tree of a wood, and of its ground', () => {
  const project = godotProject();
  const wood = exportWood(writeCopse(), '--target', 'godot');
  fs.copyFileSync(wood.path, join(project.folder, 'wood.glb'));
  const words = importInGodot(project)['wood.glb'];
  const count = (word) => words.filter((other) => other === word).length;
  const trees = plantsOf(wood).filter(({ mesh }) => mesh.startsWith('birches'));
  assert.deepEqual(['ConvexPolygonShape', 'ConcavePolygonShape'].map(count), [trees.length, 4]);
});

test('Blender shows one tree, with its materials and wind', () => {
  const files = TARGETS.map((target) => exportTree('oak', '--target', target));
  const found = importInBlender(files);
  const hulls = { godot: ['trunk-convcolonly'], unreal: ['UCX_oak'] };
  for (const [i, target] of TARGETS.entries()) {
    const { oak, ...others } = found[i];
    assert.deepEqual(Object.keys(others), hulls[target] ?? []);
    assert.ok(Object.values(others).every(({ volume }) => volume > 0));
    assert.equal(oak.triangles, files[i].report.triangles);
    assert.deepEqual(oak.materials, { bark: 'OPAQUE', leaves: 'CLIP' });
    assert.equal(oak.uvSpans.length, 4);
    assert.ok(oak.uvSpans.every((span) => span > 0.5) && oak.colliderRadius > 0);
  }
});

test('Godot 3 shows one tree, and makes a body of its collider', () => {
  const { folder, env } = godotProject();
  for (const target of TARGETS) {
    fs.copyFileSync(exportTree('oak', '--target', target).path, join(folder, `${target}.glb`));
  }
  const found = importInGodot({ folder, env });
  const hulls = {
    godot: ['StaticBody trunk', 'ConvexPolygonShape'],
    unreal: ['MeshInstance UCX_oak'],
  };
  for (const target of TARGETS) {
    const tree = ['MeshInstance oak', 'bark', 'leaves'];
    assert.deepEqual(found[`${target}.glb`].sort(), [...tree, ...(hulls[target] ?? [])].sort());
  }
});

test("the Godot 4 shaders compile in Godot 3, once put in that version's words", () => {
  const { folder, env } = godotProject();
  const read = (name) => fs.readFileSync(here(`../../examples/godot/${name}`), 'utf8');
  for (const name of ['bark', 'leaves']) {
    let code = read(`${name}.gdshader`).replace(/#include "(.*)"/, (_, file) => read(file));
    for (const [word, older] of Object.entries(GODOT_3_WORDS)) {
      code = code.replaceAll(word, older);
    }
    fs.writeFileSync(join(folder, `${name}.shader`), code);
  }
  const args = ['--audio-driver', 'Dummy', '--path', folder, '--script', here('godot_shaders.gd')];
  const result = run('xvfb-run', ['--auto-servernum', 'godot3', ...args], env);
  assert.doesNotMatch(result.stdout + result.stderr, /SHADER ERROR|compilation failed/i);
  assert.ok(findings(result).every((uniforms) => uniforms.includes('wind_velocity')));
});
