// Runs Godot and Blender on a folder, for the importers' tests and the manual's pictures.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PATIENCE_MS = 900_000;

export const PICTURE_SCRIPT = here('picture.gd');

/** Godot has no linter of its own, but any of its warnings can be made an error. */
const WARNINGS = `untyped_declaration unassigned_variable unassigned_variable_op_assign
  unused_variable unused_local_constant unused_private_class_variable unused_parameter
  unused_signal shadowed_variable shadowed_variable_base_class shadowed_global_identifier
  unreachable_code unreachable_pattern standalone_expression standalone_ternary
  incompatible_ternary unsafe_void_return static_called_on_instance missing_tool
  redundant_static_unload redundant_await assert_always_true assert_always_false
  integer_division narrowing_conversion int_as_enum_without_cast int_as_enum_without_match
  enum_variable_without_default empty_file deprecated_keyword confusable_identifier
  confusable_local_declaration confusable_local_usage confusable_capture_reassignment`.split(/\s+/);

function projectSettings(hasAddOn) {
  return `config_version=5
[debug]
gdscript/warnings/directory_rules={"res://addons": 1}
${WARNINGS.map((name) => `gdscript/warnings/${name}=2`).join('\n')}
[editor_plugins]
enabled=PackedStringArray(${hasAddOn ? '"res://addons/weald/plugin.cfg"' : ''})
[rendering]
anti_aliasing/quality/msaa_3d=2
`;
}

/** Runs a command in a folder. Returns what it printed after each "FOUND ", as JSON. */
export function runEngine(folder, ...command) {
  const env = { ...process.env, TMPDIR: folder };
  for (const kind of ['CONFIG', 'DATA', 'CACHE']) {
    env[`XDG_${kind}_HOME`] = join(folder, '.home');
  }
  const options = { cwd: folder, env, encoding: 'utf8', timeout: PATIENCE_MS };
  const { error, status, stdout, stderr } = spawnSync(here('run.sh'), command, options);
  const output = stdout + stderr;
  assert.ifError(error);
  assert.equal(status, 0, output);
  assert.doesNotMatch(output, /ERROR/);
  return [...output.matchAll(/^FOUND (.*)$/gm)].map(([, json]) => JSON.parse(json));
}

/** Makes a project of a folder of GLB files and imports them, with the add-on if `weald` is given. */
export function importInGodot(folder, weald) {
  writeFileSync(join(folder, 'project.godot'), projectSettings(Boolean(weald)));
  if (weald) {
    execFileSync(weald, ['addon', 'godot', '-o', folder], { stdio: 'pipe' });
  }
  runEngine(folder, 'godot', '--headless', '--import');
}

/** Runs a script in a project. It has a window only if `renderer` and `size` are given. */
export function runInGodot(folder, script, args, { renderer, size } = {}) {
  copyFileSync(script, join(folder, basename(script)));
  const windowed = [
    'xvfb-run',
    '-a',
    'godot',
    '--rendering-method',
    renderer,
    '--resolution',
    size,
  ];
  const godot = renderer ? windowed : ['godot', '--headless'];
  const options = ['--audio-driver', 'Dummy', '--fixed-fps', '60', '--script', basename(script)];
  return runEngine(folder, ...godot, ...options, '--', ...args);
}
