// All that a script needs to drive the three.js loader in a page.
export * as THREE from 'three';
export { loadWeald } from 'weald-forest/three';
