// weald addon, and the shaders that it writes for Unity and Unreal.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, BUILD, run, scratchFolder, succeed, weald } from './weald.js';

const ADDONS = join(BUILD, '../addons');
const FOLDERS = {
  godot: 'addons/weald',
  three: 'weald',
  unity: 'Assets/Weald',
  unreal: 'Shaders/Weald',
};

/** Returns the folder that it went into. */
function install(engine, project = scratchFolder()) {
  succeed('addon', engine, '-o', project);
  return join(project, FOLDERS[engine]);
}

function contents(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  const files = names.filter((name) => fs.statSync(join(folder, name)).isFile());
  return files.map((name) => [name, fs.readFileSync(join(folder, name))]);
}

function assertCompiles(folder, code) {
  const shader = join(folder, 'tree.vert');
  fs.writeFileSync(shader, code);
  const args = ['-D', '-V', '-e', 'main', shader, '-o', join(folder, 'tree.spv')];
  const { status, stdout } = run('glslangValidator', args);
  assert.equal(status, 0, stdout);
  assert.doesNotMatch(stdout, /warning/i);
}

test('each add-on arrives byte for byte, in a project that may be new', () => {
  for (const engine of fs.readdirSync(ADDONS)) {
    const folder = install(engine, join(scratchFolder(), 'new project'));
    for (const [name, bytes] of contents(join(ADDONS, engine))) {
      const isJoined = engine === 'three' && name.startsWith('shaders/'); // into one module
      assert.ok(isJoined || fs.readFileSync(join(folder, name)).equals(bytes), name);
    }
  }
});

test("an add-on's files are replaced together or not at all, and others are left", () => {
  const project = scratchFolder();
  const folder = install('unity', project);
  const [wind, body] = ['WealdTreeWind.hlsl', 'WealdTreeWindBody.hlsl'].map((n) => join(folder, n));
  fs.writeFileSync(join(folder, 'Mine.cs'), 'mine');
  fs.writeFileSync(wind, 'old');
  fs.rmSync(body);
  fs.mkdirSync(body);
  assertRefused(weald('addon', 'unity', '-o', project), 1, /it is a folder/);
  assert.equal(fs.readFileSync(wind, 'utf8'), 'old');
  assert.equal(fs.readdirSync(folder).length, 3);

  fs.rmdirSync(body);
  install('unity', project);
  assert.match(fs.readFileSync(wind, 'utf8'), /WealdTreeWind_float/);
  assert.equal(fs.readFileSync(join(folder, 'Mine.cs'), 'utf8'), 'mine');
});

test('a wrong engine or project is refused', () => {
  const file = join(scratchFolder(), 'file');
  fs.writeFileSync(file, '');
  assertRefused(weald('addon', '-o', file), 2, /needs an engine/);
  assertRefused(weald('addon', 'maya', '-o', file), 2, /godot, three, unity or unreal/);
  assertRefused(weald('addon', 'unity'), 2, /needs -o/);
  assertRefused(weald('addon', 'unity', '-o', file), 1, /cannot make the folder/);
});

test("Unity's function compiles", () => {
  assertCompiles(
    install('unity'),
    `#include "WealdTreeWind.hlsl"
    float4 main(float3 p : POSITION, float2 uv : TEXCOORD2) : SV_Position {
      float3 moved;
      WealdTreeWind_float(p, float3(1, 0, 0), 6, uv, uv, uv, uv, 12, 1, 1, 0, moved);
      return float4(moved, 1);
    }`,
  );
});

test("Unreal's code compiles as a Custom node wraps it", () => {
  const folder = install('unreal');
  const body = fs.readFileSync(join(folder, 'WealdTreeWindBody.hlsl'), 'utf8');
  assertCompiles(
    folder,
    `float3 Custom(float3 Position, float3 Downwind, float Speed, float2 Limb, float2 Leaf,
        float2 PivotXY, float2 PivotZ, float Height, float Scale, float Seconds, float Phase) {
    ${body.includes('return') ? body : `return ${body};`}
    }
    float4 main(float3 p : POSITION, float2 uv : TEXCOORD2) : SV_Position {
      return float4(p + Custom(p, float3(1, 0, 0), 6, uv, uv, uv, uv, 12, 1, 1, 0), 1);
    }`,
  );
});
