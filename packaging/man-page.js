// Fills in weald.1.in from what commands.js describes.
import { readFileSync } from 'node:fs';

/** A bare "-" is typeset as a hyphen, which could not be pasted into a shell. */
function roff(text) {
  return text.replaceAll('\\', '\\e').replaceAll('-', '\\-');
}

function commandEntry({ name, usage, summary, options }) {
  const names = options.map((option) => `\\%${roff(option.name)}`).join(', ');
  return `.TP\n\\fBweald ${name}\\fR ${roff(usage)}\n${roff(summary)}.\n.br\nTakes ${names}.`;
}

function optionEntry({ name, short, value, help }) {
  const names = short ? `${short}, ${name}` : name;
  return `.TP\n\\fB${roff(names)}\\fR \\fI${roff(value)}\\fR\n${roff(help)}.`;
}

export function manPage({ version, commands, builtins }) {
  const options = commands.flatMap((command) => command.options);
  const distinct = new Map(options.map((option) => [option.name, option]));
  const parts = {
    VERSION: version,
    COMMANDS: commands.map(commandEntry).join('\n'),
    OPTIONS: [...distinct.keys()]
      .sort()
      .map((name) => optionEntry(distinct.get(name)))
      .join('\n'),
    BUILTINS: builtins.join(', '),
  };
  const template = readFileSync(new URL('weald.1.in', import.meta.url), 'utf8');
  return template.replace(/@([A-Z]+)@/g, (_, name) => parts[name]);
}
