// Bundles code that uses the three.js loader, whose shaders must first be made into a module.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const LOADER = join(ROOT, 'addons/three/index.ts');

function shaderModule() {
  const folder = mkdtempSync(join(tmpdir(), 'weald-shaders-'));
  const path = join(folder, 'shader-sources.js');
  execFileSync('cmake', [`-DOUTPUT=${path}`, '-P', join(ROOT, 'cmake/three-shaders.cmake')]);
  const text = readFileSync(path, 'utf8');
  rmSync(folder, { recursive: true });
  return text;
}

const loaderPlugin = {
  name: 'weald-three',
  setup(bundler) {
    bundler.onResolve({ filter: /^weald-forest\/three$/ }, () => ({ path: LOADER }));
    bundler.onResolve({ filter: /\/shader-sources\.js$/ }, () => ({
      path: 'shader-sources.js',
      namespace: 'weald',
    }));
    bundler.onLoad({ filter: /./, namespace: 'weald' }, () => ({ contents: shaderModule() }));
  },
};

/** Returns the bundle's text. `options` are esbuild's. */
export async function bundleWithLoader(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    target: 'es2022',
    logLevel: 'warning',
    plugins: [loaderPlugin],
    ...options,
  });
  return outputFiles[0].text;
}
