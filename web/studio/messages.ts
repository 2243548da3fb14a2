// What the studio tells the user: a note that fades, or an error that stays.
import { messageOf } from '../engine/errors';
import { byId } from './dom';

const NOTE_MS = 6000;

let fading = 0;
let passing = '';
let failure = '';
/** The engine's notes, which may be long, and so stay. */
let remarks: string[] = [];

/** An error hides the rest. */
function show(): void {
  const text = failure || [...remarks, passing].filter(Boolean).join('\n');
  byId('message-text').textContent = text;
  byId('message').classList.toggle('error', failure !== '');
  byId('message').hidden = text === '';
}

function fade(): void {
  passing = '';
  show();
}

export function note(text: string): void {
  [passing, failure] = [text, ''];
  clearTimeout(fading);
  fading = setTimeout(fade, NOTE_MS);
  show();
}

export function remark(text: string): void {
  remarks = [...new Set([...remarks, text])];
  show();
}

/** Takes back all of the engine's notes but these. */
export function keepRemarks(texts: string[]): void {
  remarks = remarks.filter((each) => texts.includes(each));
  show();
}

export function complain(error: unknown): void {
  failure = messageOf(error);
  show();
}

export function clearMessage(): void {
  [passing, failure, remarks] = ['', '', []];
  show();
}

export function isShowingError(): boolean {
  return failure !== '';
}

export function clearError(): void {
  failure = '';
  show();
}
