// Users' own models, in the forms that their tools save.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { extendedModels } from './extended-gltf.js';
import { readGlb } from './glb.js';
import { importModel, photograph, stageFor } from './models.js';
import { assertRefused, report, scratchFolder, succeed, weald, writeJson } from './weald.js';

const [BYTE, SHORT, FLOAT] = [5121, 5123, 5126];
const CORNERS = [0, 0, 0, 1, 0, 0, 0, 1, 0];

const bytesOf = (array) => Buffer.from(array.buffer);
const dataUri = (type, bytes) => `data:${type};base64,${bytes.toString('base64')}`;

/** Magenta, or with `bottom` for the lower half. */
function picture(bottom = [255, 0, 255, 255]) {
  const png = new PNG({ width: 8, height: 8 });
  png.data.fill(Buffer.from([255, 0, 255, 255])).fill(Buffer.from(bottom), png.data.length / 2);
  return PNG.sync.write(png);
}

/** One textured triangle with no normals, facing +Z. */
function triangle(uvs = new Float32Array([0, 1, 1, 1, 0, 0]), uvType = FLOAT) {
  const data = Buffer.concat([bytesOf(new Float32Array(CORNERS)), bytesOf(uvs)]);
  const place = { componentType: FLOAT, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] };
  return {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: dataUri('image/png', picture()) }],
    accessors: [
      { bufferView: 0, count: 3, ...place },
      {
        bufferView: 1,
        count: 3,
        componentType: uvType,
        normalized: uvType !== FLOAT,
        type: 'VEC2',
      },
    ],
    bufferViews: [
      { buffer: 0, byteLength: 36 },
      { buffer: 0, byteOffset: 36, byteLength: uvs.byteLength, byteStride: uvs.byteLength / 3 },
    ],
    buffers: [{ uri: dataUri('application/octet-stream', data), byteLength: data.length }],
  };
}

const save = (gltf) => writeJson(scratchFolder(), 'thing.gltf', gltf);
const show = (path) => weald('show', 'grove', '--set', `layers.thing.model=${path}`);

function assertCorners(model, key, expected) {
  const rounded = model.corners.flatMap((corner) => corner[key].map((x) => +x.toFixed(3) + 0));
  assert.deepEqual(rounded, expected);
}

function writeFiles(files) {
  const folder = scratchFolder();

  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

const QUAD_OBJ = `mtllib my quad.mtl
v -0.5 0 0\nv 0.5 0 0\nv 0.5 1 0\nv -0.5 1 0
vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
usemtl skin
f 1/1 2/2 3/3 4/4
`;

const quadFiles = (image = picture()) => ({
  'quad.obj': QUAD_OBJ,
  'my quad.mtl': 'newmtl skin\r\nKd 0.2 0.2 0.2\r\nmap_Kd maps\\my skin.png\r\n',
  'maps/my skin.png': image,
  'scene.json': JSON.stringify(stageFor('quad.obj')),
});

const magentaIn = (pixels) => pixels.filter(([r, g, b]) => Math.min(r, b) > g + 60).length;

test('nodes move, mirror and repeat a mesh, whose normals are made', () => {
  const gltf = triangle();
  gltf.nodes = [
    { translation: [10, 0, 0], children: [1, 2] },
    { mesh: 0, rotation: [0, 1, 0, 0] },
    { mesh: 0, scale: [-2, 1, 1] },
  ];
  const model = importModel(save(gltf));
  assertCorners(model, 'position', [10, 0, 0, 9, 0, 0, 10, 1, 0, 10, 1, 0, 8, 0, 0, 10, 0, 0]);
  assertCorners(model, 'normal', [0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 1]);
});

test('UVs may be floats, bytes or shorts', () => {
  const kinds = [
    [new Float32Array([0, 1, 1, 0.2, 0.2, 0]), FLOAT],
    [new Uint8Array([0, 255, 0, 0, 255, 51, 0, 0, 51, 0, 0, 0]), BYTE],
    [new Uint16Array([0, 65535, 65535, 13107, 13107, 0]), SHORT],
  ];
  for (const [uvs, type] of kinds) {
    assertCorners(importModel(save(triangle(uvs, type))), 'uv', [0, 1, 1, 0.2, 0.2, 0]);
  }
});

test('a texture transform is applied', () => {
  const gltf = triangle();
  gltf.extensionsUsed = ['KHR_texture_transform'];
  gltf.materials[0].pbrMetallicRoughness.baseColorTexture.extensions = {
    KHR_texture_transform: { offset: [0.25, 0.5], scale: [2, 3], rotation: Math.PI / 2 },
  };
  assertCorners(importModel(save(gltf)), 'uv', [3.25, 0.5, 3.25, -1.5, 0.25, 0.5]);
});

test('a material keeps its colour, its cut-off and its sides', () => {
  const gltf = triangle();
  Object.assign(gltf.materials[0], { alphaMode: 'MASK', alphaCutoff: 0.25, doubleSided: true });
  gltf.materials[0].pbrMetallicRoughness.baseColorFactor = [0.5, 0.25, 1, 1];
  assert.deepEqual(importModel(save(gltf)).parts, [
    { color: [0.5, 0.25, 1, 1], image: 0, opacityImage: -1, cutoff: 0.25, doubleSided: true },
  ]);
});

test("a glTF's files are found beside it, and a missing one is named", () => {
  const gltf = triangle();
  const data = Buffer.from(gltf.buffers[0].uri.split(',')[1], 'base64');
  gltf.buffers[0].uri = 'my%20data.bin';
  gltf.images[0].uri = 'maps/my%20skin.png';
  const files = { 'my data.bin': data, 'maps/my skin.png': picture() };
  const folder = writeFiles({ ...files, 'thing.gltf': JSON.stringify(gltf) });
  const path = join(folder, 'thing.gltf');
  assert.equal(importModel(path).images, 1);
  writeFileSync(join(folder, 'maps/my skin.png'), picture().subarray(0, 50));
  assertRefused(show(path), 1, /thing\.gltf: maps\/my skin\.png: the image cannot be decoded/);
  rmSync(join(folder, 'maps/my skin.png'));
  assertRefused(show(path), 1, /thing\.gltf: cannot read .*maps\/my skin\.png/);
  rmSync(join(folder, 'my data.bin'));
  assertRefused(show(path), 1, /thing\.gltf: cannot read .*my data\.bin/);
});

test('a texture is found beside its model under a dead path, and never outside its folder', () => {
  const withPath = (path) => ({ ...quadFiles(), 'my quad.mtl': `newmtl skin\nmap_Kd ${path}\n` });
  for (const path of [
    'C:\\Art\\maps\\my skin.png',
    '../../maps/my skin.png',
    '/a/maps/my skin.png',
  ]) {
    assert.equal(importModel(join(writeFiles(withPath(path)), 'quad.obj')).images, 1, path);
  }
  const { 'maps/my skin.png': skin, ...model } = withPath('../textures/skin.png');
  const nested = Object.entries(model).map(([name, text]) => [`models/${name}`, text]);
  const pack = writeFiles({ ...Object.fromEntries(nested), 'textures/skin.png': skin });
  assert.equal(importModel(join(pack, 'models/quad.obj')).images, 1);
  const outside = join(writeFiles({ 'secret.png': picture() }), 'secret.png');
  const folder = writeFiles(withPath(outside));
  assertRefused(show(join(folder, 'quad.obj')), 1, /outside the model's folder/);
});

test('skins, instances, quantising and meshopt give the corners that they stand for', async () => {
  for (const { name, gltf, corners } of await extendedModels()) {
    assertCorners(
      importModel(writeJson(scratchFolder(), `${name}.gltf`, gltf)),
      'position',
      corners,
    );
  }
});

test('an FBX is read in its own unit and axes', () => {
  const setting = (name, type, value) => `P: "${name}", "${type}", "", "",${value}`;
  const fbx = `; FBX 7.4.0 project file
FBXHeaderExtension: {\nFBXVersion: 7400\n}
GlobalSettings: {\nProperties70: {
${setting('UpAxis', 'int', 2)}\n${setting('FrontAxis', 'int', 1)}
${setting('FrontAxisSign', 'int', -1)}\n${setting('UnitScaleFactor', 'double', 10)}\n}\n}
Objects: {
Geometry: 1, "Geometry::a", "Mesh" {
Vertices: *9 {\na: 0,0,0,10,0,0,0,10,20\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}
Model: 2, "Model::a", "Mesh" {\nVersion: 232\n}\n}
Connections: {\nC: "OO",2,0\nC: "OO",1,2\n}\n`;

  for (const text of [fbx, `\ufeff${fbx}`]) {
    const model = importModel(join(writeFiles({ 'a.fbx': text }), 'a.fbx'));
    assertCorners(model, 'position', [0, 0, 0, 1, 0, 0, 0, 2, -1]);
  }
});

test("a doubt about a model's axis or unit is named, until one setting ends it", () => {
  const lying = 'v -1 -1 0\nv 1 1 0\nv 0 0 3\nf 1 2 3\n';
  const tall = 'v -9 0 -9\nv 9 0 9\nv 0 180 0\nf 1 2 3\n';
  const folder = writeFiles({ 'lying.obj': lying, 'tall.obj': tall });
  const plant = (model, layer) => {
    const scene = writeJson(folder, 'scene.json', stageFor(model, layer));
    const output = join(folder, 'out.glb');
    const { notes = [] } = report('export', scene, '--only', 'thing', '-o', output);
    const { accessors, meshes } = readGlb(output).json;
    return {
      notes,
      top: +accessors[meshes[0].primitives[0].attributes.POSITION].max[1].toFixed(3),
    };
  };
  assert.match(plant('lying.obj').notes[0], /on its side.*layers\.thing\.up/);
  assert.deepEqual(plant('lying.obj', { up: 'z' }), { notes: [], top: 3 });
  assert.deepEqual(plant('lying.obj', { up: 'y' }), { notes: [], top: 2 });
  assert.match(plant('tall.obj').notes[0], /180 m tall.*layers\.thing\.height to 1\.8/);
  assert.deepEqual(plant('tall.obj', { height: 1.8 }), { notes: [], top: 1.8 });
});

test('a model may be a data: URI', () => {
  const uri = dataUri('model/gltf+json', Buffer.from(JSON.stringify(triangle())));
  assert.equal(importModel(uri).triangles, 1);
});

test('an OBJ has sharp edges, sRGB vertex colours, and only a note if its MTL is gone', () => {
  const points = ['0 0 0', '1 0 0', '0 1 0', '0 0 1'].map((xyz) => `v ${xyz} 1 0.5 0\n`).join('');
  const folder = writeFiles({ 'a.obj': `mtllib gone.mtl\n${points}f 1 2 3\nf 1 4 2\nl 1 2\n` });
  const model = importModel(join(folder, 'a.obj'));
  assertCorners(model, 'normal', [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0]);
  assertCorners(model, 'color', Array(6).fill([1, 0.214, 0]).flat());
  assert.match(show(join(folder, 'a.obj')).stderr, /note: cannot read .*gone\.mtl/);
});

test('faces without normals get their own, and the others keep theirs', () => {
  const points = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvn 0.6 0.8 0\n';
  const folder = writeFiles({ 'a.obj': `${points}f 1 2 3\nf 1//1 4//1 2//1\n` });
  const normals = [...Array(3).fill([0, 0, 1]), ...Array(3).fill([0.6, 0.8, 0])];
  assertCorners(importModel(join(folder, 'a.obj')), 'normal', normals.flat());
});

const SAVED_FORMS = {
  'a byte order mark': (text) => `\ufeff${text}`,
  indents: (text) => text.replace(/^(?=.)/gm, ' \t'),
  'carriage returns': (text) => text.replaceAll('\n', '\r'),
  'wrapped lines': (text) => text.replace('.375 ', '.375 \\\r\n  '),
  'decimal commas': (text) => text.replace(/(?<=\d)\.(?=\d)/g, ','),
  'a comment after a vertex': (text) => text.replace('.0625\n', '.0625# first\n'),
};

for (const [form, change] of Object.entries(SAVED_FORMS)) {
  test(`an OBJ with ${form} is the same model, near the origin or far from it`, () => {
    for (const z of [0, 5000000]) {
      const corners = `v 0.375 0 ${z}.0625\nv 1 0 ${z}\nv 0 1 ${z}.125\nv 0 2 ${z}\n`;
      const folder = writeFiles({
        'a.obj': change(`${corners}mtllib a.mtl\nusemtl red\nf 1 2 3\n`),
        'a.mtl': change('newmtl red\nKd 1 0 0\n'),
      });
      const model = importModel(join(folder, 'a.obj'));
      assertCorners(model, 'position', [0.375, 0, 0.063, 1, 0, 0, 0, 1, 0.125]);
      assert.deepEqual(model.parts[0].color, [1, 0, 0, 1]);
    }
  });
}

test('a glTF may have a byte order mark, and a model in UTF-16 is refused', () => {
  const folder = writeFiles({
    'a.gltf': `\ufeff${JSON.stringify(triangle())}`,
    'a.obj': Buffer.from(`\ufeff${QUAD_OBJ}`, 'utf16le'),
  });
  assertCorners(importModel(join(folder, 'a.gltf')), 'position', CORNERS);
  assert.match(show(join(folder, 'a.obj')).stderr, /a\.obj: the file is UTF-16; save it as UTF-8/);
});

test('an OBJ is drawn with its texture, cut out, and the same from what `show` writes', () => {
  const whole = photograph(join(writeFiles(quadFiles()), 'scene.json'));
  const folder = writeFiles(quadFiles(picture([255, 0, 255, 0])));
  const half = photograph(join(folder, 'scene.json'));
  assert.ok(magentaIn(whole) > 1000);
  assert.ok(Math.abs(magentaIn(half) / magentaIn(whole) - 0.5) < 0.06);
  assert.ok(magentaIn(half.slice(0, half.length / 2)) > 0.9 * magentaIn(half), 'the top is kept');

  const shown = JSON.parse(succeed('show', join(folder, 'scene.json')));
  rmSync(folder, { recursive: true });
  assert.deepEqual(photograph(writeJson(scratchFolder(), 'shown.json', shown)), half);
});

test('no output replaces a file that a model names', () => {
  const folder = writeFiles(quadFiles());
  const skin = join(folder, 'maps/my skin.png');
  assert.notEqual(weald('render', join(folder, 'scene.json'), '-o', skin).status, 0);
  assert.ok(readFileSync(skin).equals(picture()));
});

test('a CSV lists models', () => {
  const folder = writeFiles(quadFiles());
  succeed('export', join(folder, 'scene.json'), '-o', join(folder, 'a.csv'));
  assert.match(readFileSync(join(folder, 'a.csv'), 'utf8'), /\nmodel,thing,.*,thing_0,/);
});

test('an exported tree comes back without its collider or its lower levels', () => {
  for (const target of ['godot', 'unity', 'unreal']) {
    const path = join(scratchFolder(), 'tree.glb');
    const small = ['--triangles', '2000', '--texture-size', '16', '--lods'];
    const { triangles } = report('export', 'birch', '-o', path, '--target', target, ...small);
    assert.equal(importModel(path).triangles, triangles, target);
  }
});

test('a model that is broken or past a limit is refused, with its name and the cause', () => {
  const changed = (change) => {
    const gltf = triangle();
    change(gltf);
    return JSON.stringify(gltf);
  };
  const huge = { componentType: FLOAT, type: 'VEC3', count: 1e9 };
  const chain = (length, links) => [
    ...Array.from({ length }, (_, i) => ({ children: Array(links).fill(i + 1) })),
    { mesh: 0 },
  ];
  const instance = (gltf, count) => {
    gltf.extensionsUsed = ['EXT_mesh_gpu_instancing'];
    const TRANSLATION = gltf.accessors.push({ ...gltf.accessors[0], count }) - 1;
    gltf.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
  };
  const pack = (gltf, count) => {
    gltf.extensionsUsed = ['EXT_meshopt_compression'];
    const packing = { buffer: 0, byteLength: 36, byteStride: 12, mode: 'ATTRIBUTES', count };
    gltf.bufferViews[0].extensions = { EXT_meshopt_compression: packing };
  };
  const refusals = [
    ['a.glb', '', /is empty/],
    ['a.obj', '  ', /is empty/],
    ['a.glb', 'glTF\x02\0\0\0', /cut short/],
    ['a.fbx', 'Kaydara FBX Binary', /FBX is damaged/],
    ['a.fbx', '; FBX\nVertices: *90000000 {', /limit of 2000000 vertices/],
    ['a.fbx', `; FBX\n${'A: {'.repeat(99)}`, /32 levels/],
    ['a.fbx', '; FBX\nModel: 1\nC: "OO",1,0\nC: "OO",1,1', /two parents/],
    ['a.obj', 'BLENDER-v304', /it is a Blender file/],
    ['a.dae', '<?xml', /it is a COLLADA file/],
    ['a.gltf', changed((gltf) => instance(gltf, 200000)), /limit of 100000 instances/],
    ['a.gltf', changed((gltf) => instance(gltf, 9)), /runs past its view/],
    ['a.gltf', changed((gltf) => pack(gltf, 1e9)), /limit of 256 MB/],
    ['a.gltf', changed((gltf) => pack(gltf, 3)), /meshopt data is damaged/],
    ['a.gltf', '{"asset": ', /JSON:1/],
    ['a.gltf', changed((gltf) => (gltf.accessors[0] = huge)), /limit of 2000000 vertices/],
    ['a.gltf', changed((gltf) => (gltf.accessors[0].count = 300)), /cannot be read/],
    ['a.gltf', changed((gltf) => (gltf.nodes[0].children = [0])), /form a loop/],
    ['a.gltf', changed((gltf) => (gltf.nodes = chain(300, 1))), /limit of 256/],
    ['a.gltf', changed((gltf) => (gltf.nodes = chain(40, 2))), /two parents/],
    ['a.obj', `v 0 0 0\n\tf ${'1 \\\r\n'.repeat(1001)}`, /limit of 1000 corners/],
    ['a.obj', `f${' 1'.repeat(1000)}\r`.repeat(4009), /limit of 4000000 triangles/],
    ['a.gltf', changed((gltf) => (gltf.meshes[0].primitives[0].mode = 0)), /no triangles/],
    ['a.gltf', changed((gltf) => (gltf.extensionsRequired = ['EXT_x'])), /needs EXT_x/],
    ['a.obj', 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n', /cannot be read/],
    ['a.obj', 'v 0 0 0\n'.repeat(2000001), /limit of 2000000 vertices/],
  ];
  for (const [name, contents, cause] of refusals) {
    const result = show(join(writeFiles({ [name]: contents }), name));
    assertRefused(result, 1, cause);
    assert.ok(result.stderr.includes(name), result.stderr);
  }
});
