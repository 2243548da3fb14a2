// Puts a shader together from its files.
import { Matrix4, Vector2, Vector3, Vector4, type IUniform } from 'three';
import { SHADER_SOURCES } from './shader-sources.js';

export type Uniforms = Record<string, IUniform>;

/** Each file is included once, where it is first named. */
function expand(name: string, included: Set<string>): string {
  const source = SHADER_SOURCES[name];
  if (source === undefined) {
    throw new Error(`there is no shader called ${name}`);
  }
  if (included.has(name)) {
    return '';
  }
  included.add(name);
  return source.replace(/^#include "(.+)"/gm, (_, other: string) => expand(other, included));
}

function declare(uniforms: Uniforms): string {
  const types = Object.entries({ vec2: Vector2, vec3: Vector3, vec4: Vector4, mat4: Matrix4 });
  const lines = Object.entries(uniforms).map(([name, { value }]) => {
    const [type] = types.find(([, kind]) => value instanceof kind) ?? ['float'];
    return `uniform ${type} ${name};\n`;
  });
  return lines.join('');
}

/** `common` are the uniforms that no file declares. `coverage` is for a fragment that is cut out. */
export function assembleShader(name: string, common: Uniforms, coverage = false): string {
  const included = new Set<string>();
  const stage = name.endsWith('.vert') ? '#define VERTEX\n' : '';
  const head = stage + expand('prelude.glsl', included) + declare(common);
  const body = expand(name, included);
  if (!coverage) {
    return head + body;
  }
  return `${head}#define main material\n${body}#undef main\n${expand('coverage.glsl', included)}`;
}
