// Bundles the bench page, the exported page, the element and the studio, into build/web.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

function bundle(entry, options = {}) {
  const common = { entryPoints: [entry], bundle: true, minify: true, write: false };
  return buildSync({ ...common, target: 'es2022', ...options }).outputFiles[0].text;
}

/**
 * Writes the module 'weald-program' (web/display/modules.d.ts), and returns its path. Its syntax is
 * old enough that a user's bundler leaves it whole, with no helper outside the function.
 */
function writeProgram(worker, module) {
  const body = bundle(worker, {
    alias: { 'weald-wasm': `./build/wasm/${module}.js`, 'jpeg-code': './build/wasm/jpeg.wasm.xz' },
    loader: { '.xz': 'base64' },
    external: ['fs', 'path'], // the JPEG module asks for these only in Node
    target: 'es2020',
    globalName: 'worker',
  });
  const path = `./build/wasm/${module}-program.js`;
  writeFileSync(path, `export default function () { ${body}; return worker.program; }`);
  return path;
}

/** A page's script, with the worker that it starts and its WebAssembly (cmake/browser.cmake). */
function script(entry, worker, module, define = {}) {
  const alias = {
    'weald-program': writeProgram(worker, module),
    'weald-code': `./build/wasm/${module}.wasm.xz`,
  };
  return bundle(entry, { alias, define, loader: { '.css': 'text', '.xz': 'base64' } });
}

/** It leaves the body open, so that `weald export` can add to it. */
function page(tag) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Weald</title>
<link rel="icon" href="data:,">
<style>${bundle('web/page/page.css')}</style>
<body>
${tag}
`;
}

function declarations(...paths) {
  const text = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  return text.replace(/^import .*\n/gm, '');
}

/** It holds the blank page, to export it. */
function studio(blankPage) {
  const code = script('web/studio/main.ts', 'web/studio/worker.ts', 'studio', {
    BLANK_PAGE: JSON.stringify(blankPage),
  });
  return readFileSync('web/studio/studio.html', 'utf8')
    .replace('<!-- style -->', () => `<style>${bundle('web/studio/style/studio.css')}</style>`)
    .replace('<!-- script -->', () => `<script type="module">${code}</script>`);
}

const files = {
  'bench.html': page(
    `<script>${script('web/bench/bench.ts', 'web/page/worker.ts', 'weald')}</script>`,
  ),
  'page.html': page(
    `<script type="module">${script('web/page/page.ts', 'web/page/worker.ts', 'page')}</script>`,
  ),
  // It has no import or export, so a page on disk, which may load no module, can load it too.
  'weald-forest.js': script('web/embed/element.ts', 'web/embed/worker.ts', 'embed'),
  'weald-forest.d.ts': declarations('web/engine/types.ts', 'web/embed/api.ts'),
};
files['studio.html'] = studio(files['page.html']);

mkdirSync('build/web', { recursive: true });
for (const [name, text] of Object.entries(files)) {
  writeFileSync(`build/web/${name}`, text);
}
