// Weald's page against two three.js scenes, both timed by those scenes' own harness.
import { cpSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

import { atLeast } from './table.js';
import { BUILD, inScratchFolder, median, run, weald } from './tools.js';

const BASELINE = resolve(process.env.THREE_BASELINE ?? join(BUILD, '../../shared/three-baseline'));
const FRAMES = process.env.FRAMES ?? 3;
const ROUNDS = 3; // a page has only one first frame, and one time is noisy
const SIZE = '1280x720';
const LEAST_BLADES = 100000;
const NO_BASELINE = { leftOut: `The three.js rows are left out: there is no ${BASELINE}.` };

/** The harness's reports on a three.js scene and on Weald's page with a query, taken by turns. */
function measureBoth(scene, query) {
  return inScratchFolder((cwd) => {
    cpSync(BASELINE, cwd, { recursive: true });
    run('chmod', ['-R', 'u+w', cwd]);
    run('npm', ['install', '--no-audit', '--no-fund'], { cwd });
    const measure = (...page) => {
      const args = ['measure.mjs', ...page, '--size', SIZE, '--frames', FRAMES];
      return JSON.parse(run(process.execPath, args, { cwd }));
    };
    const url = `${join(BUILD, 'web/bench.html')}?${query}`;
    return Array.from({ length: ROUNDS }, () => ({
      theirs: measure('--scene', scene),
      ours: measure('--url', url),
    }));
  });
}

function compare(rounds, key) {
  const [ours, theirs] = ['ours', 'theirs'].map((side) =>
    median(rounds.map((round) => round[side][key])),
  );
  const { renderer, size } = rounds[0].ours;
  return {
    value: theirs / ours,
    detail: `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms`,
    renderer,
    fault: size === SIZE ? null : `drawn at ${size}`,
  };
}

function countBlades() {
  return inScratchFolder((folder) => {
    const picture = ['--quality', 'medium', '--size', SIZE, '-o', join(folder, 'meadow.png')];
    return weald('render', 'meadow', ...picture).drawn.blades;
  });
}

export function meadow() {
  if (!existsSync(BASELINE)) {
    return [NO_BASELINE];
  }
  const reports = measureBoth('meadow', 'scene=meadow&quality=medium');
  const blades = countBlades();
  return [
    {
      measure: `\`meadow\`, \`medium\`, ${blades.toLocaleString('en')} blades: a frame, against three.js`,
      target: atLeast(5, 20, 'x'),
      ...compare(reports, 'medianFrameMs'),
      ...(blades < LEAST_BLADES && { fault: 'too few blades' }),
    },
    {
      measure: 'The same: time to the first frame, in the worst round',
      target: atLeast(3, 10, 'x'),
      ...compare(reports, 'firstFrameMs'),
      value: Math.min(
        ...reports.map(({ ours, theirs }) => theirs.firstFrameMs / ours.firstFrameMs),
      ),
    },
  ];
}

export function wilds() {
  if (!existsSync(BASELINE)) {
    return [NO_BASELINE];
  }
  return [
    {
      measure: '`wilds`, `low`: a frame, against the three.js field of cones',
      target: atLeast(2, 5, 'x'),
      ...compare(measureBoth('field', 'scene=wilds&quality=low'), 'medianFrameMs'),
    },
  ];
}
