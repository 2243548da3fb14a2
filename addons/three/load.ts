import type { WebGLRenderer } from 'three';
import { QUALITIES, type QualityName } from './draw/quality.js';
import { readWood } from './file/read.js';
import { Wood } from './wood.js';

export interface WealdOptions {
  /** How far grass and fine meshes reach, and how sharp shadows are. The default is `medium`. */
  quality?: QualityName;
  /**
   * A wood that is loaded already, whose lights, haze, mist, exposure and wind this one is to share.
   * If this one has ground, that one loses its backdrop.
   */
  beside?: Wood;
  /** False leaves the sky to the page. It is the default with `beside`. */
  sky?: boolean;
  /** False leaves out the land past the file's region. It is the default with `beside`. */
  backdrop?: boolean;
}

/**
 * Loads a wood, a tree or a prop, from an address or from a GLB's bytes.
 * It turns the renderer's shadows on.
 */
export async function loadWeald(
  source: string | URL | ArrayBuffer,
  renderer: WebGLRenderer,
  { quality = 'medium', beside, sky = !beside, backdrop = !beside }: WealdOptions = {},
): Promise<Wood> {
  if (!(renderer as { isWebGLRenderer?: boolean } | undefined)?.isWebGLRenderer) {
    throw new TypeError('loadWeald needs a WebGLRenderer as its second argument');
  }
  if (!Object.hasOwn(QUALITIES, quality)) {
    throw new RangeError(`quality is "${quality}"; expected low, medium or high`);
  }
  const file = await readWood(source, backdrop);
  renderer.shadowMap.enabled = true;
  return new Wood(file, renderer, QUALITIES[quality], sky, beside);
}
