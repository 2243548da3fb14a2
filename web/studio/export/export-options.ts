// What an export can be asked for.

// These lists are in the order of Format and weald_engine.
export const FORMATS = ['glb', 'csv', 'zip'] as const;
export const TARGETS = ['generic', 'godot', 'unity', 'unreal', 'web', 'blender'];

export interface ExportOptions {
  format: (typeof FORMATS)[number];
  target: string;
  lods: boolean;
  compress: boolean;
  /** 0 is no budget. */
  triangles: number;
  /** The side of a square about the origin, m; 0 is everything. */
  across: number;
  /** How far the ground may stray from what is drawn, m; 0 is the default. */
  tolerance: number;
}
