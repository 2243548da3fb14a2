// The exported page, with the same bytes as the command line writes.

/** The text of page.html, from scripts/build-web.js. */
declare const WALKABLE_PAGE: string;

/** As src/cli/page.c writes it. */
export function walkablePage(source: string): Blob {
  const tag = '<script type="application/json" id="source" data-quality="medium">';
  const { title } = JSON.parse(source) as { title?: string | null };
  const escaped = title?.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const page = escaped
    ? WALKABLE_PAGE.replace(/(<title>)[^<]*/, (_, open: string) => open + escaped)
    : WALKABLE_PAGE;
  const json = source.replaceAll('<', '\\u003c').replace(/\n */g, '');
  return new Blob([page, tag, json, '</script>\n']);
}
