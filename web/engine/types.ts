// The values that pass between a page and the engine. Units are metres, degrees and seconds.

export type Quality = 'low' | 'medium' | 'high';

/** x, y and z in the world; +Y is up. */
export type Point = [x: number, y: number, z: number];

export interface Camera {
  eye: Point;
  target: Point;
  /** Up and down. */
  fov: number;
}

/** CSS pixels from the picture's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

export interface Projection extends Pixel {
  /** How far in front of the eye the point is. */
  depth: number;
}

/** A click or a tap that was no drag. */
export interface Pick extends Pixel {
  /** The ground under it; null for the sky. */
  point: Point | null;
}
