// The browser's own inputs, tied to a value. The engine's answer to a change comes later, so none
// takes a new value while the user is still dragging it or typing in it.
import { make } from '../dom';

const LEAST_STEPS = 100; // along a slider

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
  // A drag that ends where it began fires no "change", but its steps have been shown.
  element.addEventListener('pointerup', () =>
    setTimeout(() => isEditing && type === 'range' && element.dispatchEvent(new Event('change'))),
  );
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

/** A finger that starts on it and moves up or down scrolls, and changes nothing. */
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
