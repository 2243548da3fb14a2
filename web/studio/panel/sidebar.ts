// The side of the page: its tabs, and the panel that all but the tour's tab fill.
import { Designer } from '../designer/designer';
import { barkOutline, leavesOutline } from '../designer/outlines';
import { byId } from '../dom';
import type { Editor } from '../editor';
import { askForEntry, askForSource } from '../entries';
import { chooseFileFor } from '../import/opening';
import type { Kind } from '../kinds';
import { valueAt, type Path } from '../settings';
import { Timeline } from '../tour/timeline';
import { Conditions } from './conditions';
import { outlineOfAll } from './outline';
import { Panel, showHelp } from './panel';

/** `kind` is the only mode that has the tab. */
const TABS = {
  settings: { outline: outlineOfAll, kind: null },
  leaves: { outline: leavesOutline, kind: 'tree' },
  bark: { outline: barkOutline, kind: 'tree' },
  tour: { outline: outlineOfAll, kind: 'scene' },
} satisfies Record<string, { outline: unknown; kind: Kind | null }>;

type Tab = keyof typeof TABS;

function makePanel(editor: Editor): Panel {
  const panel = new Panel(byId('panel'), {
    schema: () => editor.schema,
    get: (path) => valueAt(editor.wanted, path),
    set: (path, value, last) => editor.set(path, value, last),
    chooseFile: (path) => void chooseFileFor(editor, path),
    addEntry: (map, param) => void askForEntry(editor, map, param),
    chooseSource: (path, param) => void askForSource(editor, path, param),
  });
  showHelp(byId('panel'), byId('help'));
  editor.addEventListener('entry', (event) => panel.reveal((event as CustomEvent<Path>).detail));
  return panel;
}

export function startSidebar(editor: Editor): void {
  const panel = makePanel(editor);
  const designer = new Designer(editor);
  const timeline = new Timeline(editor, new Conditions(editor));
  const tabs = Object.keys(TABS) as Tab[];
  let shown: Tab = 'settings';
  const choose = (tab: Tab) => {
    shown = tab;
    document.body.dataset.tab = tab;
    tabs.forEach((each) => byId(`${each}-tab`).setAttribute('aria-selected', `${each === tab}`));
    panel.arrange(TABS[tab].outline);
    designer.show(tab === 'leaves' || tab === 'bark' ? tab : null);
    timeline.show(tab === 'tour');
  };
  tabs.forEach((tab) => byId(`${tab}-tab`).addEventListener('click', () => choose(tab)));
  editor.whenSettled(() => {
    choose(TABS[shown].kind === editor.kind ? shown : 'settings');
    panel.refresh();
  });
}
