// A work that travels without a server: in a link, as deflated JSON after the #, or in a copy of
// the studio's page. The engine reads only files that the user has handed over, so nothing in
// either can make the page fetch anything.
import { make } from '../dom';
import type { Work } from '../history';
import { isSettings, valueAt, type Json } from '../settings';

const MARK = '#work=';
const CARRIED = 'carried-work'; // the id of the element that holds it in a copy
const LONGEST_LINK = 500_000; // characters; browsers take a few times as many
const MOST_BYTES = 16_000_000; // once inflated

/** The page as it was loaded. Modules run before the studio has changed any of it. */
const loadedPage = document.documentElement.cloneNode(true) as HTMLElement;

function limitTo(bytes: number): TransformStream<Uint8Array, Uint8Array> {
  let left = bytes;
  return new TransformStream({
    transform(chunk, controller) {
      left -= chunk.length;
      if (left < 0) {
        throw new RangeError('too large');
      }
      controller.enqueue(chunk);
    },
  });
}

function jsonOf({ name, text, stage }: Work): string {
  return JSON.stringify({ name, text, stage });
}

/** Null if the work is too large for one. */
export async function linkTo(work: Work): Promise<string | null> {
  const json = new Blob([jsonOf(work)]);
  if (json.size > MOST_BYTES) {
    return null;
  }
  const deflated = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if ((bytes.length * 4) / 3 > LONGEST_LINK) {
    return null;
  }
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const safe = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return location.origin + location.pathname + MARK + safe;
}

/** The studio as one file that opens with this work, and holds no other. */
export function pageWith(work: Work): Blob {
  const page = loadedPage.cloneNode(true) as HTMLElement;
  page.querySelectorAll(`#source, #${CARRIED}`).forEach((other) => other.remove());
  const carrier = make('script', '', jsonOf(work).replaceAll('<', '\\u003c'));
  Object.assign(carrier, { id: CARRIED, type: 'application/json' });
  page.querySelector('body')?.append(carrier);
  return new Blob(['<!doctype html>\n', page.outerHTML], { type: 'text/html' });
}

async function decode(safe: string): Promise<Json> {
  const binary = atob(safe.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const inflated = bytes.stream().pipeThrough<Uint8Array>(new DecompressionStream('deflate'));
  return (await new Response(inflated.pipeThrough(limitTo(MOST_BYTES))).json()) as Json;
}

async function workIn(reading: Promise<Json>, holder: string): Promise<Work> {
  const json = await reading.catch(() => null);
  const [name, text, stage] = ['name', 'text', 'stage'].map((key) => valueAt(json, [key]));
  if (typeof name !== 'string' || typeof text !== 'string' || !isSettings(stage)) {
    throw new Error(`The ${holder} is damaged, or was cut short.`);
  }
  return { name, text, stage };
}

/** The work that the page or its address brings, if any. A reload keeps later changes instead. */
export async function takeLinkedWork(): Promise<Work | null> {
  const { hash, pathname, search } = location;
  const carrier = document.getElementById(CARRIED);
  carrier?.remove();
  if (hash.startsWith(MARK)) {
    history.replaceState(history.state, '', pathname + search);
    return workIn(decode(hash.slice(MARK.length)), 'link');
  }
  // A tab has a state from its first change on, which outlasts a reload.
  const isNew = carrier && history.state === null;
  return isNew ? workIn(new Response(carrier.textContent).json() as Promise<Json>, 'file') : null;
}
