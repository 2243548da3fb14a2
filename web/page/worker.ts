// What a page's worker runs.
import { Program } from '../engine/program';
import { Viewer } from '../engine/viewer';

export const program = new Program((binding) => new Viewer(binding));
