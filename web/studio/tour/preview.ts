// Shows a tour in the view, still or playing, until anything in the work changes.
import type { Editor } from '../editor';
import { busy, ignore } from '../jobs';
import type { Conditions } from '../panel/conditions';

/** Fires "time" when its time moves on, and when it starts or stops. */
export class Preview extends EventTarget {
  /** Since the tour's start. A loop's goes on past its end. */
  seconds = 0;
  /** The tour that the engine has been given. */
  private shown: string | null = null;
  private wasPaused = false;
  /** Where a job that has not yet begun is to go. */
  private goal: { tour: string; seconds: number; plays: boolean } | null = null;

  constructor(
    private readonly editor: Editor,
    private readonly conditions: Conditions,
  ) {
    super();
    editor.addEventListener('changing', () => this.stop());
    editor.addEventListener('change', () => this.stop()); // as after a tool's edit, or a new engine
    editor.display.addEventListener('frame', () => {
      if (this.shown) {
        this.follow().catch(ignore);
      }
    });
  }

  get isShown(): boolean {
    return this.shown !== null;
  }

  get isPlaying(): boolean {
    return this.isShown && !this.editor.display.paused;
  }

  /** While a drag goes on, only its latest time is shown. */
  goTo(tour: string, seconds: number, plays = false): void {
    const isQueued = this.goal !== null;
    const goal = (this.goal = Object.assign(this.goal ?? {}, { tour, seconds, plays }));
    if (!isQueued) {
      // A job that is cancelled never begins.
      const forget = () => (this.goal = this.goal === goal ? null : this.goal);
      void busy('Seeking…', () => this.seek()).then(forget);
    }
  }

  pause(): void {
    this.editor.display.paused = true;
    this.dispatchEvent(new Event('time'));
  }

  /** The camera stays where it is, and the world takes the work's own settings again. */
  stop(): void {
    if (this.shown) {
      this.shown = null;
      this.editor.engine.playTour(null).catch(ignore);
      this.editor.display.paused = this.wasPaused;
      this.conditions.follow(null);
      this.dispatchEvent(new Event('time'));
    }
  }

  private async seek(): Promise<void> {
    const { goal, editor } = this;
    this.goal = null;
    if (!goal) {
      return;
    }
    if (goal.tour !== this.shown) {
      this.stop();
      await editor.engine.playTour(goal.tour);
      this.wasPaused = editor.display.paused;
      this.shown = goal.tour;
    }
    editor.display.paused = true;
    await editor.engine.seek(goal.seconds);
    await editor.engine.drawn();
    await this.follow();
    editor.display.paused = !goal.plays;
  }

  private async follow(): Promise<void> {
    const { seconds, conditions } = await this.editor.engine.moment();
    if (this.shown && !this.goal) {
      this.seconds = seconds;
      this.conditions.follow(conditions);
      this.dispatchEvent(new Event('time'));
    }
  }
}
