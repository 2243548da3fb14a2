// The settings, as Tweakpane folders made from the schema. A folder is filled when it first opens.
import { Pane, type FolderApi } from 'tweakpane';
import { entryNoun } from '../entries';
import { addRow, type Refresh, type Subject } from './rows';
import { findParams, namesAt, titleOf, type Param, type Path, type Schema } from '../settings';

const ESSENTIALS = 'Essentials';

export interface PanelSubject extends Subject {
  schema(): Schema;
  /** Adds an entry to a map, after asking what it is to be made of. */
  addEntry(map: Path, param: Param): void;
}

export class Panel {
  private pane: Pane | null = null;
  private refreshes: Refresh[] = [];
  private readonly opened = new Set([ESSENTIALS]);

  constructor(
    private readonly container: HTMLElement,
    private readonly subject: PanelSubject,
  ) {}

  /** Shows the settings as they now are. */
  refresh(): void {
    if (!this.pane || !this.refreshes.every((refresh) => refresh())) {
      this.rebuild();
    }
  }

  /** Has the folders that lead to a map's entry open from the next rebuild. */
  reveal(path: Path): void {
    path.forEach((_, depth) => this.opened.add(path.slice(0, depth + 1).join('.')));
  }

  private rebuild(): void {
    const { container } = this;
    const { scrollTop } = container;
    const focused = document.activeElement?.closest<HTMLElement>('[data-setting]')?.dataset.setting;
    this.pane?.dispose();
    this.pane = new Pane({ container });
    this.refreshes = [];
    const schema = this.subject.schema();
    this.watch(() => this.subject.schema());
    this.watch(() => this.subject.get(['growth']));
    this.addFolder(this.pane, ESSENTIALS, ESSENTIALS, (folder) => {
      for (const [path, param] of findParams(schema, ({ main }) => main === true)) {
        this.addSetting(folder, [], path, param);
      }
    });
    const rest = Object.entries(schema).filter(([, param]) => !param.main);
    this.addSettings(this.pane, [], rest);
    container.scrollTop = scrollTop;
    if (focused) {
      const row = container.querySelector(`[data-setting="${CSS.escape(focused)}"]`);
      row?.querySelector<HTMLElement>('input, select, button')?.focus({ preventScroll: true });
    }
  }

  /** Has the panel rebuilt once `read` gives something else. */
  private watch(read: () => unknown): void {
    const first = read();
    this.refreshes.push(() => read() === first);
  }

  private addFolder(parent: FolderApi, id: string, title: string, fill: (to: FolderApi) => void) {
    let filled = this.opened.has(id);
    const folder = parent.addFolder({ title, expanded: filled });
    const handle = folder.element.querySelector('button');
    folder.element.dataset.folder = id;
    handle?.setAttribute('aria-expanded', String(filled));
    if (filled) {
      fill(folder);
    }
    // Before Tweakpane's own listener, which measures the contents.
    const onClick = () => {
      if (!this.opened.delete(id)) {
        this.opened.add(id);
      }
      handle?.setAttribute('aria-expanded', String(this.opened.has(id)));
      if (!filled) {
        filled = true;
        fill(folder);
      }
    };
    handle?.addEventListener('click', onClick, { capture: true });
  }

  /** Folders come first at the top, where the rest go in one of their own; within, they come last. */
  private addSettings(folder: FolderApi, parent: Path, params: [string, Param][]): void {
    const add = (to: FolderApi, holders: boolean) =>
      params
        .filter(([, param]) => (param.settings !== undefined) === holders)
        .forEach(([key, param]) => this.addSetting(to, parent, [key], param));
    if (parent.length > 0) {
      add(folder, false);
    } else if (params.some(([, param]) => !param.settings)) {
      this.addFolder(folder, 'general', 'General', (inner) => add(inner, false));
    }
    add(folder, true);
  }

  private addSetting(folder: FolderApi, parent: Path, keys: Path, param: Param): void {
    const path = [...parent, ...keys];
    const label = titleOf(keys);
    const inner = Object.entries(param.settings ?? {});
    // A tour's keys are kept in the work, and edited in its file.
    if (param.type === 'list') {
      return;
    }
    if (param.growth && param.growth !== this.growthAround(parent)) {
      return;
    }
    if (param.type === 'group') {
      this.addFolder(folder, path.join('.'), label, (to) => this.addSettings(to, path, inner));
    } else if (param.type === 'map') {
      this.addFolder(folder, path.join('.'), label, (to) => this.addEntries(to, path, param));
    } else if (param.type === 'source' && this.subject.get(path)) {
      this.addSource(folder, path, param, label);
    } else {
      this.refreshes.push(addRow({ folder, subject: this.subject, path, param, label }));
    }
  }

  /** The rule of the tree that a setting is part of. */
  private growthAround(path: Path): unknown {
    const growth = this.subject.get([...path, 'growth']);
    return growth ?? (path.length > 0 ? this.growthAround(path.slice(0, -1)) : null);
  }

  private addSource(parent: FolderApi, path: Path, param: Param, title: string): void {
    this.watch(() => this.subject.get([...path, 'growth']));
    this.addFolder(parent, path.join('.'), title, (folder) => {
      const replace = folder.addButton({ title: `Change the ${param.kind}…` });
      replace.on('click', () => this.subject.chooseSource(path, param));
      this.addSettings(folder, path, Object.entries(param.settings ?? {}));
    });
  }

  /** Those of a map, such as the layers. */
  private addEntries(folder: FolderApi, path: Path, param: Param): void {
    const params = Object.entries(param.settings ?? {});
    const names = () => namesAt(this.subject.get(path), []);
    this.watch(() => JSON.stringify(names()));
    const add = folder.addButton({ title: `Add a ${entryNoun(path)}…` });
    add.on('click', () => this.subject.addEntry(path, param));
    for (const name of names()) {
      const entry = [...path, name];
      this.addFolder(folder, entry.join('.'), name, (to) => this.addEntry(to, entry, params));
    }
  }

  private addEntry(folder: FolderApi, path: Path, params: [string, Param][]): void {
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
    const remove = folder.addButton({ title: `Remove ${path.at(-1)}` });
    remove.on('click', () => this.subject.set(path, null, true));
  }
}

/** Shows in `box` the help of the row that the pointer or the focus is on. */
export function showHelp(container: HTMLElement, box: HTMLElement): void {
  const show = ({ target }: Event) => {
    const help = (target as HTMLElement).closest<HTMLElement>('[data-help]')?.dataset.help;
    if (help) {
      box.textContent = help;
    }
  };
  container.addEventListener('pointerover', show);
  container.addEventListener('focusin', show);
}
