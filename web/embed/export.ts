// The files that the element can give.
import { withOwnEngine, type Remote } from '../display/connection';
import type { ExportFormat, ExportOptions } from './api';
import type { Engine } from './engine';
import { UNNAMED } from './files';

/** A GLB or a CSV has a worker of its own, so the picture goes on meanwhile. */
export async function exportFile(
  engine: Remote<Engine>,
  format: ExportFormat,
  { region, only }: ExportOptions,
  signal: AbortSignal,
): Promise<Blob> {
  switch (format) {
    case 'png':
      return engine.picture();
    case 'json':
      return new Blob([await engine.show()], { type: 'application/json' });
    case 'glb':
    case 'csv': {
      const source = { name: UNNAMED, text: await engine.show() };
      return withOwnEngine<Engine, Blob>(signal, (own) =>
        own.export(source, format, { region, only }),
      );
    }
    default:
      throw new Error(`the format is "${String(format)}"; expected png, json, glb or csv`);
  }
}
