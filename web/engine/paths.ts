// The names by which the engine knows files.

/** The engine takes a bare word for the name of a built-in, so a file of that name needs "./". */
export function asPath(fileName: string): string {
  return fileName.includes('.') ? fileName : `./${fileName}`;
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
