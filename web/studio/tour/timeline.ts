// The tour's tab and its timeline: keys are added from the view, retimed, deleted and played.
import { byId, setOptions } from '../dom';
import type { Editor } from '../editor';
import { busy } from '../jobs';
import type { Conditions } from '../panel/conditions';
import { slider } from '../panel/controls';
import { freeName, namesAt, valueAt } from '../settings';
import { makeMark, makeRow, type KeyActions } from './key-list';
import { capture, inOrder, keysOf, USUAL_GAP, type Key } from './keys';
import { Preview } from './preview';

const STEP = 0.1; // s
const SWITCHES = ['loop', 'showPlayer'];

export class Timeline {
  private readonly choice = byId<HTMLSelectElement>('tour-name');
  private readonly playhead = slider('Time in the tour', (time) => this.goTo(time));
  private readonly preview: Preview;

  constructor(
    private readonly editor: Editor,
    conditions: Conditions,
  ) {
    this.preview = new Preview(editor, conditions);
    this.preview.addEventListener('time', () => this.showTime());
    byId('marks').after(this.playhead.element);
    this.choice.addEventListener('change', () => this.select(this.tour));
    const actions = {
      'play-tour': () => this.togglePlay(),
      'add-key': () => busy('Adding…', () => this.addKey()),
      'add-tour': () => busy('Adding…', () => this.addTour()),
      'delete-tour': () => editor.set(['tours', this.tour], null),
    };
    Object.entries(actions).forEach(([id, act]) =>
      byId(id).addEventListener('click', () => void act()),
    );
    for (const key of SWITCHES) {
      const box = byId<HTMLInputElement>(`tour-${key}`);
      box.addEventListener('change', () => editor.set(['tours', this.tour, key], box.checked));
    }
  }

  /** Call it after each change. */
  show(isShown: boolean): void {
    if (isShown) {
      this.refresh();
    } else {
      this.preview.stop();
    }
  }

  /** Empty where the landscape has none. */
  private get tour(): string {
    return this.choice.value;
  }

  private get keys(): Key[] {
    return keysOf(this.editor.wanted, this.tour);
  }

  private get end(): number {
    return this.keys.at(-1)?.time ?? 0;
  }

  private get loops(): boolean {
    return valueAt(this.editor.settings, ['tours', this.tour, 'loop']) === true && this.end > 0;
  }

  private get time(): number {
    const { seconds, isPlaying } = this.preview;
    const hasLooped = this.loops && (isPlaying || seconds > this.end);
    return hasLooped ? seconds % this.end : seconds;
  }

  private select(tour: string): void {
    this.preview.stop();
    this.preview.seconds = 0;
    this.choice.value = tour;
    this.refresh();
  }

  private refresh(): void {
    const { settings } = this.editor;
    setOptions(this.choice, namesAt(settings, ['tours']));
    byId('tour-settings').hidden = !this.tour;
    for (const key of SWITCHES) {
      const isOn = valueAt(settings, ['tours', this.tour, key]) === true;
      byId<HTMLInputElement>(`tour-${key}`).checked = isOn;
    }
    const { keys } = this;
    const span = this.end + USUAL_GAP; // leaves room to drag the last key later
    const edited = new Map(keys.map((key) => [key, key]));
    const actions = (key: Key) => this.actions(edited, key);
    byId('keys').replaceChildren(...keys.map((key, at) => makeRow(key, at + 1, actions(key))));
    byId('marks').replaceChildren(
      ...keys.map((key, at) => makeMark(key, at + 1, span, actions(key))),
    );
    this.playhead.setRange({ min: 0, max: span, step: STEP });
    this.playhead.element.disabled = keys.length === 0;
    byId<HTMLButtonElement>('play-tour').disabled = this.end === 0;
    this.showTime();
  }

  private showTime(): void {
    const { preview, time, end } = this;
    if (preview.isPlaying && !this.loops && time >= end) {
      return preview.pause();
    }
    this.playhead.show(time);
    byId('tour-time').textContent = `${Math.min(time, end).toFixed(1)} / ${end} s`;
    byId('play-tour').setAttribute('aria-pressed', String(preview.isPlaying));
  }

  private goTo(time: number): void {
    this.preview.goTo(this.tour, Math.min(time, this.end));
  }

  private togglePlay(): void {
    if (this.preview.isPlaying) {
      this.preview.pause();
    } else {
      this.preview.goTo(this.tour, this.time < this.end ? this.time : 0, true);
    }
  }

  /**
   * The rows are not made again until the engine has caught up, and several may be edited by then.
   * So they share `edited`, which holds what each key on show has become.
   */
  private actions(edited: Map<Key, Key>, shown: Key): KeyActions {
    const { editor, tour } = this;
    const store = () => editor.set(['tours', tour, 'keys'], inOrder([...edited.values()]));
    const latest = () => edited.get(shown) ?? shown;
    const replace = (key: Key) => {
      if (edited.has(shown)) {
        edited.set(shown, key);
        store();
      }
    };
    return {
      goTo: () => this.goTo(latest().time),
      retime: (time) => replace({ ...latest(), time } as Key),
      recapture: () => void busy('Changing…', async () => replace(await this.capture(latest()))),
      remove: () => {
        edited.delete(shown);
        store();
      },
    };
  }

  private async capture(old: Key): Promise<Key> {
    const { engine } = this.editor;
    const [camera, { conditions }] = await Promise.all([engine.camera(), engine.moment()]);
    return capture(old, camera, conditions);
  }

  /** At the playhead if that is between two keys, or else after the last. */
  private async addKey(): Promise<void> {
    if (!this.tour) {
      return this.addTour();
    }
    const { keys, end, time: now } = this;
    const isFree = now < end && keys.every((key) => Math.abs(key.time - now) >= STEP);
    const next = keys.length > 0 ? end + USUAL_GAP : 0;
    const key = await this.capture({ time: isFree ? now : next, set: {} });
    await this.editor.change({ tours: { [this.tour]: { keys: inOrder([...keys, key]) } } });
    this.preview.seconds = key.time;
    this.showTime();
  }

  /** It starts with the view as its first key. */
  private async addTour(): Promise<void> {
    const name = freeName(this.editor.settings, ['tours'], 'tour', 'tour');
    const keys = [await this.capture({ time: 0, set: {} })];
    await this.editor.change({ tours: { [name]: { keys } } });
    setOptions(this.choice, [name]);
    this.select(name);
  }
}
