// The add-ons copy parts of the renderer, so a constant that is tuned there must follow in them.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

/** Godot's shaders are a port. Its water, which mirrors the screen, and its clock are its own. */
const isPorted = ({ file, name }) =>
  file.startsWith('godot/shaders') && !/water|waves/.test(file) && name !== 'CLOCK_PERIOD';

/** Elsewhere, a name may be the same by chance. These are the copies. */
const COPIED = `MIDDLE_GREY GREEN_COOLING WOOD_ADAPTATION UNDER_CROWNS ABOVE_CROWNS THINNING_POWER
  NOISE_PERIOD CLOUD_PERIOD WIND_PERIOD SURGE_TABLES DUST_HALVING WET_TONE WET_GLOSS HEIGHT_BITE
  CRAG_SIZE SIDE_SEAM GALE GALE_LEAN USUAL_HEIGHT TRUNK_HERTZ LIMB_HERTZ MOST_LEAN`.split(/\s+/);

/** In GLSL, HLSL, TypeScript and GDScript; and a number in C. */
const CONSTANT = /\bconst (?:\w+ )?_?([A-Z][A-Z_\d]*) :?= ([^;\n#]+)/g;
const DEFINITION = /^#define ([A-Z][A-Z_\d]*) \(?(-?\d[\d.e-]*)/gm;

function comparable(value) {
  const number = Number(value);
  return Number.isNaN(number) ? value.replace(/\s/g, '') : String(number);
}

function constantsIn(folder) {
  const root = fileURLToPath(new URL(`../../${folder}`, import.meta.url));
  const files = readdirSync(root, { recursive: true }).filter((file) => file.includes('.'));
  return files.flatMap((file) => {
    const text = readFileSync(join(root, file), 'utf8');
    const found = [...text.matchAll(CONSTANT), ...text.matchAll(DEFINITION)];
    return found.map(([, name, value]) => ({ file, name, value: comparable(value) }));
  });
}

test("an add-on's constant has the value of the renderer's of that name", () => {
  const own = constantsIn('src/render');
  const valuesOf = (name) => own.filter((one) => one.name === name).map(({ value }) => value);
  const copies = constantsIn('addons')
    .filter(({ name }) => valuesOf(name).length > 0)
    .filter((copy) => isPorted(copy) || COPIED.includes(copy.name));
  assert.ok(copies.length > 50, `only ${copies.length} constants were matched`);
  const faults = copies
    .filter(({ name, value }) => !valuesOf(name).includes(value))
    .map(({ file, name, value }) => `${file}: ${name} is ${value}, not ${valuesOf(name)}`);
  assert.deepEqual(faults, []);
});

test("each uniform of Godot's shaders is read", () => {
  const root = fileURLToPath(new URL('../../addons/godot/shaders', import.meta.url));
  const files = readdirSync(root, { recursive: true }).filter((file) => file.includes('.'));
  const text = files.map((file) => readFileSync(join(root, file), 'utf8')).join('\n');
  const declaration = /^uniform \w+ (\w+).*/gm;
  const words = new Set(text.replace(declaration, '').match(/\w+/g));
  const unread = [...text.matchAll(declaration)].filter(([, name]) => !words.has(name));
  assert.deepEqual(
    unread.map(([, name]) => name),
    [],
  );
});
