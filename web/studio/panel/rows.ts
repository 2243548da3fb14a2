// One setting as rows of the panel.
import { button, iconButton, make } from '../dom';
import { paramAt, type Json, type Param, type Path } from '../settings';
import {
  colorWell,
  numberField,
  rangeOf,
  slider,
  textField,
  type Range,
  type Write,
} from './controls';
import { partNames, unitOf } from './labels';
import type { Reader } from './needs';

const WIDEST_SLIDER = 2000; // a number with a wider range, and no usual one, is only typed
const SHOWN_DIGITS = 4;
const SPARSE_SHARE = 0.05; // of its usual range, below which a density gets a finer slider
const SPARSE_REACH = 5; // times that density
// What an automatic setting starts at, once it is given a value.
const NEW_COLOR = '#c8b060';
const NEW_SHARE = 0.3; // of the way along its usual range
const NEW_NUMBER = 10; // where it has none, and the step between a list's numbers

/** Shows the setting's value, or returns false if that needs other rows. */
export type Refresh = () => boolean;

/** What rows need of the studio. */
export interface Subject extends Reader {
  /** `last` ends a drag, and makes a step to undo. */
  set(path: Path, value: Json, last: boolean): void;
  chooseFile(path: Path): void;
  /** Asks which built-in or work a source is to be. */
  chooseSource(path: Path, param: Param): void;
}

export interface Row {
  parent: HTMLElement;
  subject: Subject;
  path: Path;
  param: Param;
  label: string;
}

/** One value of a row: all of it, or one number of a list. */
interface Slot {
  id: string;
  label: string;
  read: () => Json;
  write: Write<Json>;
}

function addLine({ parent, param }: Row, slot: Slot, ...controls: HTMLElement[]): HTMLElement {
  const label = make('span', 'label', slot.label, ' ', make('small', '', unitOf(param)));
  const line = make('div', 'row', label, make('div', 'controls', ...controls));
  line.dataset.setting = slot.id;
  return parent.appendChild(line);
}

function wholeSlot({ subject, path, label }: Row): Slot {
  return {
    id: path.join('.'),
    label,
    read: () => subject.get(path),
    write: (value, last) => subject.set(path, value, last),
  };
}

function listSlots(row: Row): Slot[] {
  const whole = wholeSlot(row);
  const list = () => (whole.read() ?? []) as Json[];
  const replaced = (index: number, value: Json) =>
    list().map((old, at) => (at === index ? value : old));
  return partNames(row.path, row.param).map((name, index) => ({
    id: `${whole.id}.${index}`,
    label: `${row.label} ${name}`,
    read: () => list()[index] ?? null,
    write: (value, last) => whole.write(replaced(index, value), last),
  }));
}

/** The usual range, widened to take in the value. */
function sliderRange(param: Param, value: number): Range | null {
  const { usual, min = -Infinity, max = Infinity, unit, type } = param;
  const [low, high] = usual ?? [min, max];
  if (high - low > WIDEST_SLIDER && !usual) {
    return null;
  }
  if (unit === 'per m^2' && value > 0 && value < SPARSE_SHARE * high) {
    return rangeOf(0, SPARSE_REACH * value);
  }
  const range = rangeOf(
    value < low ? Math.max(min, value - Math.abs(value)) : low,
    value > high ? Math.min(max, value + Math.abs(value)) : high,
  );
  return type === 'int' ? { ...range, step: 1 } : range;
}

/** The engine is the judge of what is typed, so a number may pass the slider's range. */
function addNumber(row: Row, slot: Slot): () => void {
  const field = numberField(slot.label, (value) => slot.write(value, true));
  let range = sliderRange(row.param, Number(slot.read()));
  if (!range) {
    addLine(row, slot, field.element);
    return () => field.show(String(Number(slot.read())));
  }
  const showText = (value: number) => field.show(String(Number(value.toPrecision(SHOWN_DIGITS))));
  const track = slider(slot.label, (value, last) => {
    showText(value);
    slot.write(value, last);
  });
  track.setRange(range);
  addLine(row, slot, track.element, field.element);
  return () => {
    const value = Number(slot.read());
    if (range && (value < range.min || value > range.max)) {
      range = sliderRange(row.param, value) ?? range;
      track.setRange(range);
    }
    track.show(value);
    showText(value);
  };
}

function addColor(row: Row, slot: Slot): () => void {
  const field = textField(slot.label, (text) => slot.write(text, true));
  const well = colorWell(slot.label, (color, last) => {
    field.show(color);
    slot.write(color, last);
  });
  addLine(row, slot, well.element, field.element);
  return () => [well, field].forEach(({ show }) => show(slot.read() as string));
}

/** In the first line of the row. */
function addClear({ parent, subject, path, label }: Row): void {
  const clear = iconButton('cross', `Clear ${label}`, () => subject.set(path, null, true));
  parent.querySelector('.label')?.after(clear);
}

/** A button whose title is made from the value. */
function addButton(row: Row, title: (value: Json) => string, onClick: () => void): Refresh {
  const slot = wholeSlot(row);
  const shown = title(slot.read());
  addLine(row, slot, button(shown, onClick));
  return () => title(slot.read()) === shown;
}

/** For an optional setting that is being given a value. */
function firstValue({ type, usual, count, min = -Infinity, max = Infinity }: Param): Json {
  if (type === 'color') {
    return NEW_COLOR;
  }
  const within = (value: number) => Math.min(Math.max(value, min), max);
  if (count) {
    return Array.from({ length: count }, (_, index) => within(NEW_NUMBER * index));
  }
  if (usual) {
    const [low, high] = usual;
    return Number((low + NEW_SHARE * (high - low)).toPrecision(1));
  }
  return within(NEW_NUMBER);
}

function addValue(row: Row): Refresh {
  const { param, subject, path } = row;
  if (subject.get(path) === null) {
    const title = (value: Json) => (value === null ? 'Automatic' : '');
    return addButton(row, title, () => subject.set(path, firstValue(param), true));
  }
  const slots = param.count ? listSlots(row) : [wholeSlot(row)];
  const shows = slots.map((slot) => (param.type === 'color' ? addColor : addNumber)(row, slot));
  if (param.default === null) {
    addClear(row);
  }
  return () => {
    const isSet = subject.get(path) !== null;
    shows.forEach((show) => isSet && show());
    return isSet;
  };
}

function addFile(row: Row): Refresh {
  const title = (value: Json) => (value ? 'Replace…' : 'Choose…');
  const refresh = addButton(row, title, () => row.subject.chooseFile(row.path));
  if (row.subject.get(row.path)) {
    addClear(row);
  }
  return refresh;
}

function addUnsetSource(row: Row): Refresh {
  const { subject, path, param } = row;
  const title = (value: Json) => (value ? '' : 'Choose…');
  return addButton(row, title, () => subject.chooseSource(path, param));
}

function always(show: () => void): Refresh {
  return () => {
    show();
    return true;
  };
}

function addText(row: Row, slot = wholeSlot(row)): Refresh {
  const field = textField(slot.label, (text) => slot.write(text, true));
  addLine(row, slot, field.element);
  return always(() => field.show((slot.read() ?? '') as string));
}

/** The places of a path or a river, typed as "x z, x z". The engine refuses any that are not. */
function addCurve(row: Row): Refresh {
  const whole = wholeSlot(row);
  const read = () =>
    ((whole.read() ?? []) as number[][]).map((place) => place.join(' ')).join(', ');
  const write = (text: Json, last: boolean) => {
    const places = (text as string).split(',').filter((place) => place.trim());
    whole.write(
      places.map((place) => place.trim().split(/\s+/).map(Number)),
      last,
    );
  };
  return addText(row, { ...whole, read, write });
}

/** What is placed or cut in the view can only be cleared here. */
function addList(row: Row): Refresh {
  const count = (value: Json) => (value as Json[] | null)?.length ?? 0;
  const title = (value: Json) => (count(value) ? `Clear (${count(value)})` : 'None');
  const refresh = addButton(row, title, () => row.subject.set(row.path, [], true));
  const isEmpty = count(row.subject.get(row.path)) === 0;
  row.parent.querySelector('button')?.toggleAttribute('disabled', isEmpty);
  return refresh;
}

function addChoice(row: Row): Refresh {
  const slot = wholeSlot(row);
  const select = make('select', '', ...(row.param.choices ?? []).map((each) => new Option(each)));
  select.setAttribute('aria-label', slot.label);
  select.addEventListener('change', () => {
    // A choice such as "heightmap" is made by giving a file to the setting of that name.
    const file = [...row.path.slice(0, -1), select.value];
    const type = paramAt(row.subject.schema(), file)?.type;
    if ((type === 'image' || type === 'model') && !row.subject.get(file)) {
      select.value = slot.read() as string;
      row.subject.chooseFile(file);
    } else {
      slot.write(select.value, true);
    }
  });
  addLine(row, slot, select);
  return always(() => (select.value = slot.read() as string));
}

function addSwitch(row: Row): Refresh {
  const slot = wholeSlot(row);
  const box = make('input', '');
  box.type = 'checkbox';
  box.setAttribute('aria-label', slot.label);
  box.addEventListener('change', () => slot.write(box.checked, true));
  addLine(row, slot, box);
  return always(() => (box.checked = slot.read() === true));
}

/** For any setting that holds no others, or a source that is not set. `parent` is the row's own. */
export function addRow(row: Row): Refresh {
  switch (row.param.type) {
    case 'image':
    case 'model':
    case 'table':
      return addFile(row);
    case 'source':
      return addUnsetSource(row);
    case 'points':
      return row.path.at(-1) === 'through' ? addCurve(row) : addList(row);
    case 'list':
      return addList(row);
    case 'choice':
      return addChoice(row);
    case 'name':
      return addText(row);
    case 'bool':
      return addSwitch(row);
    default:
      return addValue(row);
  }
}
