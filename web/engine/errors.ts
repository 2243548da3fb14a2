// Errors, which both the engine and the page's thread know.

/** The engine's own message, for a source that names a file which it has not been given. */
export class MissingFileError extends Error {
  constructor(
    message: string,
    readonly path: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
