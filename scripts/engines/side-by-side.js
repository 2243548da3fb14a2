// Remakes docs/pictures/engines-*.jpg: Weald, Godot and three.js in columns, at eye height and from
// the air in rows. Needs ImageMagick, Chromium, and root for run.sh.
//   node scripts/engines/side-by-side.js build/weald [SCENE...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { importInGodot, PICTURE_SCRIPT, runInGodot } from './engines.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });

const SIZE = '960x540';
const SHOWN_SIZE = '640x360';
const COLUMNS = { weald: 'Weald', godot: 'Godot', three: 'three.js' };
const SCENES = {
  meadow: { views: ['start', 'air'], air: { eye: [-60, 60, 95], target: [12, 0, -15] }, part: [] },
  wilds: {
    views: ['floor', 'air'],
    air: { subject: 'ground', eye: [60, 110, 140], target: [0, 0, 0] },
    part: ['--region', '-150,-150,150,150'],
  },
};

function makeSheet(weald, name, folder) {
  const { views, air, part } = SCENES[name];
  const scene = [name, '--set', `views.air=${JSON.stringify({ ...air, fov: 50 })}`];
  const picture = (engine, view) => join(folder, `${engine}-${view}.png`);

  run(weald, 'export', ...scene, ...part, '--target', 'godot', '-o', join(folder, 'wood.glb'));
  importInGodot(folder, weald);
  const jobs = views.map((view) => `${view}=${picture('godot', view)}`);
  const window = { renderer: 'gl_compatibility', size: SIZE };
  console.log(runInGodot(folder, PICTURE_SCRIPT, ['res://wood.glb', ...jobs], window));

  const web = join(folder, 'web.glb');
  run(weald, 'export', ...scene, ...part, '--target', 'web', '-o', web);
  for (const view of views) {
    run(weald, 'render', ...scene, '--view', view, '--size', SIZE, '-o', picture('weald', view));
    run('node', here('../three-picture.js'), web, view, SIZE, picture('three', view));
  }

  const cells = views.flatMap((view) =>
    Object.entries(COLUMNS).flatMap(([engine, label]) => ['-label', label, picture(engine, view)]),
  );
  const layout = ['-tile', '3x', '-geometry', `${SHOWN_SIZE}+2+2`, '-pointsize', '16'];
  const sheet = here(`../../docs/pictures/engines-${name}.jpg`);
  run('montage', '-font', 'DejaVu-Sans', ...cells, ...layout, '-strip', '-quality', '80', sheet);
}

const [weald, ...names] = process.argv.slice(2);
for (const name of names.length > 0 ? names : Object.keys(SCENES)) {
  const folder = mkdtempSync(join(tmpdir(), 'weald-engines-'));
  try {
    makeSheet(resolve(weald), name, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
