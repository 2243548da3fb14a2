// A tour's keys as the user meets them: rows in the side's tab, and marks along the timeline.
import { button, iconButton, make } from '../dom';
import { numberField } from '../panel/controls';
import { summaryOf, type Key } from './keys';

const CLICK_SLACK = 4; // pixels

/** What can be done with one key. */
export interface KeyActions {
  goTo: () => void;
  /** The engine is the judge of text that is no number. */
  retime: (time: number | string) => void;
  recapture: () => void;
  remove: () => void;
}

export function makeRow(key: Key, number: number, actions: KeyActions): HTMLElement {
  const time = numberField(`Time of key ${number}`, actions.retime);
  time.show(String(key.time));
  const summary = button(summaryOf(key), actions.goTo);
  summary.className = 'summary';
  summary.title = 'Go to this key';
  return make(
    'li',
    '',
    time.element,
    make('small', '', 's'),
    summary,
    iconButton('camera', `Set key ${number} from the view`, actions.recapture),
    iconButton('bin', `Delete key ${number}`, actions.remove),
  );
}

/** A click goes to the key, and a drag retimes it. Its parent is `span` seconds wide. */
export function makeMark(key: Key, number: number, span: number, actions: KeyActions) {
  let pressedAt: number | null = null;
  let dragged: number | null = null;
  const mark = button('', () => dragged === null && actions.goTo());
  const place = (time: number) => (mark.style.left = `${(100 * time) / span}%`);
  mark.setAttribute('aria-label', `Key ${number}`);
  mark.title = `${key.time} s: ${summaryOf(key)}`;
  place(key.time);
  mark.addEventListener('pointerdown', ({ clientX, pointerId }) => {
    [pressedAt, dragged] = [clientX, null];
    mark.setPointerCapture(pointerId);
  });
  mark.addEventListener('pointermove', ({ clientX }) => {
    const pixels = clientX - (pressedAt ?? clientX);
    if (pressedAt !== null && (dragged !== null || Math.abs(pixels) > CLICK_SLACK)) {
      const time = key.time + (span * pixels) / (mark.parentElement?.clientWidth ?? 1);
      dragged = Number(Math.min(Math.max(time, 0), span).toFixed(1));
      place(dragged);
    }
  });
  mark.addEventListener('pointerup', () => {
    pressedAt = null;
    if (dragged !== null) {
      actions.retime(dragged);
    }
  });
  return mark;
}
