// <weald-forest>. What a page may rely on is in api.ts.
import displayStyle from '../display/display.css';
import { messageOf } from '../engine/errors';
import { parseQuality } from '../engine/quality';
import type { Camera, Pixel, Point } from '../engine/types';
import type { ExportFormat, ExportOptions, Settings, WealdForest } from './api';
import { changeOf, Changes } from './changes';
import elementStyle from './element.css';
import { placePins } from './pins';
import { failUnready, Showing } from './showing';

const TAG = 'weald-forest';

/** How far off the screen, or out of a box that scrolls, it may be when it starts. */
const NEAR = { rootMargin: '100%', scrollMargin: '100%' };

function documentIsParsed(): Promise<unknown> {
  return document.readyState === 'loading'
    ? new Promise((resolve) =>
        document.addEventListener('readystatechange', resolve, { once: true }),
      )
    : Promise.resolve();
}

class ForestElement extends HTMLElement implements Omit<WealdForest, keyof HTMLElement> {
  static readonly observedAttributes = ['scene', 'src', 'poster', 'view', 'tour', 'quality'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #poster = new Image();
  readonly #slot = document.createElement('slot');
  readonly #nearness = new IntersectionObserver((entries) => this.#follow(entries), NEAR);
  /** What `set` has changed, in order. It outlasts a new view or quality, but not a new scene. */
  readonly #changes = new Changes();
  #showing?: Showing;
  #stale = false;
  #isNear = false;
  /** A script waits for the scene, so it starts wherever it is. */
  #isAwaited = false;
  #paused?: boolean;
  #ready!: Promise<void>;
  #settle?: (outcome: Promise<void>) => void;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(displayStyle + elementStyle);
    this.#root.adoptedStyleSheets = [sheet];
    this.#poster.alt = '';
    this.#root.append(this.#poster, this.#slot);
    const watch = { childList: true, subtree: true, attributeFilter: ['data-at'] };
    new MutationObserver(() => this.#showing?.watchPins()).observe(this, watch);
    this.addEventListener('focusin', () => this.#placePins());
    this.addEventListener('focusout', () => this.#placePins());
    this.#awaitScene();
    this.#takeEarlyPaused();
  }

  connectedCallback(): void {
    this.#nearness.observe(this);
    this.#refreshSoon();
  }

  disconnectedCallback(): void {
    this.#nearness.disconnect();
    this.#isNear = false;
    this.#refreshSoon();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'poster') {
      return value ? this.#poster.setAttribute('src', value) : this.#poster.removeAttribute('src');
    }
    if (old !== value) {
      if (name === 'scene' || name === 'src') {
        this.#changes.clear();
      }
      this.#stale = true;
      this.#awaitScene();
      this.#refreshSoon();
    }
  }

  get ready(): Promise<void> {
    this.#isAwaited = true;
    this.#refreshSoon();
    return this.#ready;
  }

  get paused(): boolean {
    return this.#showing?.display.paused ?? this.#paused ?? false;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    if (this.#showing) {
      this.#showing.display.paused = paused;
    }
  }

  async set(settings: Settings): Promise<void> {
    await this.ready;
    const changes = Object.entries(settings).map(([path, value]) => changeOf(path, value));
    await this.#shown().set(changes);
    changes.forEach((change) => this.#changes.add(change));
  }

  async export(format: ExportFormat, options: ExportOptions = {}): Promise<Blob> {
    await this.ready;
    return this.#shown().export(format, options);
  }

  getCamera(): Camera {
    return this.#shown().camera();
  }

  setCamera(camera: Partial<Camera>): void {
    this.#shown().setCamera(camera);
  }

  groundHeight(x: number, z: number): number {
    return this.#shown().groundHeight(x, z);
  }

  project(point: Point) {
    return this.#shown().project(point);
  }

  pick(pixel: Pixel): Point | null {
    return this.#shown().pick(pixel);
  }

  pin(element: HTMLElement, at: readonly number[]): void {
    element.dataset.at = at.join(', ');
    if (element.parentNode !== this) {
      this.append(element);
    }
  }

  #shown(): Showing {
    return this.#showing ?? failUnready();
  }

  /** What a script set before the element was defined would hide the property for good. */
  #takeEarlyPaused(): void {
    const early = Object.getOwnPropertyDescriptor(this, 'paused');
    if (early) {
      Reflect.deleteProperty(this, 'paused');
      this.paused = Boolean(early.value);
    }
  }

  #follow(entries: IntersectionObserverEntry[]): void {
    this.#isNear = entries.at(-1)?.isIntersecting ?? false;
    this.#refreshSoon();
  }

  /** Whoever waits for a scene that is then replaced gets the one that replaces it. */
  #awaitScene(): void {
    if (!this.#settle) {
      this.#ready = new Promise((resolve) => (this.#settle = resolve));
      this.#ready.catch(() => undefined); // the error event tells those who do not wait
    }
  }

  /** Waits a moment, so that a move within the page, or several attributes, cost no more growing. */
  #refreshSoon(): void {
    queueMicrotask(() => {
      if (this.#showing && (this.#stale || !this.isConnected)) {
        this.#stop(this.#showing);
      }
      this.#stale = false;
      if (this.isConnected && !this.#showing && (this.#isNear || this.#isAwaited)) {
        this.#start();
      }
    });
  }

  #stop(showing: Showing): void {
    this.#paused = showing.display.paused;
    this.#showing = undefined;
    showing.end(new Error(`<${TAG}> was removed, or given another scene`));
    this.#placePins();
    this.#awaitScene();
  }

  #start(): void {
    const showing = (this.#showing = new Showing(this, this.#root, {
      helps: true,
      letsGo: true,
      onClick: (detail) => this.dispatchEvent(new CustomEvent('worldclick', { detail })),
      onError: (error) => this.#report(error),
    }));
    showing.display.addEventListener('frame', () => this.#placePins());
    if (this.#paused !== undefined) {
      showing.display.paused = this.#paused;
    }
    const outcome = this.#grow(showing);
    const finish = (announce: () => void) => {
      if (this.#showing === showing) {
        this.#settle?.(outcome);
        this.#settle = undefined;
        announce();
      }
    };
    outcome.then(
      () => finish(() => this.dispatchEvent(new Event('ready'))),
      (error) => finish(() => this.#report(error)),
    );
  }

  async #grow(showing: Showing): Promise<void> {
    await documentIsParsed(); // the scene may be among its children
    await showing.grow(this.#changes.assignments, {
      quality: parseQuality(this.getAttribute('quality')),
      view: this.getAttribute('view'),
      tour: this.getAttribute('tour'),
    });
    this.#placePins();
  }

  #placePins(): void {
    const frame = this.#showing?.frame;
    this.#slot.classList.toggle('pinned', frame !== undefined);
    placePins(this, frame);
  }

  #report(error: unknown): void {
    const message = messageOf(error);
    this.#showing?.display.say('error', message);
    this.dispatchEvent(new ErrorEvent('error', { message, error }));
  }
}

if (!customElements.get(TAG)) {
  customElements.define(TAG, ForestElement);
}
