// Lines and handles over the view, in one SVG element.
import type { Pixel } from '../../engine/types';
import { byId, SVG } from '../dom';
import { ignore } from '../jobs';
import type { Place } from './tool-engine';

const CIRCLE_POINTS = 40;

/** `style` is its classes in tools.css. A line breaks at each null. */
export type Figure = { style: string } & ({ line: (Pixel | null)[] } | { dot: Pixel });

/** A closed line on the ground. */
export function circleAbout([x, z]: Place, radius: number): Place[] {
  return Array.from({ length: CIRCLE_POINTS + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / CIRCLE_POINTS;
    return [x + radius * Math.cos(angle), z + radius * Math.sin(angle)];
  });
}

function elementOf(figure: Figure): SVGElement {
  const element = document.createElementNS(SVG, 'dot' in figure ? 'circle' : 'path');
  element.setAttribute('class', figure.style);
  if ('dot' in figure) {
    element.setAttribute('cx', String(figure.dot.x));
    element.setAttribute('cy', String(figure.dot.y));
    element.setAttribute('r', '7'); // for browsers that take none from CSS
  } else {
    const { line } = figure;
    const moves = line.map((pixel, i) =>
      pixel ? `${line[i - 1] ? 'L' : 'M'}${pixel.x},${pixel.y}` : '',
    );
    element.setAttribute('d', moves.join(''));
  }
  return element;
}

/** Has one question to the engine open at a time, however often it is asked to redraw. */
export class Overlay {
  private isAsking = false;
  private isStale = false;

  constructor(private readonly figures: () => Promise<Figure[]>) {}

  redraw(): void {
    this.isStale = true;
    if (!this.isAsking) {
      void this.catchUp();
    }
  }

  private async catchUp(): Promise<void> {
    this.isAsking = true;
    while (this.isStale) {
      this.isStale = false;
      const figures = (await this.figures().catch(ignore)) ?? [];
      byId('overlay').replaceChildren(...figures.map(elementOf));
    }
    this.isAsking = false;
  }
}
