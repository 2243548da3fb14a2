// Draws rivers and paths by clicks, and drags, adds and deletes their points.
import type { Pixel } from '../../engine/types';
import { byId } from '../dom';
import type { Editor } from '../editor';
import { busy } from '../jobs';
import { note } from '../messages';
import { endEveryDrag } from '../panel/controls';
import { freeName, namesAt, nest, valueAt, type Path } from '../settings';
import type { Figure } from './overlay';
import { distance, Slack, Steps, type Drag, type Redraw, type Tool } from './tool';
import type { Place } from './tool-engine';

const PIECES = 8; // of each leg, which follow the ground; an even number
const MOST_PIECED = 200; // points of a line, past which each leg is two pieces
const LEAST_LEG = 48; // pixels: a shorter one has no handle in its middle

/** One point of one line. */
interface Spot {
  name: string;
  index: number;
}

/** One in the middle of a leg adds a point there, which takes its index. */
interface Handle extends Spot {
  pixel: Pixel;
  adds: Place | null;
}

function piecesOf(places: Place[], pieces: number): Place[] {
  return places.flatMap(([x, z], index) => {
    const next = places[index + 1];
    const along = (share: number): Place => [
      x + share * (next![0] - x),
      z + share * (next![1] - z),
    ];
    return next ? Array.from({ length: pieces }, (_, piece) => along(piece / pieces)) : [[x, z]];
  });
}

export class LineTool implements Tool {
  private chosen: Spot | null = null;
  /** The first click of a line, which needs two to exist. */
  private start: Place | null = null;
  /** The chosen line's places, while a drag has changed them. */
  private dragged: Place[] | null = null;
  private handles: Handle[] = [];
  private readonly map: string;
  private readonly width: HTMLInputElement;

  constructor(
    private readonly editor: Editor,
    private readonly redraw: Redraw,
    private readonly noun: 'river' | 'path',
  ) {
    this.map = `${noun}s`;
    this.width = byId<HTMLInputElement>(`${noun}-width`);
    const setWidth = (last: boolean) => () => {
      if (this.chosen) {
        editor.set([this.map, this.chosen.name, 'width'], this.width.valueAsNumber, last);
      }
    };
    endEveryDrag(this.width);
    this.width.addEventListener('input', setWidth(false));
    this.width.addEventListener('change', setWidth(true));
    byId(`${noun}-delete`).addEventListener('click', () => this.remove());
    byId(`${noun}-done`).addEventListener('click', () => this.deselect());
  }

  click(pixel: Pixel): void {
    void busy('Drawing…', async () => {
      const place = await this.editor.engine.pickPlace(pixel);
      if (!place) {
        note(`Click on the ground to draw a ${this.noun}.`);
      } else if (this.chosen) {
        await this.extend(this.chosen, place);
      } else if (this.start) {
        const name = freeName(this.editor.settings, [this.map], this.noun, this.noun);
        await this.editor.change(nest(this.pathOf(name), [this.start, place]));
        this.choose({ name, index: 1 });
      } else {
        this.choose(null, place);
      }
    });
  }

  grab(start: Pixel, reach: number): Drag | null {
    const near = this.handles.filter(({ pixel }) => distance(pixel, start) <= reach);
    const [handle] = near.sort((a, b) => distance(a.pixel, start) - distance(b.pixel, start));
    if (!handle) {
      return null;
    }
    const steps = new Steps<Pixel | null>(this.editor, 'Drawing…', (pixels) =>
      this.put(handle, pixels.at(-1) ?? null),
    );
    const slack = new Slack(start);
    if (handle.adds) {
      steps.add(null);
    } else {
      this.choose(handle);
    }
    return {
      move: (pixel) => {
        if (slack.follow(pixel)) {
          steps.add({
            x: pixel.x + handle.pixel.x - start.x,
            y: pixel.y + handle.pixel.y - start.y,
          });
        }
      },
      end: () => steps.commit(),
      cancel: () => {
        steps.cancel();
        void busy('Drawing…', () => this.refresh());
      },
    };
  }

  async figures(pointer: Pixel | null): Promise<Figure[]> {
    const { engine, settings } = this.editor;
    const lines = await Promise.all(namesAt(settings, [this.map]).map((name) => this.trace(name)));
    const [start] = await engine.projectPlaces(this.start ? [this.start] : []);
    this.handles = lines.flatMap(({ handles }) => handles);
    const dots = this.handles.map(({ name, index, pixel, adds }) => {
      const isChosen = name === this.chosen?.name && index === this.chosen.index;
      return { style: adds ? 'handle adds' : isChosen ? 'handle chosen' : 'handle', dot: pixel };
    });
    const first = start
      ? [
          { style: 'guide', line: [start, pointer] },
          { style: 'handle chosen', dot: start },
        ]
      : [];
    return [...lines.map(({ figure }) => figure), ...dots, ...first];
  }

  /** After an undo, the line may be shorter or gone. */
  refresh(): void {
    this.dragged = null;
    const count = this.chosen ? this.placesOf(this.chosen.name).length : 0;
    const { chosen } = this;
    this.choose(
      chosen && count > 0 ? { ...chosen, index: Math.min(chosen.index, count - 1) } : null,
      this.start,
    );
  }

  /** A line needs two points, so it goes with the last but one. */
  remove(): void {
    void busy('Drawing…', async () => {
      const { chosen } = this;
      if (!chosen) {
        return this.deselect();
      }
      const rest = this.placesOf(chosen.name).filter((_, index) => index !== chosen.index);
      await this.editor.change(
        rest.length < 2
          ? nest([this.map, chosen.name], null)
          : nest(this.pathOf(chosen.name), rest),
      );
    });
  }

  deselect(): void {
    this.choose(null);
  }

  private pathOf(name: string): Path {
    return [this.map, name, 'through'];
  }

  private placesOf(name: string): Place[] {
    return (valueAt(this.editor.settings, this.pathOf(name)) ?? []) as Place[];
  }

  private choose(spot: Spot | null, start: Place | null = null): void {
    const { noun } = this;
    this.chosen = spot && { name: spot.name, index: spot.index };
    this.start = start;
    byId(`${noun}-chosen`).hidden = !spot;
    byId(`${noun}-first`).hidden = spot !== null || start !== null;
    byId(`${noun}-next`).hidden = start === null;
    if (spot) {
      this.width.valueAsNumber = Number(
        valueAt(this.editor.wanted, [this.map, spot.name, 'width']),
      );
    }
    this.redraw();
  }

  /** From its first point if that is chosen, and otherwise from its last. */
  private async extend({ name, index }: Spot, place: Place): Promise<void> {
    const places = this.placesOf(name);
    await this.editor.change(
      nest(this.pathOf(name), index === 0 ? [place, ...places] : [...places, place]),
    );
    this.choose({ name, index: index === 0 ? 0 : places.length });
  }

  /** Shows the line with the handle's point at a pixel, or with none, where the handle is. */
  private async put(handle: Handle, pixel: Pixel | null): Promise<void> {
    const place = pixel ? await this.editor.engine.pickPlace(pixel) : handle.adds;
    if (place) {
      const places = [...this.placesOf(handle.name)];
      places.splice(handle.index, handle.adds ? 0 : 1, place);
      await this.editor.apply(nest(this.pathOf(handle.name), places));
      this.dragged = places;
      this.choose(handle);
    }
  }

  private async trace(name: string): Promise<{ figure: Figure; handles: Handle[] }> {
    const isChosen = name === this.chosen?.name;
    const places = (isChosen && this.dragged) || this.placesOf(name);
    const pieces = places.length > MOST_PIECED ? 2 : PIECES;
    const along = piecesOf(places, pieces);
    const line = await this.editor.engine.projectPlaces(along);
    const handles = line.flatMap((pixel, piece): Handle[] => {
      const index = Math.ceil(piece / pieces);
      const [before, after] = [line[piece - pieces / 2], line[piece + pieces / 2]];
      if (pixel && piece % pieces === 0) {
        return [{ name, index, pixel, adds: null }];
      }
      const isMiddle = isChosen && piece % pieces === pieces / 2;
      const adds = along[piece]!.map((metres) => Number(metres.toFixed(2))) as Place;
      return pixel && isMiddle && before && after && distance(before, after) >= LEAST_LEG
        ? [{ name, index, pixel, adds }]
        : [];
    });
    return { figure: { style: isChosen ? 'guide' : 'guide faint', line }, handles };
  }
}
