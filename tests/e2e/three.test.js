// The three.js loader, on a small wood.
/* global rig, wood */
import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { bundleWithLoader } from '../../scripts/bundle-three.js';
import { launchChromium, serve, watchPage } from './browser.js';
import { CHECKOUT, shell, TARBALL } from './installed.js';
import { scratchFolder, succeed, writeJson } from './weald.js';

const POND_SIDE = {
  weald: 1,
  kind: 'scene',
  terrain: { kind: 'valley', size: 40, height: 1 },
  stream: { enabled: true },
  grass: { density: 4, width: 0.04 },
  sky: { clouds: 0 },
  camera: { distance: 300 },
  layers: {
    hazels: { tree: 'hazel', height: 4, at: [[-6, -8]] },
    poppies: { prop: 'poppy', variants: 1, at: [[-7, -2]] },
    rocks: { prop: 'rock', variants: 1, at: [[-4, -4]] },
  },
  views: { start: { eye: [-7, 2.5, 1], target: [-5, 1.5, -8], fov: 60 } },
};

const site = scratchFolder();
function exportWood(name, ...options) {
  const scene = writeJson(site, 'scene.json', POND_SIDE);
  succeed('export', scene, '--texture-size=64', ...options, '-o', join(site, name));
}
exportWood('wood.glb', '--target=web');
writeFileSync(join(site, 'index.html'), '<!doctype html><link rel="icon" href="data:,">');
const kit = await bundleWithLoader(join(CHECKOUT, 'scripts/three-kit.js'), { globalName: 'kit' });

const browser = await launchChromium();
after(() => browser.close());

/** Runs in the page. */
function makeRig() {
  const { THREE, loadWeald } = globalThis.kit;
  const [width, height] = [96, 64];
  const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
  renderer.setSize(width, height);
  const scene = new THREE.Scene();
  globalThis.rig = {
    THREE,
    renderer,
    scene,
    async load(name, options) {
      const wood = await loadWeald(name, renderer, { quality: 'low', ...options });
      scene.add(wood.object);
      return wood;
    },
    /** RGBA bytes, from the bottom row up. */
    draw(wood, seconds, camera = wood.views.start) {
      wood.update(camera, seconds);
      renderer.render(scene, camera);
      const gl = renderer.getContext();
      const bytes = new Uint8Array(4 * width * height);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return [...bytes];
    },
    /** Hides all the wood's meshes but those of one name. */
    showOnly(wood, name) {
      wood.object.traverse((part) => part.isMesh && part.layers.set(part.name === name ? 0 : 1));
    },
  };
}

async function openRig(t) {
  const page = await browser.newPage();
  watchPage(t, page);
  await page.goto(`${await serve(t, site)}index.html`);
  await page.addScriptTag({ content: kit });
  await page.evaluate(makeRig);
  return page;
}

const channel = (bytes, which) => bytes.filter((_, i) => i % 4 === which);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const difference = (a, b) => mean(a.map((value, i) => Math.abs(value - b[i])));

test('a wood in three.js', async (t) => {
  const page = await openRig(t);
  const first = await page.evaluate(async () => {
    globalThis.wood = await rig.load('wood.glb');
    return rig.draw(wood, 0);
  });

  await t.test('has a blue sky over green, textured land, and fills the canvas', () => {
    const [land, sky] = [first.slice(0, first.length / 4), first.slice(-96 * 4)];
    assert.ok(mean(channel(land, 1)) > 1.3 * mean(channel(land, 2)));
    assert.ok(mean(channel(sky, 2)) > mean(channel(sky, 0)));
    assert.ok(new Set(channel(land, 1)).size > 50);
    assert.equal(Math.min(...channel(first, 3)), 255);
  });

  await t.test('gives the height of the ground, and colliders that stand on it', async () => {
    const found = await page.evaluate(() => {
      const { Raycaster, Vector3 } = rig.THREE;
      const ray = new Raycaster(new Vector3(-6, 50, -8), new Vector3(0, -1, 0));
      return {
        hit: ray.intersectObjects(wood.groundMeshes)[0].point.y,
        height: wood.heightAt(-6, -8),
        outside: wood.heightAt(500, 0),
        all: wood.colliders().map(({ layer, type }) => `${layer} ${type}`),
        near: wood.colliders([-7, -9, -5, -7]),
      };
    });
    assert.ok(Math.abs(found.hit - found.height) < 0.02);
    assert.equal(found.outside, undefined);
    assert.deepEqual(found.all.sort(), ['hazels capsule', 'rocks hull']);
    assert.equal(found.near.length, 1);
    const [x, y, z] = found.near[0].bottom;
    assert.ok(Math.hypot(x + 6, y - found.height, z + 8) < 0.6);
  });

  await t.test("is lit by the page's lamps, and shaded by its objects", async () => {
    const [lit, shaded] = await page.evaluate(() => {
      const { BoxGeometry, Mesh, PointLight } = rig.THREE;
      const lamp = new PointLight('red', 100);
      lamp.position.set(-6, 4, -3);
      const roof = new Mesh(new BoxGeometry(200, 0.1, 200).translate(0, 8, 0));
      roof.castShadow = true;
      roof.material.colorWrite = roof.material.depthWrite = false;
      return [lamp, roof].map((object) => {
        rig.scene.add(object);
        const picture = rig.draw(wood, 0);
        object.removeFromParent();
        roof.geometry.dispose();
        return picture;
      });
    });
    assert.ok(mean(channel(lit, 0)) > mean(channel(first, 0)) + 3);
    assert.ok(mean(channel(shaded, 1)) < mean(channel(first, 1)) - 3);
  });

  await t.test('follows its sun when the page moves that', async () => {
    const [turned, back] = await page.evaluate(() =>
      [0, 1].map(() => {
        wood.sun.position.multiply({ x: -1, y: 1, z: -1 });
        return rig.draw(wood, 0);
      }),
    );
    assert.ok(difference(first, turned) > 3);
    assert.ok(difference(first, back) < 0.1);
  });

  await t.test('looks the same when it and its camera are moved and turned', async () => {
    const moved = await page.evaluate(() => {
      wood.object.add(wood.views.start).position.set(300, 20, -70);
      wood.object.rotation.y = 1;
      return rig.draw(wood, 0);
    });
    assert.ok(difference(first, moved) < 1.5);
  });

  for (const name of ['hazels', 'poppies', 'grass']) {
    await t.test(`has ${name} that move in a wind, and not in a calm`, async () => {
      const [calm, later, windy, gusty] = await page.evaluate((only) => {
        rig.showOnly(wood, only);
        return [0, 0, 12, 12].map((speed, seconds) => {
          wood.wind.speed = speed;
          return rig.draw(wood, seconds * 0.7);
        });
      }, name);
      assert.equal(difference(calm, later), 0);
      assert.ok(difference(channel(windy, 3), channel(gusty, 3)) > 0);
    });
  }

  await t.test('has water that flows', async () => {
    const [now, later] = await page.evaluate(() => {
      rig.showOnly(wood, 'water');
      wood.wind.speed = 0;
      wood.views.start.position.set(0, 12, 15);
      return [rig.draw(wood, 5), rig.draw(wood, 6)];
    });
    assert.ok(difference(now, later) > 0);
  });

  await t.test('frees all that it holds', async () => {
    const left = await page.evaluate(() => {
      wood.dispose();
      return { ...rig.renderer.info.memory, objects: rig.scene.children.length };
    });
    assert.deepEqual(left, { geometries: 0, textures: 0, objects: 0 });
  });

  for (const options of [['--target=web', '--compress'], ['--target=godot']]) {
    await t.test(`looks the same from a file made with ${options.join(' ')}`, async () => {
      exportWood('other.glb', ...options);
      const other = await page.evaluate(async () => {
        const wood = await rig.load('other.glb');
        const picture = rig.draw(wood, 0);
        wood.dispose();
        return picture;
      });
      assert.ok(difference(first, other) < 2);
    });
  }

  await t.test('shares its lights and its wind with a tree that is loaded beside it', async () => {
    succeed(
      'export',
      'birch',
      '--texture-size=64',
      '--lods',
      '--target=web',
      '-o',
      join(site, 'birch.glb'),
    );
    const found = await page.evaluate(async () => {
      const wood = await rig.load('wood.glb');
      const birch = await rig.load('birch.glb', { beside: wood });
      birch.object.position.set(-8, wood.heightAt(-8, -12), -12);
      birch.update(wood.views.start, 0);
      const picture = rig.draw(wood, 0);
      const suns = rig.scene.getObjectsByProperty('isSunLight', true).length;
      [birch, wood].forEach((one) => one.dispose());
      return { picture, suns, oneWind: birch.wind === wood.wind };
    });
    assert.deepEqual([found.suns, found.oneWind], [1, true]);
    assert.ok(difference(first, found.picture) > 1);
  });

  await t.test('shares its mist, its night and its exposure with that tree', async () => {
    exportWood('dark.glb', '--target=web', '--set=weather.mist=0.5', '--set=sun.hour=0');
    const [own, shared] = await page.evaluate(async () => {
      const wood = await rig.load('dark.glb');
      const birch = await rig.load('birch.glb', { beside: wood });
      birch.object.position.set(100, 7, 0);
      const found = [wood, birch].map((one) => {
        one.update(wood.views.start, 0);
        const { uniforms, defines } = one.object.getObjectByProperty('isMesh', true).material;
        const { darkness, in_wood, exposure, eye_y, mist_floor } = uniforms;
        return {
          hasMist: defines.WITH_MIST,
          overMist: (eye_y.value - mist_floor.value).toFixed(3),
          darkness: darkness.value,
          inWood: in_wood.value,
          exposure: exposure.value,
        };
      });
      [birch, wood].forEach((one) => one.dispose());
      return found;
    });
    assert.ok(own.hasMist && own.darkness > 0 && own.inWood > 0);
    assert.deepEqual(shared, own);
  });

  await t.test('gives up its backdrop to a region that is loaded beside it', async () => {
    const found = await page.evaluate(async () => {
      const wood = await rig.load('wood.glb');
      rig.draw(wood, 0);
      (await rig.load('wood.glb', { beside: wood })).dispose();
      const beside = rig.draw(wood, 0);
      wood.dispose();
      const bare = await rig.load('wood.glb', { backdrop: false });
      const alone = rig.draw(bare, 0);
      bare.dispose();
      return { beside, alone };
    });
    assert.ok(difference(found.beside, found.alone) < 0.2 * difference(first, found.alone));
  });

  await t.test('can leave the sky to the page', async () => {
    const bare = await page.evaluate(async () =>
      rig.draw(await rig.load('wood.glb', { sky: false }), 0),
    );
    assert.deepEqual([bare[3], bare.at(-1)], [255, 0]);
  });
});

test("a backdrop's trees are thinned on every side when there are too many", async (t) => {
  const page = await openRig(t);
  const entry = join(CHECKOUT, 'addons/three/scene/backdrop-trees.ts');
  await page.addScriptTag({ content: await bundleWithLoader(entry, { globalName: 'backdrop' }) });
  const [north, south] = await page.evaluate(() => {
    const image = new OffscreenCanvas(1, 1);
    Object.assign(image.getContext('2d'), { fillStyle: 'white' }).fillRect(0, 0, 1, 1);
    const geometry = new rig.THREE.PlaneGeometry(6000, 6000, 60, 60).rotateX(-Math.PI / 2);
    const instances = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0);
    const levels = [{ extras: { impostor: {} } }];
    const tree = { instances, levels, height: 20, reach: 5, tiles: [] };
    const [layers, region] = [[{ variants: [tree] }], [-500, -500, 500, 500]];
    globalThis.backdrop.addBackdropTrees(layers, { geometry, woods: { image } }, region, 1.5);
    const zs = tree.tiles.flatMap((tile) => [...tile.instances].filter((_, at) => at % 12 === 2));
    return [zs.filter((z) => z < 0).length, zs.filter((z) => z >= 0).length];
  });
  assert.ok(Math.abs(north - 20000) < 500 && Math.abs(south - 20000) < 500, `${north}, ${south}`);
});

test('a lone prop is drawn in its own colours', async (t) => {
  succeed('export', 'poppy', '-o', join(site, 'poppy.glb'));
  const page = await openRig(t);
  const picture = await page.evaluate(async () => {
    const camera = new rig.THREE.PerspectiveCamera(40, 1.5);
    camera.position.set(0, 0.4, 1.2);
    return rig.draw(await rig.load('poppy.glb'), 0, camera);
  });
  const greens = channel(picture, 1);
  assert.ok(channel(picture, 0).some((red, i) => red > 100 && red > 2 * greens[i]));
});

test('a lone tree is the same whatever its target', async (t) => {
  const page = await openRig(t);
  const pictures = [];
  for (const target of ['web', 'godot', 'unreal']) {
    const options = ['--texture-size=64', '--triangles=2000', `--target=${target}`];
    succeed('export', 'hazel', ...options, '-o', join(site, `${target}.glb`));
    const picture = await page.evaluate(async (name) => {
      const camera = new rig.THREE.PerspectiveCamera(50, 1.5);
      camera.position.set(0, 2, 9);
      const tree = await rig.load(name);
      const drawn = rig.draw(tree, 0, camera);
      tree.dispose();
      return drawn;
    }, `${target}.glb`);
    pictures.push(picture);
  }
  assert.ok(mean(channel(pictures[0], 3)) > 10, 'the tree should be in view');
  assert.ok(pictures.every((picture) => difference(pictures[0], picture) < 0.5));
});

test('what cannot be loaded is refused with its cause', async (t) => {
  const page = await openRig(t);
  const load = (...args) => page.evaluate((given) => rig.load(...given), args);
  await assert.rejects(load('missing.glb'), /cannot load missing.glb: the server answered 404/);
  await assert.rejects(load('index.html'), /index.html is not a GLB file/);
  await assert.rejects(load('wood.glb', { quality: 'best' }), /expected low, medium or high/);
});

/** Type-checks and bundles a project that imports the loader from `module`, and runs it. */
async function checkProject(t, folder, module) {
  mkdirSync(join(folder, 'node_modules/@types'), { recursive: true });
  for (const name of ['three', '@types/three']) {
    symlinkSync(join(CHECKOUT, 'node_modules', name), join(folder, 'node_modules', name));
  }
  writeFileSync(
    join(folder, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  writeFileSync(
    join(folder, 'main.ts'),
    `import { WebGLRenderer } from 'three';
    import { loadWeald, type Collider } from '${module}';
    const wood = await loadWeald('wood.glb', new WebGLRenderer());
    const colliders: Collider[] = wood.colliders();
    document.title = colliders.length + ' colliders';
    // @ts-expect-error: a speed is a number
    wood.wind.speed = 'fast';`,
  );
  symlinkSync(join(site, 'wood.glb'), join(folder, 'wood.glb'));
  shell(
    folder,
    `"$TOOLS/tsc" main.ts --noEmit --strict --skipLibCheck --target es2022 --module es2022 \\
      --moduleResolution bundler
    "$TOOLS/esbuild" main.ts --bundle --format=esm --outfile=main.js`,
    { TOOLS: join(CHECKOUT, 'node_modules/.bin') },
  );
  const page = await browser.newPage();
  watchPage(t, page);
  await page.goto(`${await serve(t, folder)}index.html`);
  await page.waitForFunction(() => document.title === '2 colliders');
}

test('the npm tarball has the loader, with its types', async (t) => {
  const folder = scratchFolder();
  writeJson(folder, 'package.json', { private: true, type: 'module' });
  shell(folder, 'npm install --offline --no-audit --cache npm-cache "$TARBALL"', { TARBALL });
  await checkProject(t, folder, 'weald-forest/three');
});

test('what `weald addon three` writes is usable as it stands', async (t) => {
  const folder = scratchFolder();
  succeed('addon', 'three', '-o', folder);
  await checkProject(t, folder, './weald/index.js');
});
