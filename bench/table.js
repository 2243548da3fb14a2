// Judges and prints rows. A row is { measure, value, target, detail }, with the `renderer` that
// drew it, if any, and a `fault` if its figure does not count. One that could not be measured is
// { leftOut }, which says why.

/** A target for a figure that should be high. */
export function atLeast(bar, goal, unit) {
  return { bar, goal, unit, meets: (value, limit) => value >= limit };
}

/** A target for a figure that should be low. The goal may be null. */
export function atMost(bar, goal, unit) {
  return { bar, goal, unit, meets: (value, limit) => value <= limit };
}

// Figures are judged as they are printed.
const rounded = (value) => Number(value.toFixed(value < 10 ? 2 : 1));

export function isShort({ value, target, fault, leftOut }) {
  return !leftOut && (Boolean(fault) || !target.meets(rounded(value), target.bar));
}

function verdict(row) {
  if (isShort(row)) {
    return row.fault ? `SHORT: ${row.fault}` : 'SHORT';
  }
  const { goal, meets } = row.target;
  return goal !== null && meets(rounded(row.value), goal) ? 'goal met' : 'bar met';
}

function cellsOf(row, renderers) {
  const { bar, goal, unit } = row.target;
  const withUnit = (number) => (number === null ? '' : `${number}${unit}`);
  const note = row.renderer ? ` (${renderers.indexOf(row.renderer) + 1})` : '';
  const figures = [rounded(row.value), bar, goal].map(withUnit);
  return [row.measure, ...figures, verdict(row), row.detail + note];
}

/** Markdown that also lines up as plain text. */
export function formatTable(rows) {
  const measured = rows.filter((row) => !row.leftOut);
  const renderers = [...new Set(measured.map((row) => row.renderer).filter(Boolean))];
  const head = ['Measure', 'Figure', 'Bar', 'Goal', 'Verdict', 'From'];
  const body = measured.map((row) => cellsOf(row, renderers));
  const widths = head.map((_, i) => Math.max(...[head, ...body].map((cells) => cells[i].length)));
  const line = (cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`;
  const table = [head, widths.map((width) => '-'.repeat(width)), ...body].map(line);
  return [
    ...(body.length > 0 ? [...table, ''] : []),
    ...renderers.map((name, i) => `(${i + 1}) ${name}`),
    ...rows.filter((row) => row.leftOut).map((row) => row.leftOut),
  ].join('\n');
}
