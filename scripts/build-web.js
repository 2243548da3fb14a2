// Bundles the bench page, the exported page and the element, from build/wasm into build/web.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** `module` is the WebAssembly build that it runs on (cmake/browser.cmake). */
function bundle(entry, module) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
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

const files = {
  'bench.html': page(`<script>${bundle('web/bench/bench.ts', 'weald')}</script>`),
  'page.html': page(`<script type="module">${bundle('web/page/page.ts', 'weald')}</script>`),
  // It has no import or export, so a page on disk, which may load no module, can load it too.
  'weald-forest.js': bundle('web/embed/element.ts', 'embed'),
  'weald-forest.d.ts': declarations('web/engine/types.ts', 'web/embed/api.ts'),
};

mkdirSync('build/web', { recursive: true });
for (const [name, text] of Object.entries(files)) {
  writeFileSync(`build/web/${name}`, text);
}
