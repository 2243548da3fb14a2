// The levels of quality, and which fits a device.
import type { Quality } from './types';

/** In the order of weald_quality. */
export const QUALITIES = ['low', 'medium', 'high'] as const;

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** Cards of their own, and Apple's larger chips. Firefox calls any recent GeForce a GTX 980. */
const FAST = /\bRTX|GTX (980|1\d[6-8]0)|\bRX \d{3}|Arc\S* [AB][57]\d\d|Apple M\d+ (Pro|Max|Ultra)/;

/** In any case of letters. Nothing, or "auto", leaves it to the device. */
export function parseQuality(text: string | null | undefined): Quality | undefined {
  const word = text?.trim().toLowerCase() || 'auto';
  const quality = QUALITIES.find((name) => name === word);
  if (!quality && word !== 'auto') {
    throw new Error(`quality is "${text}"; expected low, medium, high or auto`);
  }
  return quality;
}

/** `renderer` is the GPU's name, as WebGL gives it. */
export function fittingQuality(renderer: string, isHandheld: boolean): Quality {
  if (isHandheld || SOFTWARE.test(renderer)) {
    return 'low';
  }
  return FAST.test(renderer) ? 'high' : 'medium';
}
