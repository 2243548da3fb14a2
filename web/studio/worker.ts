// What the studio's worker runs.
import { Program } from '../engine/program';
import { Engine } from './engine';

export const program = new Program((binding) => new Engine(binding));
