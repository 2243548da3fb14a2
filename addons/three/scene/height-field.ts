import { DataTexture, FloatType, MathUtils, RedFormat, type BufferGeometry } from 'three';
import type { Region } from '../file/format.js';

const FINEST_SPACING = 0.25; // m
const MOST_CELLS = 2048; // along a side
const ON_EDGE = 1e-3; // of a triangle: how far outside it a point may be, for rounding

/** The ground's heights on a grid over its region. They are NaN where there is no ground. */
export class HeightField {
  private readonly columns: number;
  private readonly rows: number;
  private readonly heights: Float32Array;

  constructor(
    private readonly region: Region,
    pieces: BufferGeometry[],
  ) {
    const [x0, z0, x1, z1] = region;
    const points = (length: number) => Math.min(Math.ceil(length / FINEST_SPACING), MOST_CELLS) + 1;
    this.columns = points(x1 - x0);
    this.rows = points(z1 - z0);
    this.heights = new Float32Array(this.columns * this.rows).fill(NaN);
    pieces.forEach((piece) => this.addPiece(piece));
  }

  at(x: number, z: number): number | undefined {
    const { columns, rows, heights } = this;
    const across = this.columnOf(x);
    const down = this.rowOf(z);
    if (!(across >= 0 && across <= columns - 1 && down >= 0 && down <= rows - 1)) {
      return undefined;
    }
    const column = Math.min(Math.floor(across), columns - 2);
    const row = Math.min(Math.floor(down), rows - 2);
    const along = (at: number) => MathUtils.lerp(heights[at]!, heights[at + 1]!, across - column);
    const corner = row * columns + column;
    const height = MathUtils.lerp(along(corner), along(corner + columns), down - row);
    return Number.isNaN(height) ? undefined : height;
  }

  /** About the lowest and the highest ground in a rectangle. With none, the first is the greater. */
  spanOver(x0: number, z0: number, x1: number, z1: number): [number, number] {
    const [west, north, east, south] = this.region;
    let [low, high] = [Infinity, -Infinity];
    const overlaps = x0 < east && x1 > west && z0 < south && z1 > north;
    for (let i = 0; overlaps && i < 9; i++) {
      const x = MathUtils.clamp(MathUtils.lerp(x0, x1, (i % 3) / 2), west, east);
      const z = MathUtils.clamp(MathUtils.lerp(z0, z1, Math.floor(i / 3) / 2), north, south);
      const height = this.at(x, z);
      low = Math.min(low, height ?? low);
      high = Math.max(high, height ?? high);
    }
    return [low, high];
  }

  toTexture(): DataTexture {
    const texture = new DataTexture(this.heights, this.columns, this.rows, RedFormat, FloatType);
    texture.needsUpdate = true;
    return texture;
  }

  private columnOf(x: number): number {
    return MathUtils.mapLinear(x, this.region[0], this.region[2], 0, this.columns - 1);
  }

  private rowOf(z: number): number {
    return MathUtils.mapLinear(z, this.region[1], this.region[3], 0, this.rows - 1);
  }

  private addPiece(piece: BufferGeometry): void {
    const position = piece.getAttribute('position');
    const corners = Array.from({ length: position.count }, (_, i) => ({
      x: this.columnOf(position.getX(i)),
      y: position.getY(i),
      z: this.rowOf(position.getZ(i)),
    }));
    const indices = piece.index!.array;
    for (let i = 0; i < indices.length; i += 3) {
      this.addTriangle(corners[indices[i]!]!, corners[indices[i + 1]!]!, corners[indices[i + 2]!]!);
    }
  }

  private addTriangle(a: Corner, b: Corner, c: Corner): void {
    const area = (b.x - a.x) * (c.z - a.z) - (c.x - a.x) * (b.z - a.z);
    const firstColumn = Math.max(Math.floor(Math.min(a.x, b.x, c.x)), 0);
    const lastColumn = Math.min(Math.ceil(Math.max(a.x, b.x, c.x)), this.columns - 1);
    const lastRow = Math.min(Math.ceil(Math.max(a.z, b.z, c.z)), this.rows - 1);
    for (let z = Math.max(Math.floor(Math.min(a.z, b.z, c.z)), 0); z <= lastRow; z++) {
      for (let x = firstColumn; x <= lastColumn; x++) {
        const towardB = ((x - a.x) * (c.z - a.z) - (c.x - a.x) * (z - a.z)) / area;
        const towardC = ((b.x - a.x) * (z - a.z) - (x - a.x) * (b.z - a.z)) / area;
        if (Math.min(towardB, towardC, 1 - towardB - towardC) >= -ON_EDGE) {
          const at = z * this.columns + x;
          const height = a.y + towardB * (b.y - a.y) + towardC * (c.y - a.y);
          // Under an overhang, the top counts.
          this.heights[at] = this.heights[at]! > height ? this.heights[at]! : height;
        }
      }
    }
  }
}

/** x and z are in cells. */
interface Corner {
  x: number;
  y: number;
  z: number;
}
