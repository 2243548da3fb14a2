// An engine as a visitor meets it: its canvas, its input, its buttons and a line for messages.
// Whoever shows one must also include display.css.
import type { Size } from '../engine/canvas';
import type { ViewerEvent } from '../engine/events';
import type { Frame, Notice } from '../engine/messages';
import type { Pick } from '../engine/types';
import type { Source, Viewer, ViewOptions } from '../engine/viewer';
import { Connection, remoteOf } from './connection';
import { Controls } from './controls';
import { followGamepad } from './gamepad';
import { helpFor, helpToLetGo, isHandheld, labelFor } from './help';
import { listenToKeys } from './keys';
import { listenToPointer } from './pointer';
import { showSticks } from './sticks';

const GROWING = 'Growing…';
const LOST = 'The browser has taken the graphics away. Waiting to get them back…';
const MIN_ON_SCREEN = 0.15; // of the canvas

export interface DisplayOptions {
  /** Whether it may draw fewer pixels to hold the frame rate. It does by default. */
  scales?: boolean;
  /** As for a Connection. */
  onPage?: boolean;
  /** Whether it has a button that tells of the controls. */
  helps?: boolean;
  /** Whether it is within a page that scrolls, and so must give the input back when asked. */
  letsGo?: boolean;
  onClick?: (pick: Pick) => void;
  /** Hears of a frame that failed. The display shows the reason too. */
  onError?: (error: unknown) => void;
}

function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function sizeOf(element: HTMLElement): Size {
  return { width: element.clientWidth, height: element.clientHeight, ratio: devicePixelRatio };
}

/** Fires "frame" after each frame. */
export class Display<Engine extends Viewer = Viewer> extends EventTarget {
  readonly element = document.createElement('div');
  /** Holds the canvas, which a restart replaces. So this is what to listen to for input. */
  readonly surface = this.add('div', 'weald-surface');
  /** It outlasts a restart. Where there is no WebGL 2, every call fails. */
  readonly engine = remoteOf<Engine>((method, values) => this.connection.call(method, values));
  /** The last that was drawn. */
  frame?: Frame;
  private readonly message = this.add('p', 'weald-message');
  private readonly pauseButton = this.addButton('weald-pause', () => (this.paused = !this.paused));
  private readonly lifetime = new AbortController();
  private connection: Connection<Engine>;
  /** As `engine`, for the methods that every engine has. */
  private readonly viewer = remoteOf<Viewer>((name, values) => this.connection.call(name, values));
  private onScreen = false;
  /** Paused only because the visitor prefers reduced motion: a click or a key sets it going. */
  private resting = false;

  /** Fills `parent`. For a visitor who prefers reduced motion, it starts paused. */
  constructor(
    parent: ParentNode,
    private readonly options: DisplayOptions = {},
  ) {
    super();
    this.element.className = 'weald-display';
    this.message.setAttribute('role', 'status');
    parent.append(this.element);
    this.connection = this.connect();
    this.resting = prefersStillness();
    this.showPaused(this.resting);
    this.say('progress', GROWING);
    this.listen();
    this.watchPage();
    if (options.helps) {
      this.offerHelp();
    }
    if (options.letsGo) {
      this.offerToLetGo();
    }
  }

  /** The engine itself, if it runs on the page's thread. */
  get local(): Engine | undefined {
    return this.connection.local;
  }

  get paused(): boolean {
    return this.element.classList.contains('paused');
  }

  set paused(paused: boolean) {
    this.resting = false;
    this.showPaused(paused);
    this.sendState();
  }

  /** As Viewer.open, with progress on show until the first frame is drawn. */
  async open(source: Source, options: ViewOptions = {}): Promise<void> {
    if (this.message.textContent !== GROWING) {
      this.say('progress', GROWING);
    }
    this.sendState();
    try {
      const drift = (options.drift ?? true) && !prefersStillness();
      await this.viewer.openAndDraw(source, { ...options, drift, isHandheld: isHandheld() });
    } finally {
      this.say('progress', '');
    }
    this.element.classList.add('drawn');
  }

  /** Ends the engine, whatever it is doing. Its calls fail with `reason` until a restart. */
  stop(reason?: unknown): void {
    this.connection.close(reason);
  }

  /** Starts a new engine, which has nothing open. */
  restart(): void {
    this.stop();
    this.element.classList.remove('drawn');
    this.connection = this.connect();
  }

  /** Gives the engine input. */
  send(event: ViewerEvent): void {
    const onAnswer = (pick: Pick | null) => {
      if (pick) {
        this.wake();
        this.options.onClick?.(pick);
      }
    };
    this.viewer.send(event).then(onAnswer, () => undefined); // a stopped engine has no use for it
  }

  focus(): void {
    this.surface.querySelector('canvas')?.focus({ preventScroll: true });
  }

  /** Empty text takes the message away. A hint fades by itself, and help stays. */
  say(kind: 'progress' | 'hint' | 'help' | 'error', text: string): void {
    this.element.querySelector('.weald-help')?.setAttribute('aria-expanded', `${kind === 'help'}`);
    this.message.className = `weald-message ${kind}`;
    this.message.textContent = text;
  }

  destroy(reason?: unknown): void {
    this.lifetime.abort();
    this.element.remove();
    this.stop(reason);
  }

  private connect(): Connection<Engine> {
    const makeCanvas = () => {
      const canvas = document.createElement('canvas');
      canvas.tabIndex = 0;
      this.surface.replaceChildren(canvas);
      return canvas;
    };
    const { onPage } = this.options;
    return new Connection({ makeCanvas, onPage, onNotice: (notice) => this.hear(notice) });
  }

  private hear(notice: Notice): void {
    if (notice.kind === 'frame') {
      this.frame = notice.frame;
      this.label(labelFor(notice.frame.player));
      this.dispatchEvent(new Event('frame'));
    } else if (notice.kind === 'context') {
      this.say('error', notice.isLost ? LOST : '');
    } else {
      this.say('error', notice.message);
      this.options.onError?.(new Error(notice.message));
    }
  }

  private showPaused(paused: boolean): void {
    this.element.classList.toggle('paused', paused);
    this.pauseButton.setAttribute('aria-label', paused ? 'Play' : 'Pause');
  }

  private label(text: string): void {
    const canvas = this.surface.firstElementChild;
    if (canvas?.getAttribute('aria-label') !== text) {
      canvas?.setAttribute('aria-label', text);
    }
  }

  /** Tells the engine how large to draw, and whether anyone is watching time pass. */
  private sendState(): void {
    const running = !this.paused && this.onScreen && !document.hidden;
    const pace = { running, scales: this.options.scales ?? true };
    // An engine that has failed or been stopped says so to whoever opens a source with it.
    this.viewer.play(sizeOf(this.surface), pace).catch(() => undefined);
  }

  private wake(): void {
    if (this.resting) {
      this.paused = false;
    }
  }

  private listen(): void {
    const controls = new Controls(this);
    listenToPointer(this);
    listenToKeys(this.element, controls);
    this.addEventListener('frame', followGamepad(this.surface, controls));
    this.addEventListener('frame', showSticks(this, controls));
    // The keys that move the player are those whose usual effect is prevented.
    this.element.addEventListener('keydown', (event) => event.defaultPrevented && this.wake());
    // A mouse's click on a button leaves the keys with the picture. Safari would drop the focus.
    this.element.addEventListener('pointerup', ({ target, pointerType }) => {
      if (pointerType === 'mouse' && target === this.pauseButton) {
        this.focus();
      }
    });
  }

  private offerHelp(): void {
    const toggle = () => {
      // A tap here has already taken the focus from the picture, and so let a finger go.
      const wayOut = this.options.letsGo && !isHandheld() ? ` ${helpToLetGo()}` : '';
      const isShown = this.message.classList.contains('help');
      this.say(isShown ? 'hint' : 'help', isShown ? '' : helpFor(this.frame?.player) + wayOut);
    };
    this.addButton('weald-help', toggle).setAttribute('aria-label', 'Help');
  }

  private offerToLetGo(): void {
    const letGo = () => this.element.querySelector<HTMLElement>(':focus')?.blur();
    const hint = (text: string) => {
      if (!this.message.matches('.error:not(:empty), .progress:not(:empty), .help')) {
        this.say('hint', text);
      }
    };
    const button = this.addButton('weald-let-go', letGo);
    button.setAttribute('aria-label', 'Let go');
    button.tabIndex = -1; // it shows only while the picture has the focus, and keys have Esc
    button.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.addEventListener('keydown', ({ key }) => key === 'Escape' && letGo());
    this.surface.addEventListener('focusin', () => hint(helpToLetGo()));
    this.surface.addEventListener('focusout', () => hint(''));
  }

  private watchPage(): void {
    const { signal } = this.lifetime;
    const onView = (entries: IntersectionObserverEntry[]) => {
      this.onScreen = (entries.at(-1)?.intersectionRatio ?? 0) >= MIN_ON_SCREEN;
      this.sendState();
    };
    const observers = [
      new IntersectionObserver(onView, { threshold: MIN_ON_SCREEN }),
      new ResizeObserver(() => this.sendState()),
    ];
    for (const observer of observers) {
      observer.observe(this.surface);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    document.addEventListener('visibilitychange', () => this.sendState(), { signal });
  }

  private addButton(className: string, onClick: () => void): HTMLButtonElement {
    const button = this.add('button', `weald-button ${className}`);
    button.addEventListener('click', onClick);
    return button;
  }

  private add<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string) {
    const child = this.element.appendChild(document.createElement(tag));
    child.className = className;
    return child;
  }
}
