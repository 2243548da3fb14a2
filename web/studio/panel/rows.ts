// One setting as rows of a Tweakpane folder.
import type { BindingParams, BladeApi, FolderApi } from 'tweakpane';
import { button } from '../dom';
import type { Json, Param, Path } from '../settings';

const WIDEST_SLIDER = 2000; // a number with a wider range, and no usual one, is only typed
const SLIDER_STEPS = 100; // that the arrow keys take
const NEW_COLOR = '#c8b060';

/** Shows the setting's value, or returns false if that needs other rows. */
export type Refresh = () => boolean;

/** What rows need of the studio. */
export interface Subject {
  get(path: Path): Json;
  /** `last` ends a drag, and makes a step to undo. */
  set(path: Path, value: Json, last: boolean): void;
  chooseFile(path: Path): void;
  /** Asks which built-in or work a source is to be. */
  chooseSource(path: Path, param: Param): void;
}

export interface Row {
  folder: FolderApi;
  subject: Subject;
  path: Path;
  param: Param;
  label: string;
}

/** One value of a row: all of it, or one number of a list. */
interface Slot {
  id: string;
  label: string;
  read(): Json;
  write(value: Json, last: boolean): void;
}

function describe(blade: BladeApi, { param, path }: Row, slot: Pick<Slot, 'id' | 'label'>): void {
  const { element } = blade;
  element.dataset.setting = slot.id;
  element.dataset.help = `${path.join('.')}\n${param.help ?? ''}`;
  for (const control of Array.from(element.querySelectorAll('input, select, [tabindex="0"]'))) {
    control.setAttribute('aria-label', slot.label);
  }
  if (param.unit) {
    const unit = document.createElement('small');
    unit.textContent = param.unit.replace('degrees', '°').replace('per m^2', '/m²');
    element.firstElementChild?.append(' ', unit);
  }
}

function bind(row: Row, slot: Slot, params: BindingParams, tidy = (value: Json) => value) {
  const holder = { value: slot.read() };
  const binding = row.folder.addBinding(holder, 'value', { label: slot.label, ...params });
  let refreshing = false;
  binding.on('change', ({ value, last }) => refreshing || slot.write(tidy(value), last));
  describe(binding, row, slot);
  const refresh: Refresh = () => {
    if (typeof slot.read() !== typeof holder.value) {
      return false;
    }
    holder.value = slot.read();
    refreshing = true;
    binding.refresh();
    refreshing = false;
    return true;
  };
  return { element: binding.element, refresh };
}

/** The usual range, widened to take in the value. */
function sliderRange({ usual, min = -Infinity, max = Infinity }: Param, value: number) {
  const [low, high] = usual ?? [min, max];
  if (high - low > WIDEST_SLIDER && !usual) {
    return null;
  }
  return {
    min: value < low ? Math.max(min, value - Math.abs(value)) : low,
    max: value > high ? Math.min(max, value + Math.abs(value)) : high,
  };
}

function addNumber(row: Row, slot: Slot) {
  const range = sliderRange(row.param, Number(slot.read()));
  const keyScale = range ? (range.max - range.min) / SLIDER_STEPS : 1;
  const isWhole = row.param.type === 'int';
  const steps = isWhole ? { step: 1 } : { keyScale, pointerScale: keyScale / 2 };
  const round = (value: Json) => (range && !isWhole ? Number(Number(value).toPrecision(3)) : value);
  const format = (value: number) => String(range ? Number(value.toPrecision(4)) : value);
  const { element, refresh } = bind(row, slot, { ...range, ...steps, format }, round);

  // Tweakpane would hold a typed number to the slider's range. The engine is the judge of it,
  // and so text that was refused must be put back here.
  let isTyping = false;
  element.addEventListener('input', () => (isTyping = true));
  element.addEventListener('focusout', () => (isTyping = false));
  const onTyped = (event: Event) => {
    isTyping = false;
    const text = (event.target as HTMLInputElement).value;
    event.stopPropagation();
    slot.write(text.trim() && isFinite(Number(text)) ? Number(text) : text, true);
  };
  element.addEventListener('change', onTyped, { capture: true });
  const fits = (value: number) => !range || (value >= range.min && value <= range.max);
  const refreshText: Refresh = () => {
    if (isTyping) {
      return true; // an earlier change has come back from the engine
    }
    const value = Number(slot.read());
    element.querySelectorAll('input').forEach((input) => (input.value = format(value)));
    return fits(value) && refresh();
  };
  return { element, refresh: refreshText };
}

function wholeSlot({ subject, path, label }: Row): Slot {
  return {
    id: path.join('.'),
    label,
    read: () => subject.get(path),
    write: (value, last) => subject.set(path, value, last),
  };
}

function listSlots(row: Row, count: number): Slot[] {
  const whole = wholeSlot(row);
  const list = () => (whole.read() ?? []) as Json[];
  const names = count === 3 ? ['x', 'y', 'z'] : [];
  return Array.from({ length: count }, (_, index) => ({
    id: `${whole.id}.${index}`,
    label: `${row.label} ${row.param.perLevel ? index : (names[index] ?? index + 1)}`,
    read: () => list()[index] ?? null,
    write: (value, last) =>
      whole.write(
        list().map((old, at) => (at === index ? value : old)),
        last,
      ),
  }));
}

function addClear(element: HTMLElement, row: Row, empty: Json): void {
  const clear = button('×', () => row.subject.set(row.path, empty, true));
  clear.className = 'clear';
  clear.setAttribute('aria-label', `Clear ${row.label}`);
  element.append(clear);
}

/** A button whose title is made from the value. */
function addButton(row: Row, title: (value: Json) => string, onClick: () => void) {
  const slot = wholeSlot(row);
  const shown = title(slot.read());
  const blade = row.folder.addButton({ label: row.label, title: shown }).on('click', onClick);
  describe(blade, row, slot);
  return { element: blade.element, refresh: () => title(slot.read()) === shown };
}

/** For an optional setting that is being given a value. */
function firstValue({ type, usual, count, min = -Infinity, max = Infinity }: Param): Json {
  if (type === 'color') {
    return NEW_COLOR;
  }
  const within = (value: number) => Math.min(Math.max(value, min), max);
  if (count) {
    return Array.from({ length: count }, (_, index) => within(10 * index));
  }
  return usual ? Math.round(usual[0] + 0.3 * (usual[1] - usual[0])) : within(10);
}

function addValue(row: Row): Refresh {
  const { param, subject, path } = row;
  if (subject.get(path) === null) {
    const title = (value: Json) => (value === null ? 'Automatic' : '');
    return addButton(row, title, () => subject.set(path, firstValue(param), true)).refresh;
  }
  const slots = param.count ? listSlots(row, param.count) : [wholeSlot(row)];
  const added = slots.map((slot) =>
    param.type === 'color' ? bind(row, slot, { view: 'color' }) : addNumber(row, slot),
  );
  if (param.default === null && added[0]) {
    addClear(added[0].element, row, null);
  }
  return () => subject.get(path) !== null && added.every(({ refresh }) => refresh());
}

function addFile(row: Row): Refresh {
  const title = (value: Json) => (value ? 'Replace…' : 'Choose…');
  const added = addButton(row, title, () => row.subject.chooseFile(row.path));
  if (row.subject.get(row.path)) {
    addClear(added.element, row, null);
  }
  return added.refresh;
}

function addUnsetSource(row: Row): Refresh {
  const { subject, path, param } = row;
  const title = (value: Json) => (value ? '' : 'Choose…');
  return addButton(row, title, () => subject.chooseSource(path, param)).refresh;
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
  return bind(row, { ...whole, read, write }, { view: 'text' }).refresh;
}

function addPoints(row: Row): Refresh {
  const title = (value: Json) => `Remove ${(value as Json[] | null)?.length ?? 0} placed`;
  return addButton(row, title, () => row.subject.set(row.path, [], true)).refresh;
}

/** For any setting that holds no others, or a source that is not set. */
export function addRow(row: Row): Refresh {
  switch (row.param.type) {
    case 'image':
    case 'model':
    case 'table':
      return addFile(row);
    case 'source':
      return addUnsetSource(row);
    case 'points':
      return row.path.at(-1) === 'through' ? addCurve(row) : addPoints(row);
    case 'choice': {
      const options = (row.param.choices ?? []).map((choice) => ({ text: choice, value: choice }));
      return bind(row, wholeSlot(row), { options }).refresh;
    }
    case 'name':
      return bind(row, wholeSlot(row), { view: 'text' }).refresh;
    case 'bool':
      return bind(row, wholeSlot(row), {}).refresh;
    default:
      return addValue(row);
  }
}
