// What the panel calls each number of a list, and how it writes a unit.
import type { Param, Path } from '../settings';

const RANGE = ['from', 'to'];
const PLACE = ['x', 'z'];
const POINT = ['x', 'y', 'z'];
const CHANNELS = ['red', 'green', 'blue'];

/** By the end of a setting's path, with entries' names left out. Any other pair is a range. */
const PART_NAMES: [RegExp, string[]][] = [
  [/^(player\.(start|goto)|life\.home)$/, PLACE],
  [/^stream\./, ['long', 'short']],
  [/parts\.[^.]*\.(angle|curve)$/, ['first', 'last']],
  [/parts\.[^.]*\.shade$/, ['at base', 'at tip']],
  [/(Tint|variety)$/, CHANNELS],
  [/cracks\.size$/, ['across', 'along']],
  [/sculpt\.area$/, ['west', 'north', 'east', 'south']],
  [/levelEnds$/, ['LOD 0', 'LOD 1']],
  [/sizes$/, ['first', 'second', 'third', 'last']],
];

export function partNames(path: Path, { count = 0, perLevel }: Param): string[] {
  const numbered = (first: number) => Array.from({ length: count }, (_, at) => `${first + at}`);
  if (perLevel) {
    return numbered(0).map((level) => `level ${level}`);
  }
  const special = PART_NAMES.filter(([ending]) => ending.test(path.join('.')));
  const candidates = [...special.map(([, names]) => names), RANGE, POINT];
  return candidates.find((names) => names.length === count) ?? numbered(1);
}

export function unitOf({ unit = '' }: Param): string {
  return unit.replace('degrees', '°').replace('per m^2', '/m²');
}
