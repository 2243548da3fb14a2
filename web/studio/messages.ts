// What the studio tells the user: a note that fades, an error that stays, and that it is busy.
import { messageOf } from '../engine/display';
import { byId, painted } from './dom';

const NOTE_MS = 6000;

let fading = 0;

function show(text: string, isError: boolean): void {
  const box = byId('message');
  clearTimeout(fading);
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

export function complain(error: unknown): void {
  show(messageOf(error), true);
}

export function clearMessage(): void {
  byId('message').hidden = true;
}

export function clearError(): void {
  if (byId('message').classList.contains('error')) {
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
