// Opens a wood, a tree or a prop from `weald export`, and lets you look around it.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { loadWeald, type Wood } from 'weald-forest/three';

const fileInput = document.querySelector('#file') as HTMLInputElement;
const speedInput = document.querySelector('#speed') as HTMLInputElement;
const status = document.querySelector('output') as HTMLOutputElement;
const canvas = document.querySelector('canvas') as HTMLCanvasElement;

const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
const scene = new THREE.Scene();
scene.background = new THREE.Color('#bcd6ea'); // a wood has its own sky, but a lone tree has none
const camera = new THREE.PerspectiveCamera(55, 1, 0.1, 4000);
const controls = new OrbitControls(camera, canvas);
let wood: Wood | undefined;

/** Goes to a wood's first view, or stands back from a lone plant. */
function frame({ views, bounds }: Wood): void {
  const [view] = Object.values(views);
  if (view) {
    camera.position.copy(view.position);
    view.getWorldDirection(controls.target).multiplyScalar(10).add(view.position);
  } else {
    const { center, radius } = bounds.getBoundingSphere(new THREE.Sphere());
    controls.target.copy(center);
    camera.position.set(0, 0, 1.6 * radius).add(center);
  }
  controls.update();
}

async function open(file: File): Promise<void> {
  const next = await loadWeald(await file.arrayBuffer(), renderer);
  wood?.dispose();
  wood = next;
  scene.add(wood.object);
  speedInput.valueAsNumber = wood.wind.speed;
  frame(wood);
}

function resize(): void {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

fileInput.addEventListener('change', () => {
  const file = fileInput.files?.[0];
  if (file) {
    open(file).then(
      () => (status.value = `Showing ${file.name}`),
      (error: unknown) => (status.value = `Cannot open ${file.name}: ${String(error)}`),
    );
  }
});
addEventListener('resize', resize);
resize();

renderer.setAnimationLoop((milliseconds) => {
  if (wood) {
    wood.wind.speed = speedInput.valueAsNumber;
    wood.update(camera, milliseconds / 1000);
  }
  renderer.render(scene, camera);
});
