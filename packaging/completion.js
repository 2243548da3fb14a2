// Completion scripts for three shells, from what commands.js describes.

const takesFile = (option) => option.value === 'FILE';
const namesOf = ({ name, short }) => (short ? [short, name] : [name]);

function quote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** The arms of a `case` on "COMMAND PREVIOUS-WORD". */
function bashCases({ name, options, takesSource }, builtins) {
  const values = options.filter((option) => option.value);
  const valueArms = values.map((option) => {
    const patterns = namesOf(option).map((each) => `'${name} ${each}'`);
    const action = takesFile(option) ? 'files=yes' : `words='${option.choices.join(' ')}'`;
    return `    ${patterns.join(' | ')}) ${action} ;;`;
  });
  const sources = takesSource ? ` words='${builtins.join(' ')}' files=yes` : '';
  const flags = options.flatMap(namesOf).join(' ');
  return [...valueArms, `    '${name} '*) flags='${flags}'${sources} ;;`];
}

export function bashCompletion({ commands, builtins }) {
  const names = commands.map(({ name }) => name).join(' ');
  return `# Completion of weald, for bash.
_weald() {
    local word=$2 previous=$3 words='' flags='' files=''
    # Bash splits --option=value into three words.
    [[ $previous == = ]] && previous=\${COMP_WORDS[COMP_CWORD - 2]}
    case "\${COMP_WORDS[1]} $previous" in
${commands.flatMap((command) => bashCases(command, builtins)).join('\n')}
    esac
    ((COMP_CWORD == 1)) && words='${names}' flags='--help --version' files=''
    [[ $word == -* ]] && words=$flags files=''
    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$word"
        [[ $files ]] && compgen -f -- "$word"
    )
}
complete -o filenames -F _weald weald
`;
}

function zshSpecs(option) {
  const action = takesFile(option) ? '_files' : `(${option.choices.join(' ')})`;
  const value = option.value ? `:${option.value.replaceAll(':', '\\:')}:${action}` : '';
  const help = option.help.replace(/[[\]]/g, '\\$&');
  return namesOf(option).map((name) => {
    const equals = option.value && name.startsWith('--') ? '=' : '';
    return quote(`*${name}${equals}[${help}]${value}`);
  });
}

function zshCase({ name, options, takesSource }) {
  const specs = [...options.flatMap(zshSpecs), ...(takesSource ? ['$source'] : [])];
  return `${name})\n    _arguments \\\n        ${specs.join(' \\\n        ')}\n    ;;`;
}

export function zshCompletion({ commands, builtins }) {
  return `#compdef weald
local -a subcommands=(
${commands.map(({ name, summary }) => `    ${quote(`${name}:${summary}`)}`).join('\n')}
)
local source='1:source:{_alternative "built-ins:built-in:(${builtins.join(' ')})" files:file:_files}'

if ((CURRENT == 2)); then
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
${commands.map(zshCase).join('\n')}
esac
`;
}

function fishOption(option) {
  const parts = [`-l ${option.name.slice(2)}`];
  if (option.short) {
    parts.push(`-s ${option.short.slice(1)}`);
  }
  if (option.value) {
    parts.push(takesFile(option) ? '-r' : `-x -a '${option.choices.join(' ')}'`);
  }
  return `${parts.join(' ')} -d ${quote(option.help)}`;
}

function fishLines({ name, summary, options, takesSource }, builtins) {
  const within = `complete -c weald -n '__fish_seen_subcommand_from ${name}'`;
  return [
    `complete -c weald -n __fish_use_subcommand -f -a ${name} -d ${quote(summary)}`,
    `${within} ${takesSource ? `-a '${builtins.join(' ')}'` : '-f'}`,
    ...options.map((option) => `${within} ${fishOption(option)}`),
  ];
}

export function fishCompletion({ commands, builtins }) {
  const lines = commands.flatMap((command) => fishLines(command, builtins));
  return `# Completion of weald, for fish.\n${lines.join('\n')}\n`;
}
