// Times the studio's own engine, as its worker runs it, on a canvas that draws nothing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { createIdleCanvas } from './idle-canvas.js';
import { atMost } from './table.js';
import { BUILD, median, timeUninterrupted } from './tools.js';

const SIZE = { width: 1280, height: 720, ratio: 1 };
const STEPS = 9; // of each drag
const STRIDE = 1; // m
const RADIUS = 4; // m, of a brush

/** Each kind of drag gives a function that makes one of its steps. */
const slider = (key, from, to) => (engine) => (step) =>
  engine.set(`${key}=${(from + ((to - from) * step) / (STEPS - 1)).toFixed(4)}`);

function movedPlant(engine) {
  const pixels = [0.45, 0.5, 0.6, 0.7].map((y) => ({ x: SIZE.width / 2, y: y * SIZE.height }));
  let plant = pixels.map((pixel) => engine.pickPlant(pixel)).find(Boolean);
  return () => {
    const place = [plant.place[0] + STRIDE, plant.place[1]];
    engine.movePlant(plant, place, 0);
    plant = { ...plant, place };
  };
}

/** As the studio's "From above" does. Gives the place that the camera looks at. */
function lookFromAbove(engine) {
  const [x, , z] = engine.camera().target;
  const y = engine.groundHeight(x, z);
  engine.setCamera({ eye: [x, y + 48, z + 32], target: [x, y, z] });
  return [x, z];
}

const brush = (kind, target, level) => (engine) => {
  const [x, z] = lookFromAbove(engine);
  let trail = null;
  return (step) => {
    const pixels = engine.projectPlaces([[x + 1.1 * STRIDE * step, z]]);
    trail = engine.brushAlong({ kind, target, radius: RADIUS, level }, pixels, trail);
  };
};

function riverPoint(engine) {
  const [x, z] = lookFromAbove(engine);
  const through = (step) => [
    [x - 60, z - 20],
    [x - 20, z - 10],
    [x + 20, z - 10 + STRIDE * step],
    [x + 60, z - 20],
  ];
  const lay = (step) => engine.set(`rivers.bench.through=${JSON.stringify(through(step))}`);
  lay(-1);
  return lay;
}

const TREE_DRAGS = { 'a branch angle': slider('branch.angle.1', 50, 58) };

/** By source. The drags of each follow one another in one world. */
export const DRAGS = {
  oak: {
    ...TREE_DRAGS,
    'the age': slider('age', 0.5, 0.9),
    'the leaf size': slider('leaves.size', 1, 1.4),
  },
  spruce: TREE_DRAGS,
  willow: TREE_DRAGS,
  meadow: {
    'a moved plant': movedPlant,
    "a layer's density": slider('layers.hazels.density', 0.021, 0.04),
    "the flowers' density": slider('layers.daisies.density', 1.5, 3),
    "the grass's density": slider('grass.density', 180, 100),
    "the ground's relief": slider('terrain.height', 1.6, 2.4),
    'the season': slider('season', 1.1, 2.9),
    'the grass brush': brush('mask', 'grass', 0),
    "a layer's brush": brush('mask', 'daisies', 0),
    'the height brush': brush('raise', null, 0.5),
    "a river's point": riverPoint,
  },
  wilds: {
    'a moved plant': movedPlant,
    "a layer's density": slider('layers.beeches.density', 0.007, 0.003),
    "the ground's relief": slider('terrain.height', 535, 500),
    'the height brush': brush('raise', null, 0.5),
    "a river's point": riverPoint,
  },
};

async function createEngine() {
  const program = (await import(pathToFileURL(join(BUILD, 'wasm/studio-program.js')))).default();
  const code = await WebAssembly.compile(readFileSync(join(BUILD, 'wasm/studio.wasm')));
  const engine = await program.create(code, createIdleCanvas());
  engine.resize(SIZE);
  return engine;
}

/** The time of each frame until the picture is complete. */
function settle(engine) {
  const frames = [];
  do {
    frames.push(timeUninterrupted(() => engine.frame(0)));
  } while (engine.isCatchingUp());
  return frames;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A step lasts from the pointer's move to the end of the next frame. */
export function timeDrag(engine, drag) {
  const makeStep = drag(engine);
  settle(engine);
  const steps = Array.from({ length: STEPS }, (_, step) =>
    timeUninterrupted(() => {
      engine.setDragging(true);
      makeStep(step);
      engine.frame(0);
    }),
  );
  const release = timeUninterrupted(() => engine.endDrag());
  const frames = settle(engine);
  return { steps, release, frames, settling: release + sum(frames) };
}

export async function edits() {
  const engine = await createEngine();
  return Object.entries(DRAGS).flatMap(([name, drags]) => {
    engine.open({ name }, { quality: 'medium' });
    return Object.entries(drags).map(([what, drag]) => {
      const { steps, settling } = timeDrag(engine, drag);
      return {
        measure: `\`${name}\`, ${what}: from a step of a drag to the next frame`,
        value: median(steps),
        target: atMost(33, 8, ' ms'),
        detail: `at worst ${Math.max(...steps).toFixed(0)} ms; ${settling.toFixed(0)} ms to settle`,
      };
    });
  });
}
