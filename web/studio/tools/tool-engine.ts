// What the tools ask of the engine (src/platform/browser/studio/tools.c). It runs in the worker.
import type { Pixel, Point } from '../../engine/types';
import { Viewer } from '../../engine/viewer';

/** In the order of weald_brush_kind. */
const BRUSH_KINDS = ['mask', 'material', 'raise', 'lower', 'smooth', 'flatten'] as const;
const STEP = 0.25; // share of the radius that the pointer moves before more is painted
const LONGEST_STEP = 40; // radii: a pointer that leaps farther has crossed a ridge
const FARTHEST_PAN = 4; // times the distance from the eye to the target

export type Place = [x: number, z: number];

export interface Brush {
  kind: (typeof BRUSH_KINDS)[number];
  target: string | null;
  radius: number;
  level: number;
  /** Made before its first stroke, as in "ground.mud.material=mud". */
  settings?: string[];
}

/** How far a drag has got. */
export interface Trail {
  last: Place;
  /** Of the ground where it began, m. */
  height: number;
}

export interface Plant {
  layer: string;
  place: Place;
  height: number;
  radius: number;
  /** Degrees about +Y. */
  turn: number;
}

export interface Limb {
  cut: { branch: number; at: number };
  /** The wood that would go. The first line starts at the cut. */
  lines: Pixel[][];
}

export class ToolEngine extends Viewer {
  /** Where places are in the picture, `above` m over the ground; null behind the eye. */
  projectPlaces(places: Place[], above = 0): (Pixel | null)[] {
    return places.map(([x, z]) => this.project([x, this.groundHeight(x, z) + above, z]));
  }

  /** The place under a pixel, to the centimetre; null for the sky. */
  pickPlace(pixel: Pixel): Place | null {
    const point = this.pick(pixel);
    return point && [Number(point[0].toFixed(2)), Number(point[2].toFixed(2))];
  }

  /** Slides the camera, so that what is at the height of its target follows the pointer. */
  pan(from: Pixel, to: Pixel): void {
    const { eye, target, fov } = this.camera();
    const [dx, dy, dz] = [target[0] - eye[0], target[1] - eye[1], target[2] - eye[2]];
    const sight = Math.hypot(dx, dy, dz);
    const perPixel = (2 * sight * Math.tan((fov * Math.PI) / 360)) / this.pictureSize()[1];
    const right = (from.x - to.x) * perPixel;
    const ahead = (to.y - from.y) * perPixel * Math.min(sight / Math.abs(dy), FARTHEST_PAN);
    const bearing = Math.atan2(dx, dz);
    const x = ahead * Math.sin(bearing) - right * Math.cos(bearing);
    const z = ahead * Math.cos(bearing) + right * Math.sin(bearing);
    const y =
      this.groundHeight(target[0] + x, target[2] + z) - this.groundHeight(target[0], target[2]);
    const moved = (point: Point): Point => [point[0] + x, point[1] + y, point[2] + z];
    this.setCamera({ eye: moved(eye), target: moved(target) });
  }

  /** Carries a drag on through some pixels. With none, it dabs again where it has got to. */
  brushAlong(brush: Brush, pixels: Pixel[], trail: Trail | null): Trail | null {
    const before = trail;
    this.draftWith(trail ? [] : (brush.settings ?? []));
    for (const point of pixels.map((pixel) => this.pick(pixel)).filter((each) => each !== null)) {
      const place: Place = [point[0], point[2]];
      const from = trail?.last ?? place;
      const radii = Math.hypot(place[0] - from[0], place[1] - from[1]) / brush.radius;
      if (!trail || radii >= STEP) {
        trail = { last: place, height: trail?.height ?? point[1] };
        this.stroke(brush, radii > LONGEST_STEP ? place : from, trail);
      }
    }
    const dwells = trail !== null && pixels.length === 0;
    if (trail && dwells) {
      this.stroke(brush, trail.last, trail);
    }
    if (dwells || trail !== before) {
      this.applyDraft();
    }
    return trail;
  }

  /** Paints a whole mask. */
  fill(brush: Brush): void {
    this.draftWith(brush.settings ?? []);
    this.stroke({ ...brush, radius: Infinity }, [0, 0], { last: [0, 0], height: 0 });
    this.applyDraft();
  }

  /** While it is set, a change is spread over several frames, the nearest part first. */
  setDragging(isDragging: boolean): void {
    this.binding.call('studio_set_dragging', isDragging);
    if (!isDragging) {
      this.redraw();
    }
  }

  /** Whether some of a drag's changes have yet to be drawn. */
  isCatchingUp(): boolean {
    return Boolean(this.binding.call('studio_is_catching_up'));
  }

  override frame(dt: number, share?: number): void {
    super.frame(dt, share);
    if (this.isCatchingUp()) {
      this.redraw();
    }
  }

  /** Compresses what has been painted, and hears the notes that a drag has put off. */
  endDrag(): void {
    this.setDragging(false);
    this.edit('studio_end_drag');
  }

  pickPlant({ x, y }: Pixel): Plant | null {
    const layer = this.output('studio_pick_plant', ...this.pictureSize(), x, y);
    const [height, radius, turn] = this.point(2);
    const place: Place = [this.binding.number(0), this.binding.number(1)];
    return layer ? { layer, place, height, radius, turn } : null;
  }

  removePlant({ layer, place }: Plant): void {
    this.edit('studio_remove_plant', layer, ...place);
  }

  movePlant({ layer, place }: Plant, to: Place, turn: number): void {
    this.edit('studio_move_plant', layer, ...place, ...to, turn);
  }

  pickLimb({ x, y }: Pixel): Limb | null {
    const bytes = this.binding.bytes('studio_pick_limb', ...this.pictureSize(), x, y);
    const cut = { branch: this.binding.number(0), at: this.binding.number(1) };
    const numbers = new Float64Array(bytes.buffer);
    const end = (first: number) => this.project([...numbers.subarray(first, first + 3)] as Point);
    const lines = Array.from({ length: numbers.length / 6 }, (_, line) =>
      [end(6 * line), end(6 * line + 3)].filter((pixel) => pixel !== null),
    );
    return cut.branch < 0 ? null : { cut, lines };
  }

  private edit(name: string, ...values: (string | number)[]): void {
    this.draftWith([]);
    this.binding.run(name, ...values);
    this.applyDraft();
  }

  private stroke(
    { kind, target, radius, level }: Brush,
    from: Place,
    { last, height }: Trail,
  ): void {
    const { binding } = this;
    const first = binding.call('viewer_numbers') / Float64Array.BYTES_PER_ELEMENT;
    binding.wasm.HEAPF64.set([...from, ...last, radius, level, height], first);
    binding.run('studio_stroke', BRUSH_KINDS.indexOf(kind), target);
  }
}
