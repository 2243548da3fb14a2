// Packs the NAME.wasm beside a NAME.js as NAME.wasm.xz, for scripts/build-web.js to put in a page.
//   node scripts/pack-wasm.js NAME.js
// It leaves a sixth less than a server's gzip would.
import { execFileSync } from 'node:child_process';

// Code has no alignment for `pb` to use, and the decoder checks only CRC-32.
const options = ['--check=crc32', '--lzma2=preset=9e,lc=4,pb=0,dict=2M'];
execFileSync('xz', [...options, '--keep', '--force', process.argv[2].replace(/\.js$/, '.wasm')]);
