// Opens a tree from `weald export`, and sways it.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { TreeWind } from './tree-wind.js';

const fileInput = document.querySelector('#file') as HTMLInputElement;
const speedInput = document.querySelector('#speed') as HTMLInputElement;
const status = document.querySelector('output') as HTMLOutputElement;
const canvas = document.querySelector('canvas') as HTMLCanvasElement;

const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
const camera = new THREE.PerspectiveCamera(35);
const controls = new OrbitControls(camera, canvas);
const wind = new TreeWind();
let scene = makeStage(1);

/** Sky, sun and ground for something of this size, in metres. */
function makeStage(size: number): THREE.Scene {
  const sun = new THREE.DirectionalLight('#fff1d6', 3);
  sun.position.set(size, 1.4 * size, 0.8 * size);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = 0.005 * size;
  sun.shadow.camera = new THREE.OrthographicCamera(-size, size, size, -size, 0, 4 * size);

  const ground = new THREE.Mesh(
    new THREE.CircleGeometry(1.5 * size, 64).rotateX(-Math.PI / 2),
    new THREE.MeshLambertMaterial({ color: '#6f8a48' }),
  );
  ground.receiveShadow = true;

  const stage = new THREE.Scene();
  stage.background = new THREE.Color('#bcd6ea');
  return stage.add(sun, ground, new THREE.HemisphereLight('#dcebff', '#8a9460', 2));
}

async function open(file: File): Promise<void> {
  const { scene: tree } = await new GLTFLoader().parseAsync(await file.arrayBuffer(), '');
  tree.traverse((object) => {
    object.castShadow = true;
    object.receiveShadow = true;
  });
  wind.add(tree);

  const bounds = new THREE.Box3().setFromObject(tree);
  const size = Math.max(...bounds.getSize(new THREE.Vector3()).toArray());
  scene = makeStage(size).add(tree);
  bounds.getCenter(controls.target);
  camera.position.set(0, 0.3 * size, 2.1 * size);
  controls.update();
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
  wind.seconds.value = milliseconds / 1000;
  wind.velocity.value.set(speedInput.valueAsNumber, 0, 0);
  renderer.render(scene, camera);
});
