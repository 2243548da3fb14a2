// Bundles the bench page, the exported page, the element and the studio, into build/web.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** `module` is the WebAssembly build that it runs on (cmake/browser.cmake). */
function bundle(entry, module, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    define,
    alias: module ? { 'weald-wasm': `./build/wasm/${module}.js` } : {},
    loader: module ? { '.css': 'text' } : {},
  });
  return outputFiles[0].text;
}

/** It leaves the body open, so that `weald export` can add to it. */
function page(script) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Weald</title>
<link rel="icon" href="data:,">
<style>${bundle('web/page/page.css')}</style>
<body>
${script}
`;
}

function declarations(...paths) {
  const text = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  return text.replace(/^import .*\n/gm, '');
}

/** It holds the walkable page, to export it. */
function studio(walkablePage) {
  const script = bundle('web/studio/main.ts', 'studio', {
    WALKABLE_PAGE: JSON.stringify(walkablePage),
  });
  return readFileSync('web/studio/studio.html', 'utf8')
    .replace('<!-- style -->', () => `<style>${bundle('web/studio/studio.css')}</style>`)
    .replace('<!-- script -->', () => `<script type="module">${script}</script>`);
}

const files = {
  'bench.html': page(`<script>${bundle('web/bench/bench.ts', 'weald')}</script>`),
  'page.html': page(`<script type="module">${bundle('web/page/page.ts', 'page')}</script>`),
  // It has no import or export, so a page on disk, which may load no module, can load it too.
  'weald-forest.js': bundle('web/embed/element.ts', 'embed'),
  'weald-forest.d.ts': declarations('web/engine/types.ts', 'web/embed/api.ts'),
};
files['studio.html'] = studio(files['page.html']);

mkdirSync('build/web', { recursive: true });
for (const [name, text] of Object.entries(files)) {
  writeFileSync(`build/web/${name}`, text);
}
