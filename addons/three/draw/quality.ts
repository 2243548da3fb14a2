// These follow Weald's own levels, in src/render/frame/quality.c.
export interface Quality {
  /** Texels across one cascade, and across the far map. */
  shadowSize: number;
  farShadowSize: number;
  /** How far the cascades reach, m. */
  shadowDistance: number;
  /** Whether leaves read the shadow map at each pixel, and not at each corner. */
  fineFoliage: boolean;
  anisotropy: number;
  /** Texels across the picture of the clouds. */
  domeSize: number;
  /** How many times smaller than the canvas the water's mirror is. */
  mirrorShrink: number;
  /** Grass has all its blades out to the first of these, and none past the second, m. */
  grassFull: number;
  grassReach: number;
  /** A factor on the distances at which plants change level. */
  detail: number;
}

export type QualityName = 'low' | 'medium' | 'high';

export const QUALITIES: Record<QualityName, Quality> = {
  low: {
    shadowSize: 1024,
    farShadowSize: 1024,
    shadowDistance: 35,
    fineFoliage: false,
    anisotropy: 1,
    domeSize: 384,
    mirrorShrink: 4,
    grassFull: 6,
    grassReach: 60,
    detail: 0.6,
  },
  medium: {
    shadowSize: 2048,
    farShadowSize: 2048,
    shadowDistance: 60,
    fineFoliage: false,
    anisotropy: 4,
    domeSize: 512,
    mirrorShrink: 3,
    grassFull: 8.5,
    grassReach: 80,
    detail: 1,
  },
  high: {
    shadowSize: 2048,
    farShadowSize: 4096,
    shadowDistance: 80,
    fineFoliage: true,
    anisotropy: 16,
    domeSize: 768,
    mirrorShrink: 2,
    grassFull: 18,
    grassReach: 140,
    detail: 1.5,
  },
};
