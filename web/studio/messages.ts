// What the studio tells the user: a note that fades, an error that stays, and that it is busy.
import { messageOf } from '../engine/display';
import { byId, painted } from './dom';

const NOTE_MS = 6000;

let fading = 0;
let remarks: string[] = [];

function show(text: string, isError: boolean): void {
  const box = byId('message');
  clearTimeout(fading);
  remarks = [];
  byId('message-text').textContent = text;
  box.classList.toggle('error', isError);
  box.hidden = false;
  if (!isError) {
    fading = setTimeout(clearMessage, NOTE_MS);
  }
}

export function note(text: string): void {
  show(text, false);
}

/** A note of the engine's. It may be long, so it stays, and it joins any others. */
export function remark(text: string): void {
  if (!isShowingError()) {
    const all = [...new Set([...remarks, text])];
    show(all.join('\n'), false);
    clearTimeout(fading);
    remarks = all;
  }
}

/** Takes back the engine's notes that no longer hold. */
export function retract(texts: string[]): void {
  const left = remarks.filter((each) => !texts.includes(each));
  if (left.length < remarks.length) {
    clearMessage();
    left.forEach(remark);
  }
}

export function complain(error: unknown): void {
  show(messageOf(error), true);
}

export function clearMessage(): void {
  byId('message').hidden = true;
  remarks = [];
}

export function isShowingError(): boolean {
  return byId('message').matches('.error:not([hidden])');
}

export function clearError(): void {
  if (isShowingError()) {
    clearMessage();
  }
}

/** Runs a job that may block the page, and shows its failure. */
export async function busy(what: string, job: () => void | Promise<void>): Promise<void> {
  const sign = byId('busy');
  sign.textContent = what;
  sign.hidden = false;
  clearError();
  await painted();
  try {
    await job();
  } catch (error) {
    complain(error);
  } finally {
    sign.hidden = true;
  }
}
