// A viewer as a visitor meets it: its canvas, its loop, a pause button and a line for messages.
// Whoever shows one must also include display.css.
import { Loop, nextFrame } from './loop';
import type { Pick } from './types';
import { Viewer, type Source, type ViewOptions } from './viewer';

const GROWING = 'Growing…';
const LOST = 'The browser has taken the graphics away. Waiting to get them back…';

export interface DisplayOptions {
  /** Whether it may draw fewer pixels to hold the frame rate. It does by default. */
  scales?: boolean;
  afterFrame?: () => void;
  onClick?: (pick: Pick) => void;
  /** Hears of a frame that failed. The display shows the reason too. */
  onError?: (error: unknown) => void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export class Display {
  readonly element = document.createElement('div');
  readonly canvas = this.add('canvas', '');
  /** Rejects, with the reason on show, where there is no WebGL 2. */
  readonly viewer: Promise<Viewer>;
  private readonly message = this.add('p', 'weald-message');
  private readonly button = this.add('button', 'weald-pause');
  private readonly living = new AbortController();
  private loop?: Loop;
  /** Paused only because the visitor prefers reduced motion: a click or a key sets it going. */
  private resting = false;

  /** Fills `parent`. For a visitor who prefers reduced motion, it starts paused. */
  constructor(
    parent: ParentNode,
    private readonly options: DisplayOptions = {},
  ) {
    this.element.className = 'weald-display';
    this.canvas.setAttribute('aria-label', 'A landscape to walk through');
    this.message.setAttribute('role', 'status');
    this.paused = prefersStillness();
    this.resting = this.paused;
    this.listen();
    parent.append(this.element);
    this.viewer = this.start();
    this.viewer.catch((error) => this.say('error', messageOf(error)));
  }

  get paused(): boolean {
    return this.element.classList.contains('paused');
  }

  set paused(paused: boolean) {
    this.resting = false;
    this.element.classList.toggle('paused', paused);
    this.button.setAttribute('aria-label', paused ? 'Play' : 'Pause');
    if (this.loop) {
      this.loop.paused = paused;
    }
  }

  /** As Viewer.open, with progress on show until the first frame is drawn. */
  async open(source: Source, options: ViewOptions = {}): Promise<Viewer> {
    const viewer = await this.viewer;
    if (this.message.textContent !== GROWING) {
      this.say('progress', GROWING);
    }
    try {
      await this.grow(viewer, source, {
        ...options,
        drift: (options.drift ?? true) && !prefersStillness(),
      });
    } finally {
      this.say('progress', '');
    }
    this.element.classList.add('drawn');
    return viewer;
  }

  /** Empty text takes the message away. A hint fades by itself. */
  say(kind: 'progress' | 'hint' | 'error', text: string): void {
    this.message.className = `weald-message ${kind}`;
    this.message.textContent = text;
  }

  /** Asks for a frame, even while it is paused. */
  redraw(): void {
    this.loop?.redraw();
  }

  destroy(): void {
    this.living.abort();
    this.element.remove();
    this.viewer.then(
      (viewer) => viewer.destroy(),
      () => undefined,
    );
  }

  private async grow(viewer: Viewer, source: Source, options: ViewOptions): Promise<void> {
    // Growing blocks the page, so let the message be painted first.
    await nextFrame();
    do {
      await nextFrame();
      this.living.signal.throwIfAborted();
    } while (viewer.isLost);
    try {
      viewer.open(source, options);
      viewer.frame(0);
    } catch (error) {
      if (!viewer.isLost) {
        throw error;
      }
      await this.grow(viewer, source, options);
    }
  }

  private async start(): Promise<Viewer> {
    this.say('progress', GROWING);
    const viewer = await Viewer.create(this.canvas);
    const { scales = true, afterFrame = () => undefined, onClick } = this.options;
    const onError = (error: unknown) => {
      this.say('error', messageOf(error));
      this.options.onError?.(error);
    };
    if (!this.living.signal.aborted) {
      this.loop = new Loop(viewer, { scales, afterFrame, onError }, this.living.signal);
      this.loop.paused = this.paused;
      viewer.onChange = () => this.redraw();
      viewer.onClick = (pick) => {
        this.wake();
        onClick?.(pick);
      };
    }
    return viewer;
  }

  private wake(): void {
    if (this.resting) {
      this.paused = false;
    }
  }

  private listen(): void {
    const { canvas } = this;
    this.button.addEventListener('click', () => (this.paused = !this.paused));
    // The keys that move the player are those whose usual effect is prevented.
    this.element.addEventListener('keydown', (event) => event.defaultPrevented && this.wake());
    canvas.addEventListener('webglcontextlost', () => this.say('error', LOST));
    canvas.addEventListener('webglcontextrestored', () => this.say('error', ''));
  }

  private add<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string) {
    const child = this.element.appendChild(document.createElement(tag));
    child.className = className;
    return child;
  }
}
