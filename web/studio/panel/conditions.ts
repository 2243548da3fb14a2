// The sliders under the view: the season, the hour and the weather.
import { byId, make } from '../dom';
import type { Editor } from '../editor';
import { paramAt, valueAt, type Path } from '../settings';
import { slider } from './controls';

const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'];
const MINUTES_IN_HOUR = 60;

interface Condition {
  path: Path;
  title: string;
  max: number;
  step: number;
  /** Where the slider stands while the setting is unset, and what it then says. */
  unset?: [value: number, text: string];
  describe(value: number): string;
}

function seasonName(season: number): string {
  return SEASONS[Math.round(season) % SEASONS.length] ?? '';
}

function clockTime(hour: number): string {
  const minutes = Math.round(hour * MINUTES_IN_HOUR);
  const past = String(minutes % MINUTES_IN_HOUR).padStart(2, '0');
  return `${Math.floor(minutes / MINUTES_IN_HOUR)}:${past}`;
}

function weather(key: string, title: string): Condition {
  const describe = (share: number) => `${Math.round(100 * share)}%`;
  return { path: ['weather', key], title, max: 1, step: 0.01, describe };
}

/** In the order of studio_moment() in src/platform/browser/studio/tour.c. */
export const CONDITIONS: Condition[] = [
  {
    path: ['season'],
    title: 'Season',
    max: 4,
    step: 0.01,
    unset: [1, 'Summer'],
    describe: seasonName,
  },
  {
    path: ['sun', 'hour'],
    title: 'Hour',
    max: 24,
    step: 0.05,
    unset: [12, 'Not set'],
    describe: clockTime,
  },
  weather('overcast', 'Overcast'),
  weather('mist', 'Mist'),
  weather('rain', 'Rain'),
  weather('snow', 'Snow'),
];

interface Item {
  element: HTMLElement;
  option: HTMLOptionElement;
  /** NaN is unset. */
  show(value: number): void;
}

export class Conditions {
  private readonly items = CONDITIONS.map((condition) => this.makeItem(condition));
  /** Where there is room for only one slider, this chooses it. */
  private readonly choice = byId<HTMLSelectElement>('condition');
  /** What a tour has made them, while it is shown. */
  private toured: number[] | null = null;

  constructor(private readonly editor: Editor) {
    byId('condition-sliders').append(...this.items.map(({ element }) => element));
    this.choice.append(...this.items.map(({ option }) => option));
    this.choice.addEventListener('change', () => this.refresh());
    editor.whenSettled(() => this.refresh());
  }

  /** Shows a tour's values, or with null, the work's own again. */
  follow(values: number[] | null): void {
    this.toured = values;
    this.refresh();
  }

  private own(path: Path): number {
    return Number(valueAt(this.editor.wanted, path) ?? NaN);
  }

  private refresh(): void {
    const acts = CONDITIONS.map(({ path }) => paramAt(this.editor.schema, path) !== undefined);
    if (!acts[this.choice.selectedIndex]) {
      this.choice.selectedIndex = acts.indexOf(true);
    }
    this.items.forEach((item, index) => {
      item.element.hidden = item.option.hidden = item.option.disabled = !acts[index];
      item.element.classList.toggle('chosen', item.option.selected);
      item.show(this.toured?.[index] ?? this.own(CONDITIONS[index]?.path ?? []));
    });
  }

  /** A change ends a tour's preview, so the work takes the other values, and the view stays. */
  private set(path: Path, value: number, last: boolean): void {
    const toured = this.toured ?? [];
    this.toured = null;
    CONDITIONS.forEach((other, index) => {
      const shown = toured[index] ?? NaN;
      if (!isNaN(shown) && shown !== this.own(other.path)) {
        this.editor.set(other.path, Number(shown.toFixed(2)), false);
      }
    });
    this.editor.set(path, value, last);
  }

  private makeItem(condition: Condition): Item {
    const { path, title, max, step, unset = [0, ''] } = condition;
    const output = make('span', 'value');
    const say = (text: string) => {
      output.textContent = text;
      track.element.setAttribute('aria-valuetext', text);
    };
    const track = slider(title, (value, last) => {
      say(condition.describe(value));
      this.set(path, value, last);
    });
    track.setRange({ min: 0, max, step });
    const element = make('div', 'condition', make('span', 'title', title), output, track.element);
    element.dataset.condition = path.join('.');
    const show = (value: number) => {
      track.show(isNaN(value) ? unset[0] : value);
      say(isNaN(value) ? unset[1] : condition.describe(value));
    };
    return { element, option: new Option(title), show };
  }
}
