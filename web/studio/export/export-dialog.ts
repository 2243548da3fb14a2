// The Export dialog: first the format, then the options that it has, and last the button.
import { byId, setOptions } from '../dom';
import type { Editor } from '../editor';
import type { StillOptions } from '../engine';
import { valueAt, type Settings } from '../settings';
import { TARGETS, type ExportOptions } from './export-options';

const CUTOUT_SAMPLES = 16; // as `weald render --transparent` takes

/** The scene's settings that the page's fields stand for. */
const PAGE_TEXTS = ['title', 'description'];

export type Format = ExportOptions['format'] | 'png' | 'html';

const input = (id: string) => byId<HTMLInputElement>(id);
const numberIn = (id: string) => input(id).valueAsNumber || 0;

export class ExportDialog {
  private readonly dialog = byId<HTMLDialogElement>('exporting');
  private readonly form = byId<HTMLFormElement>('export-form');
  private readonly poster = byId<HTMLSelectElement>('page-poster');

  constructor(
    private readonly editor: Editor,
    onExport: (format: Format) => void,
  ) {
    setOptions(byId('target'), TARGETS);
    byId('export').addEventListener('click', () => this.open());
    this.form.addEventListener('input', () => this.refresh());
    this.form.addEventListener('submit', () => onExport(this.format));
  }

  modelOptions(format: ExportOptions['format']): ExportOptions {
    const isScene = this.editor.kind === 'scene';
    const hasMeshes = format !== 'csv';
    return {
      format,
      target: byId<HTMLSelectElement>('target').value,
      lods: hasMeshes && input('lods').checked,
      compress: hasMeshes && input('compress').checked,
      triangles: hasMeshes ? numberIn('budget') : 0,
      across: isScene ? numberIn('across') : 0,
      tolerance: isScene && format === 'glb' ? numberIn('tolerance') : 0,
    };
  }

  /** A side that is left empty keeps the shape of the view. */
  stillOptions(): StillOptions {
    const { clientWidth, clientHeight } = this.editor.display.surface;
    const [width, height] = [numberIn('picture-width'), numberIn('picture-height')];
    const scale = width / clientWidth || height / clientHeight || devicePixelRatio;
    const scaled = (side: number) => Math.max(Math.round(side * scale), 1);
    const transparent = input('transparent').checked && !input('transparent').disabled;
    return {
      width: width || scaled(clientWidth),
      height: height || scaled(clientHeight),
      samples: numberIn('samples') || (transparent ? CUTOUT_SAMPLES : 1),
      transparent,
    };
  }

  /** What the user has changed of a page, as settings. It may draw the poster. */
  async pageSettings(): Promise<Settings> {
    const texts = PAGE_TEXTS.map((key): [string, string] => [key, input(`page-${key}`).value]);
    const changed = Object.fromEntries(
      texts.filter(([key, text]) => text !== this.storedText(key)),
    );
    if (this.poster.value === 'view') {
      return { ...changed, poster: await this.editor.engine.addPoster() };
    }
    const isDropped = this.poster.value === 'none' && this.storedText('poster');
    return isDropped ? { ...changed, poster: null } : changed;
  }

  private get format(): Format {
    return new FormData(this.form).get('format') as Format;
  }

  private storedText(key: string): string {
    const { kind, settings } = this.editor;
    return kind === 'scene' ? ((settings[key] ?? '') as string) : '';
  }

  private open(): void {
    const { kind, settings } = this.editor;
    const hasPlayer = kind === 'scene' && valueAt(settings, ['player', 'kind']) !== 'none';
    byId('page-use').textContent = hasPlayer ? 'walk or fly through' : 'look around in';
    PAGE_TEXTS.forEach((key) => (input(`page-${key}`).value = this.storedText(key)));
    const kept = byId<HTMLOptionElement>('kept-poster');
    kept.hidden = kept.disabled = !this.storedText('poster');
    this.poster.value = kept.hidden ? 'none' : 'kept';
    input('transparent').disabled = kind !== 'tree' && kind !== 'prop';
    this.dialog.showModal();
    const radios = this.form.querySelectorAll<HTMLInputElement>('[name=format]');
    const offered = Array.from(radios).filter((radio) => radio.offsetParent);
    const chosen = offered.find((radio) => radio.checked) ?? offered[0];
    chosen?.click();
    chosen?.focus();
    this.refresh();
  }

  /** Fields that are hidden are disabled too, so that what they hold cannot stop the form. */
  private refresh(): void {
    for (const fields of Array.from(this.form.querySelectorAll('fieldset'))) {
      fields.hidden = !fields.dataset.formats?.split(' ').includes(this.format);
      fields.disabled = !fields.offsetParent; // the style sheet hides those of another kind of work
    }
    const { width, height, samples } = this.stillOptions();
    input('picture-width').placeholder = String(width);
    input('picture-height').placeholder = String(height);
    input('samples').placeholder = String(samples);
  }
}
