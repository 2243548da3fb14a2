// Sways trees from `weald export` in three.js's WebGLRenderer, shadows and instances too.
//
//   const wind = new TreeWind();
//   wind.add(gltf.scene);
//   renderer.setAnimationLoop((ms) => { wind.seconds.value = ms / 1000; ... });
import {
  Mesh,
  MeshDepthMaterial,
  Vector3,
  type Material,
  type Object3D,
  type WebGLProgramParametersWithUniforms,
} from 'three';

const SWAY = /* glsl */ `
uniform float weald_seconds;
uniform float weald_height;
uniform vec3 weald_velocity;
#ifndef USE_UV2
attribute vec2 uv2; // limb swing, limb phase
#endif
#ifndef USE_UV3
attribute vec2 uv3; // flutter, leaf phase
#endif

const float GALE = 18.0;         // m/s
const float GALE_LEAN = 0.16;    // radians at the top of a tree of the usual height
const float USUAL_HEIGHT = 12.0; // m; taller trees are stiffer and slower
const float TRUNK_HERTZ = 0.3;
const float LIMB_HERTZ = 0.55;
const float FLUTTER_HERTZ = 2.75;
const float LIMB_SWING = 0.04;     // of the tree's height, at a limb's end in a gale
const float FLUTTER_REACH = 0.006; // the same, at a card's tip
const vec3 UP = vec3(0.0, 1.0, 0.0);

// A limb leans downwind, and nods and swings in a figure of eight. It keeps its distance from a
// place on the trunk below it, so that it hardly stretches.
vec3 weald_swing(vec3 point, vec3 gale, float clock) {
  float angle = clock + PI2 * uv2.y;
  float push = 0.4 + 0.6 * sin(angle);
  float wander = 0.5 * sin(0.5 * clock + 3.0 * PI2 * uv2.y);
  vec3 offset = gale * push + cross(UP, gale) * wander + UP * length(gale) * 0.5 * cos(angle);
  vec3 pivot = UP * 0.6 * point.y;
  vec3 arm = point - pivot;
  vec3 swung = arm + offset * uv2.x * LIMB_SWING * weald_height;
  return pivot + swung * sqrt((dot(arm, arm) + 1e-8) / (dot(swung, swung) + 1e-8));
}

// Leaves tremble even in a light air, hence the root.
vec3 weald_flutter(vec3 gale) {
  float angle = PI2 * (weald_seconds * FLUTTER_HERTZ + uv3.y);
  vec3 tremble = vec3(sin(angle), cos(angle), 0.5 * sin(2.0 * angle));
  return tremble * uv3.x * sqrt(length(gale)) * FLUTTER_REACH * min(weald_height, USUAL_HEIGHT);
}

// The trunk bends more the higher up it is. It rocks about its lean, and a little to each side.
vec3 weald_bend(vec3 point, float share_of_height, vec3 lean, float clock) {
  vec3 rocked = lean * (1.0 + 0.35 * sin(clock)) + cross(UP, lean) * 0.2 * sin(0.73 * clock);
  vec4 turn = normalize(vec4(0.5 * share_of_height * cross(UP, rocked), 1.0));
  return point + 2.0 * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point);
}

vec3 weald_sway(vec3 point) {
  mat4 world_from_tree = modelMatrix;
  #ifdef USE_INSTANCING
  world_from_tree = modelMatrix * instanceMatrix;
  #endif
  float scale = length(world_from_tree[1].xyz);
  vec3 gale = weald_velocity * mat3(world_from_tree) / (scale * GALE); // on the tree's own axes
  float phase = dot(world_from_tree[3].xz, vec2(0.7, 1.3)); // so that neighbours are out of step
  float quickness = sqrt(USUAL_HEIGHT / max(weald_height * scale, 1.0));
  float clock = PI2 * quickness * weald_seconds;

  vec3 moved = weald_swing(point, gale, LIMB_HERTZ * clock + phase) + weald_flutter(gale);
  vec3 lean = gale * GALE_LEAN * min(quickness, 2.0);
  return weald_bend(moved, max(point.y, 0.0) / weald_height, lean, TRUNK_HERTZ * clock + phase);
}
`;

// A leaf's normal leans out of the crown and serves both its sides, so three.js's reversal of it
// on a back face is undone.
const KEEP_NORMAL = /* glsl */ `
#if defined(DOUBLE_SIDED) && !defined(FLAT_SHADED)
normal *= faceDirection;
#endif
`;

function insertAfter(source: string, chunk: string, code: string): string {
  const include = `#include <${chunk}>`;
  return source.replace(include, `${include}\n${code}`);
}

/** From the extras of the tree's node, which may be the object itself or any above it. */
function heightOf(object: Object3D | null): number | undefined {
  const extras = object?.userData.weald as { height?: number } | undefined;
  return object ? (extras?.height ?? heightOf(object.parent)) : undefined;
}

export class TreeWind {
  /** Set it before each frame. */
  readonly seconds = { value: 0 };

  /** On the world's axes, in m/s. 18 is a gale. */
  readonly velocity = { value: new Vector3(6, 0, 0) };

  /** Sways every Weald tree under `root`. `height` is for meshes that have left their node. */
  add(root: Object3D, height?: number): void {
    root.traverse((object) => {
      const treeHeight = height ?? heightOf(object);
      const mesh = object instanceof Mesh ? (object as Mesh) : undefined;
      if (treeHeight && mesh?.geometry.hasAttribute('uv3')) {
        mesh.customDepthMaterial = new MeshDepthMaterial();
        for (const material of [mesh.material, mesh.customDepthMaterial].flat()) {
          this.patch(material, treeHeight);
        }
      }
    });
  }

  private patch(material: Material, height: number): void {
    material.onBeforeCompile = (shader: WebGLProgramParametersWithUniforms) => {
      shader.uniforms.weald_seconds = this.seconds;
      shader.uniforms.weald_velocity = this.velocity;
      shader.uniforms.weald_height = { value: height };
      const declared = insertAfter(shader.vertexShader, 'common', SWAY);
      shader.vertexShader = insertAfter(
        declared,
        'begin_vertex',
        'transformed = weald_sway(transformed);',
      );
      shader.fragmentShader = insertAfter(
        shader.fragmentShader,
        'normal_fragment_begin',
        KEEP_NORMAL,
      );
    };
    material.needsUpdate = true;
  }
}
