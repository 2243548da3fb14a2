// The files that the element can give (src/platform/browser_embed.c).
import type { Viewer } from '../engine/viewer';
import type { ExportFormat, ExportOptions } from './api';

export async function exportFile(
  viewer: Viewer,
  format: ExportFormat,
  { region, only }: ExportOptions,
): Promise<Blob> {
  const part = [only ?? null, region !== undefined, ...(region ?? [0, 0, 0, 0])];
  const write = (type: string) =>
    new Blob([viewer.binding.bytes('embed_export', format === 'csv', ...part)], { type });
  switch (format) {
    case 'png':
      return viewer.picture();
    case 'json':
      return new Blob([viewer.show()], { type: 'application/json' });
    case 'glb':
      return write('model/gltf-binary');
    case 'csv':
      return write('text/csv');
    default:
      throw new Error(`the format is "${String(format)}"; expected png, json, glb or csv`);
  }
}
