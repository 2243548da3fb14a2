// Checks that data flows one way: a folder of src includes only the folders before it.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const ENGINE = 'base formats settings sky land assets world life export api gpu render app'.split(
  ' ',
);

// These reach the engine through weald/weald.h, as any other program would.
const CALLERS = { platform: ['base', 'formats', 'platform'], cli: ['base', 'platform', 'cli'] };

const GL_FOLDERS = ['gpu', 'render', 'platform'];

function allowedFolders(folder) {
  return CALLERS[folder] ?? ENGINE.slice(0, ENGINE.indexOf(folder) + 1);
}

/** Why a file in `folder` may not hold this line, or null. */
function faultOf(folder, line) {
  const [, bracket, header] = line.match(/^\s*#\s*include\s*(["<])([^">]+)/) ?? [];
  if (bracket === '"' && !allowedFolders(folder).includes(header.split('/')[0])) {
    return `includes ${header}, but may include only from: ${allowedFolders(folder).join(', ')}`;
  }
  if (bracket === '<' && /^E?GL/.test(header) && !GL_FOLDERS.includes(folder)) {
    return `includes ${header}, but GL is only for: ${GL_FOLDERS.join(', ')}`;
  }
  return null;
}

const files = readdirSync('src', { recursive: true }).filter((file) => /\.[ch]$/.test(file));
for (const file of files.sort()) {
  const lines = readFileSync(join('src', file), 'utf8').split('\n');
  for (const [index, line] of lines.entries()) {
    const fault = faultOf(file.split(sep)[0], line);
    if (fault) {
      console.error(`src/${file}:${index + 1}: ${fault}`);
      process.exitCode = 1;
    }
  }
}
