// Draws one of a wood's named views with the three.js loader, in Chromium.
//   node scripts/three-picture.js GLB CAMERA WIDTHxHEIGHT OUT.png [low|medium|high]
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../tests/e2e/browser.js';
import { bundleWithLoader } from './bundle-three.js';

const [glb, view, size, output, quality = 'medium'] = process.argv.slice(2);
const [width, height] = size?.split('x').map(Number) ?? [];
if (!output || !(width > 0 && height > 0)) {
  console.error('usage: three-picture.js GLB CAMERA WIDTHxHEIGHT OUT.png [low|medium|high]');
  process.exit(2);
}

/** Runs in the page. */
async function draw({ base64, view, width, height, quality }) {
  const { THREE, loadWeald } = globalThis.kit;
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(width, height);
  const bytes = await (await fetch(`data:model/gltf-binary;base64,${base64}`)).arrayBuffer();
  const wood = await loadWeald(bytes, renderer, { quality });
  const camera = wood.views[view];
  if (!camera) {
    throw new Error(`there is no view "${view}"; there are ${Object.keys(wood.views).join(', ')}`);
  }
  camera.aspect = width / height;
  camera.updateProjectionMatrix();
  const scene = new THREE.Scene().add(wood.object);
  wood.update(camera, 0);
  renderer.render(scene, camera);
  const { calls, triangles } = renderer.info.render;
  return { png: renderer.domElement.toDataURL().split(',')[1], calls, triangles };
}

const kit = fileURLToPath(new URL('three-kit.js', import.meta.url));
const script = await bundleWithLoader(kit, { globalName: 'kit' });
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  page.on('console', (message) => {
    if (message.type() === 'error' || /INVALID_/.test(message.text())) {
      console.error(message.text());
      process.exitCode = 1;
    }
  });
  await page.addScriptTag({ content: script });
  const base64 = readFileSync(glb, 'base64');
  const { png, ...counts } = await page.evaluate(draw, { base64, view, width, height, quality });
  writeFileSync(output, Buffer.from(png, 'base64'));
  console.log(JSON.stringify(counts));
} finally {
  await browser.close();
}
