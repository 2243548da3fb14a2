// The scene that the importers are given: a slope with a stream, and a layer of each kind.
import { scratchFolder, writeJson } from '../e2e/weald.js';

/** The x and z of a tree that has a clear way to it from the west. */
export const TRUNK = [-2, 0];

export function writeGlade() {
  const markers = [-15, -12, -9, -6, -4].map((x) => [x, TRUNK[1]]);
  return writeJson(scratchFolder(), 'glade.json', {
    weald: 1,
    kind: 'scene',
    terrain: { kind: 'hills', size: 40, height: 4, scale: 25 },
    stream: { enabled: true, x: 12, swing: [2, 1] },
    grass: { density: 60 },
    sky: { clouds: 0 },
    layers: {
      birches: { tree: { extends: 'birch', height: 6 }, at: [TRUNK, [2, -7], [-8, -9]] },
      daisies: { prop: 'daisy', variants: 1, density: 1 },
      rocks: { prop: 'rock', variants: 1, at: [[-4, 4]] },
      markers: { prop: 'poppy', variants: 1, at: markers },
    },
    views: { start: { subject: 'ground', eye: [-6, 1.7, 9], target: [0, 2, -3], fov: 55 } },
  });
}
