// Builds examples/three into build/examples/three.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { bundleWithLoader } from './bundle-three.js';

mkdirSync('build/examples/three', { recursive: true });
writeFileSync('build/examples/three/page.js', await bundleWithLoader('examples/three/page.ts'));
copyFileSync('examples/three/index.html', 'build/examples/three/index.html');
