// Loads a GLB from `weald export` into three.js. See README.md.
export { loadWeald, type WealdOptions } from './load.js';
export type { Wood } from './wood.js';
export type { Collider } from './file/colliders.js';
export type { QualityName } from './draw/quality.js';
export type { Wind } from './draw/frame.js';
