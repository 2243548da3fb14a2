// Packs a WebAssembly module, for scripts/build-web.js to put in a page.
//   node scripts/pack-wasm.js NAME.wasm PACKED.xz
// It leaves a fifth less than a server's gzip would. web/engine/program.ts unpacks it.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { importTs } from './import-ts.js';

const { joinModule, splitModule } = await importTs('web/engine/streams.ts');

const [path, packedPath] = process.argv.slice(2);
const wasm = readFileSync(path);
const split = splitModule(wasm);
if (!wasm.equals(joinModule(split.buffer))) {
  throw new Error(`${path} has an instruction that web/engine/streams.ts does not know`);
}

// Code has no alignment for `pb` to use, and the decoder checks only CRC-32.
const options = ['--check=crc32', '--lzma2=preset=9e,lc=4,pb=0,dict=2M'];
writeFileSync(packedPath, execFileSync('xz', options, { input: split }));
