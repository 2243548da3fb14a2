// Makes build/web/studio.html: one file, with its style, its script and the engine inside.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    alias: { 'weald-wasm': './build/wasm/studio.js' },
  });
  return outputFiles[0].text;
}

const page = readFileSync('web/studio/studio.html', 'utf8')
  .replace('<!-- style -->', () => `<style>${bundle('web/studio/studio.css')}</style>`)
  .replace(
    '<!-- script -->',
    () => `<script type="module">${bundle('web/studio/main.ts')}</script>`,
  );

mkdirSync('build/web', { recursive: true });
writeFileSync('build/web/studio.html', page);
