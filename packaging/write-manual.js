// Writes the man page, and completion for bash, zsh and fish.
//   node packaging/write-manual.js PROGRAM FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeProgram } from './commands.js';
import { bashCompletion, fishCompletion, zshCompletion } from './completion.js';
import { manPage } from './man-page.js';

const [path, folder] = process.argv.slice(2);
const program = describeProgram(path);

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'weald.1'), manPage(program));
writeFileSync(join(folder, 'weald.bash'), bashCompletion(program));
writeFileSync(join(folder, '_weald'), zshCompletion(program));
writeFileSync(join(folder, 'weald.fish'), fishCompletion(program));
