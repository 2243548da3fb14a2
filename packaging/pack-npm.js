// Packs the element and the three.js loader as weald-forest-VERSION.tgz.
//   node packaging/pack-npm.js WEB_FOLDER OUTPUT_FOLDER
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundleWithLoader, LOADER } from '../scripts/bundle-three.js';

const [web, output] = process.argv.slice(2);
const { name, version, license, devDependencies } = JSON.parse(
  readFileSync('package.json', 'utf8'),
);

const manifest = {
  name,
  version,
  description:
    'A living 3D landscape as a web element or in three.js, grown from a few lines of JSON',
  keywords: ['web-component', 'webgl', 'threejs', 'procedural', 'trees', 'landscape'],
  license,
  type: 'module',
  main: './weald-forest.js',
  types: './weald-forest.d.ts',
  exports: {
    '.': { types: './weald-forest.d.ts', default: './weald-forest.js' },
    './three': { types: './three/index.d.ts', default: './three/index.js' },
    './*': './*',
  },
  peerDependencies: { three: `>=${devDependencies.three}` },
  peerDependenciesMeta: { three: { optional: true } },
  // Importing it defines the element, so a bundler must never drop it as unused.
  sideEffects: true,
};

const files = [
  join(web, manifest.main),
  join(web, manifest.types),
  'packaging/npm/README.md',
  'packaging/NOTICE',
  'LICENSE',
];

/** One module, which leaves three.js to the page, and the types of each of its sources. */
async function addLoader(folder) {
  const types = ['--declaration', '--emitDeclarationOnly', '--stripInternal', '--noCheck'];
  const language = ['--strict', '--target', 'es2022', '--moduleResolution', 'bundler'];
  execFileSync('node_modules/.bin/tsc', [LOADER, ...types, ...language, '--outDir', folder], {
    stdio: 'inherit',
  });
  const code = await bundleWithLoader(LOADER, { format: 'esm', external: ['three'] });
  writeFileSync(join(folder, 'index.js'), code);
}

const stage = join(output, 'npm');
rmSync(stage, { recursive: true, force: true });
mkdirSync(stage, { recursive: true });
for (const file of files) {
  copyFileSync(file, join(stage, basename(file)));
}
await addLoader(join(stage, 'three'));
writeFileSync(join(stage, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
execFileSync('npm', ['pack', '--loglevel=warn', '--pack-destination=..'], {
  cwd: stage,
  stdio: 'inherit',
});
