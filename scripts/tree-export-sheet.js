// Remakes docs/pictures/small-tree.jpg, levels.jpg and impostors.jpg: exported trees in three.js,
// with its stock materials.
//   node scripts/tree-export-sheet.js
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { launchChromium } from '../tests/e2e/browser.js';
import { exportTree } from '../tests/e2e/glb.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PICTURES = join(ROOT, 'docs/pictures');

/** Runs in the page. Draws each cell, row by row, and returns the sheet as a JPEG's data URL. */
async function drawSheet({ files, cells, columns, width, height }) {
  const { THREE, GLTFLoader, MeshoptDecoder } = globalThis.stock;
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(width, height);
  const sheet = globalThis.document.createElement('canvas');
  Object.assign(sheet, { width: columns * width, height: (cells.length / columns) * height });
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  const trees = await Promise.all(files.map((url) => loader.loadAsync(url)));
  const sun = new THREE.DirectionalLight('#fff1d6', 2.5);
  sun.position.set(0.6, 1, 0.8);
  for (const [i, { file, level, eye, target, fov }] of cells.entries()) {
    const scene = new THREE.Scene().add(sun, new THREE.HemisphereLight('#dcebff', '#8a9460', 2));
    scene.background = new THREE.Color('#bcd6ea');
    scene.add(await trees[file].parser.getDependency('mesh', level));
    const camera = new THREE.PerspectiveCamera(fov, width / height, 1, 400);
    camera.position.set(...eye);
    camera.lookAt(...target);
    renderer.render(scene, camera);
    const [x, y] = [(i % columns) * width, Math.floor(i / columns) * height];
    sheet.getContext('2d').drawImage(renderer.domElement, x, y);
  }
  return sheet.toDataURL('image/jpeg', 0.8);
}

function dataUrl(...args) {
  return `data:model/gltf-binary;base64,${exportTree(...args).bytes.toString('base64')}`;
}

function bundleThree() {
  const contents = `
    export * as THREE from 'three';
    export { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
    export { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';`;
  const stdin = { contents, resolveDir: ROOT };
  return buildSync({ stdin, bundle: true, globalName: 'stock', write: false }).outputFiles[0].text;
}

const SMALL = ['--lods', '--target', 'web', '--compress'];
const PLAIN = ['--triangles', '4000', '--texture-size', '256'];
const AT_TEN_METRES = { level: 0, eye: [0, 1.7, 10], target: [0, 5.5, 0], fov: 60 };
const FAR_EYES = [
  [0, 8, 110],
  [75, 12, 75],
  [30, 100, 35],
];

const SHEETS = {
  'small-tree': {
    files: [dataUrl('oak'), dataUrl('oak', ...SMALL), dataUrl('oak', ...PLAIN)],
    cells: [0, 1, 2].map((file) => ({ file, ...AT_TEN_METRES })),
    columns: 3,
    width: 420,
    height: 480,
  },
  levels: {
    files: [dataUrl('oak', ...SMALL)],
    cells: [0, 1, 2, 3].map((level) => ({
      file: 0,
      level,
      eye: [0, 6, 60],
      target: [-0.7, 6, 0],
      fov: 19,
    })),
    columns: 4,
    width: 320,
    height: 300,
  },
  impostors: {
    files: ['oak', 'spruce'].map((tree) => dataUrl(tree, ...SMALL)),
    cells: [0, 1].flatMap((file) =>
      FAR_EYES.flatMap((eye) =>
        [2, 3].map((level) => ({ file, level, eye, target: [0, 9, 0], fov: 13 })),
      ),
    ),
    columns: 6,
    width: 180,
    height: 180,
  },
};

const browser = await launchChromium();
const page = await browser.newPage();
await page.addScriptTag({ content: bundleThree() });
for (const [name, sheet] of Object.entries(SHEETS)) {
  const url = await page.evaluate(drawSheet, sheet);
  fs.writeFileSync(join(PICTURES, `${name}.jpg`), Buffer.from(url.split(',')[1], 'base64'));
}
await browser.close();
