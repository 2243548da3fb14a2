// Lets Node import a TypeScript file of web/ that itself imports only types.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

/** `path` starts from the top of the checkout. */
export function importTs(path) {
  const source = readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
  const { code } = transformSync(source, { loader: 'ts' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
