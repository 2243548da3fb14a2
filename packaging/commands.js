// Reads the commands and their options from the program's own help, so that nothing lists them twice.
import { execFileSync } from 'node:child_process';

const COMMAND_LINE = /^ {2}([a-z]+) /gm;
const COMMAND_HELP = /^Usage: weald \S+ \[OPTIONS\] ?(?<usage>.*)\n\n(?<summary>.*)\.$/m;
const OPTION_LINE = /^ {2}(?:(?<short>-\w),| {3}) (?<name>--\S+) (?<value>\S*) +(?<help>.*)$/gm;

/** The words of a help such as "low, medium or high (medium)"; none for any other. */
function choicesOf(help) {
  const [, list] = help.match(/^((?:\w+, )*\w+ or \w+) \(\w+\)$/) ?? [];
  return list?.split(/, | or /) ?? [];
}

function readCommand(name, help) {
  const options = [...help.matchAll(OPTION_LINE)].map(({ groups }) => ({
    ...groups,
    choices: choicesOf(groups.help),
  }));
  const { usage, summary } = help.match(COMMAND_HELP).groups;
  return { name, usage, summary, options, takesSource: usage.includes('SOURCE') };
}

export function describeProgram(program) {
  const ask = (...args) => execFileSync(program, args, { encoding: 'utf8' });
  const names = [...ask('--help').matchAll(COMMAND_LINE)].map(([, name]) => name);
  return {
    version: ask('--version').trim(),
    builtins: Object.keys(JSON.parse(ask('list', '--json'))),
    commands: names.map((name) => readCommand(name, ask(name, '--help'))),
  };
}
