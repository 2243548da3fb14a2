// Fetches a scene, and the files that it names, from the scene's own site.
import type { Remote } from '../display/connection';
import { MissingFileError } from '../engine/errors';
import { asPath, fileNameOf } from '../engine/paths';
import type { Source, Viewer } from '../engine/viewer';

export const UNNAMED = 'scene.json';
const FROM_DISK =
  'a page on disk may read no other file; serve it, or put what "weald show" prints inside the element';

/** A source, and the address that its paths start from. */
export interface Located {
  source: Source;
  base: URL;
}

async function download(url: URL, name: string, signal: AbortSignal): Promise<Response> {
  if (url.protocol === 'file:') {
    throw new Error(`cannot read ${name}: ${FROM_DISK}`);
  }
  const response = await fetch(url, { signal }).catch(() => null);
  if (!response?.ok) {
    const reason = response ? `the server answered ${response.status}` : 'the request failed';
    throw new Error(`cannot read ${name}: ${reason}`);
  }
  return response;
}

/** What the engine's messages call a file. */
function nameOf({ host, pathname }: URL): string {
  return asPath((host && fileNameOf(pathname)) || UNNAMED);
}

/** What an element names: by `src`, by JSON inside it, or by `scene`. */
export async function locateSource(element: HTMLElement, signal: AbortSignal): Promise<Located> {
  const src = element.getAttribute('src');
  const base = new URL(src || element.baseURI, element.baseURI);
  if (src) {
    const name = nameOf(base);
    const response = await download(base, src, signal);
    const text = await response.text();
    return { source: { name, text }, base: response.redirected ? new URL(response.url) : base };
  }
  const text = element.querySelector(':scope > script[type="application/json"]')?.textContent;
  const source = text
    ? { name: UNNAMED, text }
    : { name: element.getAttribute('scene') ?? 'meadow' };
  return { source, base };
}

function addressOf(path: string, base: URL): URL {
  // Once its parts are escaped, only a path that starts with "//" can name another site.
  if (path.startsWith('//') || !base.pathname.startsWith('/')) {
    throw new Error(`cannot read ${path}: a scene may name only files on its own site`);
  }
  return new URL(path.split('/').map(encodeURIComponent).join('/'), base);
}

/** Tries `attempt` again for as long as it lacks a file that can be fetched. */
export async function withFiles<Result>(
  engine: Remote<Viewer>,
  base: URL,
  signal: AbortSignal,
  attempt: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    try {
      signal.throwIfAborted();
      return await attempt();
    } catch (error) {
      // A bare word is a mistyped built-in, and the engine's message names the nearest.
      if (!(error instanceof MissingFileError && /\.[^/]+$/.test(error.path))) {
        throw error;
      }
      const response = await download(addressOf(error.path, base), error.path, signal);
      await engine.addFile(error.path, new Uint8Array(await response.arrayBuffer()));
    }
  }
}
