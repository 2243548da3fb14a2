// The settings of the leaves and of the bark, as the designer sets them out: first what paints the
// picture, and then how the tree wears it.
import { pathsIn, type Outline, type Section } from '../panel/outline';
import { paramAt, titleOf, type Path, type Schema } from '../settings';

function section(id: string, title: string, paths: Path[]): Section {
  return { id, title, settings: paths.map((path) => [titleOf(path.slice(-1)), path]) };
}

/** `painted` is the group of `part` that paints it, and `first` names those of its groups that
 * are spread out in the first folder. The type is chosen from pictures instead. */
function outlineOf(schema: Schema, part: string, painted: string, first: string): Outline {
  const within = (holder: Path, folders: boolean) =>
    pathsIn(paramAt(schema, holder)?.settings, holder, folders);
  const others = [...within([part], false), ...within([part], true)].filter(
    ([, key]) => key !== 'type' && key !== painted,
  );
  const opening = [...within([part, painted], false), ...within([part, painted, first], false)];
  return [
    section(`${part}-first`, titleOf([first]), opening),
    ...within([part, painted], true).filter((path) => path.at(-1) !== first),
    section(`${part}-others`, 'On the tree', others),
  ];
}

/** A palm's fronds are painted by settings of their own. */
export function leavesOutline(schema: Schema): Outline {
  return [...outlineOf(schema, 'leaves', 'shape', 'leaf'), ['fronds']];
}

export function barkOutline(schema: Schema): Outline {
  return outlineOf(schema, 'bark', 'pattern', 'ridges');
}
