// A work as a link: deflated JSON after the #, which no server ever sees. The engine reads only
// files that the user has handed over, so nothing in a link can make the page fetch anything.
import type { Work } from '../history';
import { isSettings, valueAt, type Json } from '../settings';

const MARK = '#work=';
const LONGEST_LINK = 500_000; // characters; browsers take a few times as many
const MOST_BYTES = 16_000_000; // once inflated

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

export async function linkTo({ name, text, stage }: Work): Promise<string> {
  const json = new Blob([JSON.stringify({ name, text, stage })]);
  const deflated = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if (json.size > MOST_BYTES || (bytes.length * 4) / 3 > LONGEST_LINK) {
    throw new Error('Its images and models are too large for a link. Save it, and send the file.');
  }
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const safe = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(MARK + safe, location.href).href;
}

async function decode(safe: string): Promise<Json> {
  const binary = atob(safe.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const inflated = bytes.stream().pipeThrough<Uint8Array>(new DecompressionStream('deflate'));
  return (await new Response(inflated.pipeThrough(limitTo(MOST_BYTES))).json()) as Json;
}

/** The work in the page's address, if any. It is taken out, so that a reload keeps later changes. */
export async function takeLinkedWork(): Promise<Work | null> {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(MARK)) {
    return null;
  }
  history.replaceState(history.state, '', pathname + search);
  const json = await decode(hash.slice(MARK.length)).catch(() => null);
  const [name, text, stage] = ['name', 'text', 'stage'].map((key) => valueAt(json, [key]));
  if (typeof name !== 'string' || typeof text !== 'string' || !isSettings(stage)) {
    throw new Error('The link is damaged, or was cut short.');
  }
  return { name, text, stage };
}
