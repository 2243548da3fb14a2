// The browser's own inputs, tied to a value. The engine's answer to a change comes later, so none
// takes a new value while the user is still dragging it or typing in it.
import { make } from '../dom';

const LEAST_STEPS = 100; // along a slider
const SWIPE_SLACK = 16; // pixels; a browser has begun to scroll by then

/** `last` ends a drag, and makes a step to undo. */
export type Write<T> = (value: T, last: boolean) => void;

export interface Control<T> {
  element: HTMLInputElement;
  show: (value: T) => void;
}

export interface Range {
  min: number;
  max: number;
  step: number;
}

/**
 * A browser moves a slider as soon as a finger lands on it. This holds it still until the finger
 * has moved along it, so that one which goes on to scroll the page changes nothing.
 */
function guardFromSwipes(element: HTMLInputElement): void {
  let held: { x: number; value: string; touched?: string } | null = null;
  const release = () => (held = null);
  const hold = (event: Event) => {
    if (held) {
      held.touched ??= element.value;
      element.value = held.value;
      event.stopImmediatePropagation();
    }
  };
  element.addEventListener('pointerdown', ({ pointerType, clientX }) => {
    held = pointerType === 'touch' ? { x: clientX, value: element.value } : null;
  });
  // Once the page scrolls there are no more pointer events, and so it stays held.
  element.addEventListener('pointermove', ({ clientX }) => {
    if (held && Math.abs(clientX - held.x) > SWIPE_SLACK) {
      release();
    }
  });
  element.addEventListener('pointerup', () => {
    const tapped = held?.touched;
    release();
    if (tapped !== undefined) {
      element.value = tapped;
      element.dispatchEvent(new Event('change'));
    }
  });
  element.addEventListener('keydown', release);
  element.addEventListener('input', hold, { capture: true });
  element.addEventListener('change', hold, { capture: true });
}

/** Has a slider fire "change" even after a drag that ends where it began, as browsers do not. */
export function endEveryDrag(element: HTMLInputElement): void {
  let isDragged = false;
  element.addEventListener('input', () => (isDragged = true));
  element.addEventListener('change', () => (isDragged = false));
  element.addEventListener('pointerup', () =>
    setTimeout(() => isDragged && element.dispatchEvent(new Event('change'))),
  );
}

function input(type: string, name: string, onChange: Write<string>): Control<string> {
  const element = make('input', '');
  element.type = type;
  element.setAttribute('aria-label', name);
  let isEditing = false;
  element.addEventListener('input', () => {
    isEditing = true;
    onChange(element.value, false);
  });
  element.addEventListener('change', () => {
    isEditing = false;
    onChange(element.value, true);
  });
  element.addEventListener('blur', () => (isEditing = false));
  const show = (value: string) => {
    if (!isEditing) {
      element.value = value;
    }
  };
  return { element, show };
}

export function textField(name: string, onEnter: (text: string) => void): Control<string> {
  const field = input('text', name, (text, last) => last && onEnter(text));
  field.element.spellcheck = false;
  field.element.autocomplete = 'off';
  return field;
}

/** Text that is no number is handed on as it is, for the engine to refuse. */
export function numberField(
  name: string,
  onEnter: (value: number | string) => void,
): Control<string> {
  return textField(name, (text) =>
    onEnter(text.trim() && isFinite(Number(text)) ? Number(text) : text),
  );
}

export function colorWell(name: string, write: Write<string>): Control<string> {
  return input('color', name, write);
}

/** With steps of a power of ten. */
export function rangeOf(min: number, max: number): Range {
  return { min, max, step: 10 ** Math.floor(Math.log10((max - min) / LEAST_STEPS)) };
}

export interface Slider extends Control<number> {
  setRange(range: Range): void;
}

export function slider(name: string, write: Write<number>): Slider {
  const fill = () => {
    const [min, max] = [Number(element.min), Number(element.max)];
    element.style.setProperty('--share', String((element.valueAsNumber - min) / (max - min)));
  };
  const { element, show } = input('range', name, (text, last) => {
    fill();
    write(Number(text), last);
  });
  element.className = 'slider';
  guardFromSwipes(element);
  endEveryDrag(element);
  return {
    element,
    show: (value) => {
      show(String(value));
      fill();
    },
    setRange: ({ min, max, step }) => {
      const first = Math.ceil(min / step) * step; // steps count from the low end
      Object.assign(element, { min: first.toPrecision(12), max, step: step.toPrecision(1) });
    },
  };
}
