// Puts NAME.wasm inside the NAME.js that Emscripten wrote, so that it runs from disk.
//   node scripts/pack-wasm.js NAME.js
// It is deflated first, because a server's gzip does poorly on base64 of the plain bytes.
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

const path = process.argv[2];
const wasm = readFileSync(path.replace(/\.js$/, '.wasm'));
const packed = deflateSync(wasm, { level: 9, memLevel: 7 }).toString('base64');

const [glue, rest] = readFileSync(path, 'utf8').split('export default Module;');
if (rest === undefined) {
  throw new Error(`${path} does not export what Emscripten's modules do`);
}

writeFileSync(
  path,
  `${glue}
let unpacked;
function unpack() {
  const letters = atob('${packed}');
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) {
    bytes[i] = letters.charCodeAt(i); // quicker than Uint8Array.from, which calls back for each
  }
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream).arrayBuffer();
}
export default async () => Module({ wasmBinary: await (unpacked ??= unpack()) });
`,
);
