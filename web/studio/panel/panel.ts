// The settings, as folders made from the schema. A folder is filled when it first opens.
import { button, make } from '../dom';
import { entryNoun } from '../entries';
import { namesAt, paramAt, titleOf, type Param, type Path, type Schema } from '../settings';
import { idleReasonWithin, isForOtherGrowth } from './needs';
import { isFolder, outlineOfAll, type Outline, type Section } from './outline';
import { addRow, type Refresh, type Subject } from './rows';

export interface PanelSubject extends Subject {
  /** Adds an entry to a map, after asking what it is to be made of. */
  addEntry(map: Path, param: Param): void;
}

type Fill = (contents: HTMLElement) => void;

export class Panel {
  private outline: (schema: Schema) => Outline = outlineOfAll;
  private refreshes: Refresh[] = [() => false];
  /** Whether each folder that the user has clicked is open, by its id. */
  private readonly opened = new Map<string, boolean>();
  /** The folder to scroll to once it exists. */
  private revealed = '';

  constructor(
    private readonly container: HTMLElement,
    private readonly subject: PanelSubject,
  ) {}

  /** Shows the settings as they now are. */
  refresh(): void {
    if (!this.refreshes.every((refresh) => refresh())) {
      this.rebuild();
    }
  }

  arrange(outline: (schema: Schema) => Outline): void {
    if (outline !== this.outline) {
      this.outline = outline;
      this.rebuild();
      this.container.scrollTop = 0;
    }
  }

  /** Has a map's entry open and in sight from the next rebuild. */
  reveal(path: Path): void {
    path.forEach((_, depth) => this.opened.set(path.slice(0, depth + 1).join('.'), true));
    this.revealed = path.join('.');
  }

  private find(attribute: string, value: string): HTMLElement | null {
    return this.container.querySelector(`[data-${attribute}="${CSS.escape(value)}"]`);
  }

  private rebuild(): void {
    const { container, subject } = this;
    const { scrollTop } = container;
    const focused = document.activeElement?.closest<HTMLElement>('[data-setting]')?.dataset.setting;
    container.replaceChildren();
    this.refreshes = [];
    this.watch(() => subject.schema());
    this.watch(() => subject.get(['growth']));
    this.outline(subject.schema()).forEach((item, index) => {
      if ('id' in item) {
        this.addSection(item, index === 0);
      } else {
        this.addSetting(container, item);
      }
    });
    container.scrollTop = scrollTop;
    const row = focused ? this.find('setting', focused) : null;
    row?.querySelector<HTMLElement>('.controls > *')?.focus({ preventScroll: true });
    const entry = this.find('folder', this.revealed);
    if (entry) {
      container.scrollTop +=
        entry.getBoundingClientRect().top - container.getBoundingClientRect().top;
      this.revealed = '';
    }
  }

  /** Has the panel rebuilt once `read` gives something else. */
  private watch(read: () => unknown): void {
    const first = read();
    this.refreshes.push(() => read() === first);
  }

  private follow(refresh: Refresh): void {
    refresh();
    this.refreshes.push(refresh);
  }

  private addFolder(parent: HTMLElement, id: string, title: string, fill: Fill, open = false) {
    const contents = make('div', 'contents');
    const show = (isOpen: boolean) => {
      handle.setAttribute('aria-expanded', String(isOpen));
      contents.hidden = !isOpen;
      if (isOpen && !contents.hasChildNodes()) {
        fill(contents);
      }
    };
    const handle = button(title, () => {
      this.opened.set(id, contents.hidden);
      show(contents.hidden);
    });
    const folder = parent.appendChild(make('div', 'folder', handle, contents));
    folder.dataset.folder = id;
    show(this.opened.get(id) ?? open);
    return folder;
  }

  private addSection({ id, title, settings }: Section, open: boolean): void {
    const shown = settings.filter(([, path]) => this.isShown(path));
    const fill: Fill = (to) => shown.forEach(([label, path]) => this.addSetting(to, path, label));
    if (shown.length > 0) {
      this.addFolder(this.container, id, title, fill, open);
    }
  }

  private isShown(path: Path): boolean {
    const param = paramAt(this.subject.schema(), path);
    return param !== undefined && !isForOtherGrowth(this.subject, path);
  }

  /** Folders come after the rows. */
  private addSettings(to: HTMLElement, holder: Path, params: [string, Param][]): void {
    const rows = params.filter(([, param]) => !isFolder(param));
    const folders = params.filter(([, param]) => isFolder(param));
    [...rows, ...folders].forEach(([key]) => this.addSetting(to, [...holder, key]));
  }

  private addSetting(to: HTMLElement, path: Path, label = titleOf(path.slice(-1))): void {
    const param = paramAt(this.subject.schema(), path);
    if (!param || !this.isShown(path)) {
      return;
    }
    const addFolder = (fill: Fill) => this.addFolder(to, path.join('.'), label, fill);
    const inner = Object.entries(param.settings ?? {});
    if (param.type === 'group') {
      const group = addFolder((folder) => this.addSettings(folder, path, inner));
      this.explain(group, path, param);
    } else if (param.type === 'map') {
      const map = addFolder((folder) => this.addEntries(folder, path, param));
      this.explain(map, path, param);
    } else if (param.type === 'source' && this.subject.get(path)) {
      this.watch(() => this.subject.get([...path, 'growth']));
      this.watch(() => this.subject.get(path) === null);
      addFolder((folder) => this.addSource(folder, path, param));
    } else {
      const parent = to.appendChild(make('fieldset', ''));
      this.follow(addRow({ parent, subject: this.subject, path, param, label }));
      this.explain(parent, path, param);
    }
  }

  /** Gives a row or a folder its help, and marks it for as long as it cannot act. */
  private explain(element: HTMLElement, path: Path, { help = '' }: Param): void {
    this.follow(() => {
      const reason = idleReasonWithin(this.subject, path);
      const before = element.previousElementSibling as HTMLElement | null;
      element.dataset.help = `${path.join('.')}\n${reason} ${help}`;
      element.dataset.reason = reason;
      element.classList.toggle('idle', reason !== '');
      if (element instanceof HTMLFieldSetElement) {
        element.disabled = reason !== '';
        // Rows that follow each other with one reason give it once.
        const isRepeat = before?.matches('fieldset') && before.dataset.reason === reason;
        element.classList.toggle('says-why', reason !== '' && !isRepeat);
      }
      return true;
    });
  }

  private addSource(folder: HTMLElement, path: Path, param: Param): void {
    folder.append(
      button(`Change the ${param.kind}…`, () => this.subject.chooseSource(path, param)),
    );
    this.addSettings(folder, path, Object.entries(param.settings ?? {}));
  }

  /** Those of a map, such as the layers. */
  private addEntries(folder: HTMLElement, path: Path, param: Param): void {
    const params = Object.entries(param.settings ?? {});
    const names = () => namesAt(this.subject.get(path), []);
    this.watch(() => JSON.stringify(names()));
    folder.append(button(`Add a ${entryNoun(path)}…`, () => this.subject.addEntry(path, param)));
    for (const name of names()) {
      const entry = [...path, name];
      this.addFolder(folder, entry.join('.'), name, (to) => this.addEntry(to, entry, params));
    }
  }

  private addEntry(folder: HTMLElement, path: Path, params: [string, Param][]): void {
    const comesFirst = ([key, { type, main }]: [string, Param]) =>
      type === 'source' ? this.subject.get([...path, key]) !== null : main;
    const first = params.filter(comesFirst);
    const rest = params.filter((each) => !comesFirst(each));
    this.watch(() => params.map(comesFirst).join());
    this.addSettings(folder, path, first.length > 0 ? first : rest);
    if (first.length > 0) {
      const id = `${path.join('.')}+`;
      this.addFolder(folder, id, 'More', (to) => this.addSettings(to, path, rest));
    }
    const remove = button(`Remove ${path.at(-1)}`, () => this.subject.set(path, null, true));
    remove.className = 'danger';
    folder.append(remove);
  }
}

/** Shows in `box` the help of the row that the pointer or the focus is on, while that row exists. */
export function showHelp(container: HTMLElement, box: HTMLElement): void {
  const prompt = box.textContent;
  const show = ({ target }: Event) => {
    const help = (target as HTMLElement).closest<HTMLElement>('[data-help]')?.dataset.help;
    if (help) {
      box.textContent = help;
      box.classList.add('given');
    }
  };
  const forget = () => {
    if (!container.contains(document.activeElement)) {
      box.textContent = prompt;
      box.classList.remove('given');
    }
  };
  new MutationObserver(forget).observe(container, { childList: true });
  container.addEventListener('pointerover', show);
  container.addEventListener('focusin', show);
}
