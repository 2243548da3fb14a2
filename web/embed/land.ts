// A copy of the ground on the page's thread, for the members that answer at once.
import { createLocalEngine, withOwnEngine } from '../display/connection';
import type { Source } from '../engine/viewer';
import type { Engine } from './engine';

export type Land = Pick<Engine, 'landHeight' | 'landCamera' | 'landProject' | 'landPick'>;

/** A setting that is not named here has the ground shaped again, which is slow but never wrong. */
const LEAVES_GROUND_ALONE =
  /^(wind|sun|sky|weather|season|picture|grass|ground|layers|litter|life|player|views)(\.|$)/;

export function mayMoveGround(path: string): boolean {
  return !LEAVES_GROUND_ALONE.test(path);
}

/** The work is done in a worker, which hands over the result. */
export async function copyLand(source: Source, signal: AbortSignal): Promise<Land> {
  const memory = await withOwnEngine<Engine, ArrayBuffer>(signal, (engine) =>
    engine.shapeLand(source),
  );
  const land = await createLocalEngine<Engine>();
  await land.takeLand(memory);
  return land;
}
