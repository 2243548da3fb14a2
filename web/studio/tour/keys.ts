// A tour's keys, as docs/tours.md describes them, and the changes that the timeline makes to them.
import type { Camera } from '../../engine/types';
import { CONDITIONS } from '../panel/conditions';
import { titleOf, valueAt, type Settings } from '../settings';

/** Seconds between keys that give no time. */
export const USUAL_GAP = 5;

export type Key = Settings & { time: number; set: Record<string, number> };

/** Each with its time, so that they can be put in another order. */
export function keysOf(scene: Settings, tour: string): Key[] {
  let time = -USUAL_GAP;
  return ((valueAt(scene, ['tours', tour, 'keys']) ?? []) as Settings[]).map((key) => {
    time = typeof key.time === 'number' ? key.time : time + USUAL_GAP;
    return { ...key, time } as Key;
  });
}

export function inOrder(keys: Key[]): Key[] {
  return [...keys].sort((first, second) => first.time - second.time);
}

function rounded(value: number): number {
  return Number(value.toFixed(2));
}

/** A key that holds what the view shows. It keeps any other settings that `old` gives. */
export function capture(old: Key, camera: Camera, conditions: number[]): Key {
  const values = CONDITIONS.map(({ path }, index): [string, number] => [
    path.join('.'),
    rounded(conditions[index] ?? NaN),
  ]);
  return {
    time: rounded(old.time),
    eye: camera.eye.map(rounded),
    target: camera.target.map(rounded),
    fov: rounded(camera.fov),
    set: { ...old.set, ...Object.fromEntries(values.filter(([, value]) => !isNaN(value))) },
  };
}

/** As in "Camera · Autumn · 17:30 · Mist 20%". Weather that is absent is left out. */
export function summaryOf(key: Key): string {
  const hasCamera = key.view || key.eye || key.target || key.fov;
  const conditions = CONDITIONS.flatMap((condition) => {
    const value = key.set[condition.path.join('.')];
    if (value === undefined || (value === 0 && !condition.unset)) {
      return [];
    }
    return (condition.unset ? '' : `${condition.title} `) + condition.describe(value);
  });
  const parts = [...(hasCamera ? ['Camera'] : []), ...conditions];
  const titles = Object.keys(key.set).map((path) => titleOf(path.split('.')));
  return (parts.length > 0 ? parts : titles).join(' · ') || 'No change';
}
