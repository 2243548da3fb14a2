// Selects one plant, and moves, turns or removes it.
import type { Pixel } from '../../engine/types';
import { byId } from '../dom';
import type { Editor } from '../editor';
import { busy } from '../jobs';
import { endEveryDrag } from '../panel/controls';
import { circleAbout, type Figure } from './overlay';
import { distance, Slack, Steps, type Drag, type Redraw, type Tool } from './tool';
import type { Place, Plant } from './tool-engine';

const RING_SHARE = 0.7; // of the plant's radius
const LEAST_RING = 36; // pixels of radius, so that its handle is clear of the foot

/** Where the selection is in the picture. */
interface Handles {
  foot: Pixel;
  top: Pixel;
  turn: Pixel | null;
  /** Of the plant, in pixels. */
  radius: number;
}

type Pose = Pick<Plant, 'place' | 'turn'>;

/** A turn is anticlockwise from above, and at 0 the handle points along +X. */
function placeOfHandle({ place, turn }: Plant, radius: number): Place {
  const angle = (turn * Math.PI) / 180;
  return [place[0] + radius * Math.cos(angle), place[1] - radius * Math.sin(angle)];
}

function turnToward({ place }: Plant, [x, z]: Place): number {
  return Math.round((Math.atan2(place[1] - z, x - place[0]) * 180) / Math.PI + 360) % 360;
}

export class SelectTool implements Tool {
  private plant: Plant | null = null;
  /** The work in which it was last known to stand there; null during an edit. */
  private text: string | null = null;
  private handles: Handles | null = null;
  private sliding: Steps<number> | null = null;
  private readonly slider = byId<HTMLInputElement>('select-turn');

  constructor(
    private readonly editor: Editor,
    private readonly redraw: Redraw,
  ) {
    byId('select-remove').addEventListener('click', () => this.remove());
    endEveryDrag(this.slider);
    this.slider.addEventListener('input', () => {
      this.sliding ??= this.steps((plant, turn) => ({ ...plant, turn }));
      this.sliding.add(this.slider.valueAsNumber);
    });
    this.slider.addEventListener('change', () => {
      this.sliding?.commit();
      this.sliding = null;
    });
  }

  click(pixel: Pixel): void {
    void busy('Selecting…', async () => {
      this.select(await this.editor.engine.pickPlant(pixel));
      this.text = this.editor.work.text;
    });
  }

  grab(start: Pixel, reach: number): Drag | null {
    const { engine } = this.editor;
    if (!this.plant || !this.handles) {
      return null;
    }
    const { foot, top, turn, radius } = this.handles;
    if (turn && distance(start, turn) <= reach) {
      return this.drag(start, async (plant, pixel) => {
        const place = await engine.pickPlace(pixel);
        return { ...plant, turn: place ? turnToward(plant, place) : plant.turn };
      });
    }
    const isBetween =
      start.y >= Math.min(top.y, foot.y) - reach && start.y <= Math.max(top.y, foot.y) + reach;
    if (!isBetween || Math.abs(start.x - foot.x) > Math.max(RING_SHARE * radius, reach)) {
      return null;
    }
    return this.drag(start, async (plant, { x, y }) => {
      const place = await engine.pickPlace({ x: x + foot.x - start.x, y: y + foot.y - start.y });
      return { ...plant, place: place ?? plant.place };
    });
  }

  async figures(): Promise<Figure[]> {
    const { plant, editor } = this;
    if (!plant) {
      return [];
    }
    const [x, z] = plant.place;
    const [[foot, east, south], [top]] = await Promise.all([
      editor.engine.projectPlaces([plant.place, [x + plant.radius, z], [x, z + plant.radius]]),
      editor.engine.projectPlaces([plant.place], plant.height),
    ]);
    if (!foot || !top) {
      this.handles = null;
      return [];
    }
    const radius = Math.max(distance(foot, east ?? foot), distance(foot, south ?? foot), 1);
    const ring = plant.radius * Math.max(RING_SHARE, LEAST_RING / radius);
    const [turn = null, ...line] = await editor.engine.projectPlaces([
      placeOfHandle(plant, ring),
      ...circleAbout(plant.place, ring),
    ]);
    this.handles = { foot, top, turn, radius };
    return [
      { style: 'ring', line },
      { style: 'guide', line: [top, foot, turn] },
      { style: 'handle chosen', dot: foot },
      ...(turn ? [{ style: 'handle turn', dot: turn }] : []),
    ];
  }

  /** After an undo, or any change but its own, the plant may be anywhere. */
  refresh(): void {
    this.text ??= this.editor.work.text;
    if (this.text !== this.editor.work.text) {
      this.deselect();
    }
  }

  remove(): void {
    void busy('Removing…', async () => {
      if (this.plant) {
        await this.editor.engine.removePlant(this.plant);
        this.deselect();
        await this.editor.commit();
      }
    });
  }

  deselect(): void {
    this.select(null);
  }

  private select(plant: Plant | null): void {
    this.plant = plant;
    this.handles = plant && this.handles;
    byId('selected').hidden = !plant;
    byId('select-hint').hidden = plant !== null;
    byId('select-name').textContent = plant?.layer ?? '';
    if (plant && !this.sliding) {
      this.slider.valueAsNumber = plant.turn;
    }
    this.redraw();
  }

  private steps<Input>(pose: (plant: Plant, input: Input) => Pose | Promise<Pose>): Steps<Input> {
    return new Steps<Input>(this.editor, 'Moving…', async (inputs) => {
      const { plant } = this;
      if (plant) {
        const { place, turn } = await pose(plant, inputs.at(-1)!);
        await this.editor.engine.movePlant(plant, place, turn);
        this.text = null;
        this.select(this.plant && { ...plant, place, turn });
      }
    });
  }

  /** A press that does not move is a click, since it may be on another plant. */
  private drag(start: Pixel, pose: (plant: Plant, pixel: Pixel) => Promise<Pose>): Drag {
    const steps = this.steps(pose);
    const slack = new Slack(start);
    return {
      move: (pixel) => {
        if (slack.follow(pixel)) {
          steps.add(pixel);
        }
      },
      end: () => (slack.isPassed ? steps.commit() : this.click(start)),
      cancel: () => {
        steps.cancel();
        if (slack.isPassed) {
          this.deselect();
        }
      },
    };
  }
}
