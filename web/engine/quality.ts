// The levels of quality.
import type { Quality } from './types';

/** In the order of weald_quality. */
export const QUALITIES = ['low', 'medium', 'high'] as const;

export function parseQuality(text: string): Quality {
  const quality = QUALITIES.find((name) => name === text);
  if (!quality) {
    throw new Error(`quality is "${text}"; expected low, medium or high`);
  }
  return quality;
}
