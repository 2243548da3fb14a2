// Packs the element as weald-forest-VERSION.tgz.
//   node packaging/pack-npm.js WEB_FOLDER OUTPUT_FOLDER
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const [web, output] = process.argv.slice(2);
const { name, version, license } = JSON.parse(readFileSync('package.json', 'utf8'));

const manifest = {
  name,
  version,
  description: 'A living 3D landscape as a web element, grown from a few lines of JSON',
  keywords: ['web-component', 'webgl', 'procedural', 'trees', 'landscape'],
  license,
  type: 'module',
  main: './weald-forest.js',
  types: './weald-forest.d.ts',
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

const stage = join(output, 'npm');
rmSync(stage, { recursive: true, force: true });
mkdirSync(stage, { recursive: true });
for (const file of files) {
  copyFileSync(file, join(stage, basename(file)));
}
writeFileSync(join(stage, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
execFileSync('npm', ['pack', '--loglevel=warn', '--pack-destination=..'], {
  cwd: stage,
  stdio: 'inherit',
});
