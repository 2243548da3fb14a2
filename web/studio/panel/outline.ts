// Which settings a panel shows, and in what folders.
import { findParams, titleOf, type Param, type Path, type Schema } from '../settings';

/** A folder of settings from anywhere. */
export interface Section {
  id: string;
  title: string;
  settings: [label: string, path: Path][];
}

/** Sections, and the paths of groups and maps, which are folders of their own. The first is open. */
export type Outline = (Section | Path)[];

export function isFolder({ type }: Param): boolean {
  return type === 'group' || type === 'map' || type === 'source';
}

/** The paths of what a schema holds at `holder`, either as folders or as rows. */
export function pathsIn(schema: Schema | undefined, holder: Path, folders: boolean): Path[] {
  return Object.entries(schema ?? {})
    .filter(([, param]) => isFolder(param) === folders)
    .map(([key]) => [...holder, key]);
}

/** Tours have a tab of their own. */
export function outlineOfAll(schema: Schema): Outline {
  const essentials = findParams(schema, ({ main }) => main === true).map(([path]) => path);
  const general = pathsIn(schema, [], false).filter(([key = '']) => !schema[key]?.main);
  const labelled = (paths: Path[]) => paths.map((path): [string, Path] => [titleOf(path), path]);
  return [
    { id: 'Essentials', title: 'Essentials', settings: labelled(essentials) },
    { id: 'general', title: 'General', settings: labelled(general) },
    ...pathsIn(schema, [], true).filter(([key]) => key !== 'tours'),
  ];
}
