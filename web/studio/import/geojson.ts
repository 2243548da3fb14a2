// Turns the points of a GeoJSON file into a CSV table, which the engine reads itself.
interface Feature {
  geometry?: { type?: string; coordinates?: unknown[] } | null;
  properties?: Record<string, unknown> | null;
}

/** Lines and areas are boundaries, and not trees. */
function pointsOf({ geometry }: Feature): unknown[][] {
  if (geometry?.type === 'MultiPoint') {
    return (geometry.coordinates ?? []) as unknown[][];
  }
  return !geometry || geometry.type === 'Point' ? [geometry?.coordinates ?? []] : [];
}

/** Anything but a string or a number is an empty cell. */
function quote(cell: unknown): string {
  const text = typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '';
  return `"${text.replaceAll('"', '""')}"`;
}

export function geoJsonToCsv(bytes: Uint8Array): Uint8Array {
  const { features = [] } = JSON.parse(new TextDecoder().decode(bytes)) as { features?: Feature[] };
  const names = [...new Set(features.flatMap(({ properties }) => Object.keys(properties ?? {})))];
  const rows = features.flatMap((feature) =>
    pointsOf(feature).map(([x, y]) => [x, y, ...names.map((name) => feature.properties?.[name])]),
  );
  const lines = [['geometry x', 'geometry y', ...names], ...rows].map((row) =>
    row.map(quote).join(),
  );
  return new TextEncoder().encode(lines.join('\n'));
}
