// Adds layers to the landscape.
import { ask } from './dom';
import { kindOf, type Editor } from './editor';
import { busy } from './messages';
import { freeLayerName, nest, titleOf, type Json, type Path, type Settings } from './settings';

/** To the square metre: enough for a new layer to be seen. */
export const SCATTERED = { tree: 0.002, prop: 0.3, model: 0.01 };

/** Returns the name that it was given. */
export function addLayer(editor: Editor, wanted: string, layer: Settings): string {
  const name = freeLayerName(editor.settings, wanted);
  editor.apply(nest(['layers', name], layer));
  editor.dispatchEvent(new CustomEvent('layer', { detail: name }));
  editor.commit();
  return name;
}

/** `name` and `tree` are for a layer. */
type TreeChoice = [label: string, { name: string; tree: Json }];

/** The tree mode's own tree, and every species. */
function treeChoices(editor: Editor): TreeChoice[] {
  const own = editor.works.tree;
  const species = editor.engine
    .builtIns()
    .filter((name) => kindOf(editor.builtIn(name).text) === 'tree');
  return [
    ['My tree', { name: own.name, tree: JSON.parse(own.text) as Json }],
    ...species.map((name): TreeChoice => [titleOf([name]), { name, tree: name }]),
  ];
}

export async function askForLayer(editor: Editor): Promise<void> {
  const props = editor.engine.schemas.scene.layers?.settings?.prop?.choices?.slice(1) ?? [];
  type Answer = [string, [string, Settings]];
  const chosen = await ask('Add a layer of', [
    ...treeChoices(editor).map(
      ([label, { name, tree }]): Answer => [label, [name, { tree, density: SCATTERED.tree }]],
    ),
    ...props.map((prop): Answer => [titleOf([prop]), [prop, { prop, density: SCATTERED.prop }]]),
  ]);
  if (chosen) {
    await busy('Growing…', () => void addLayer(editor, ...chosen));
  }
}

export async function askForTree(editor: Editor, path: Path): Promise<void> {
  const chosen = await ask('Change it to', treeChoices(editor));
  if (chosen) {
    await busy('Growing…', () => editor.set(path, chosen.tree));
  }
}
