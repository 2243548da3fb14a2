// Where a glTF puts a mesh's vertices: by its node, by each of its instances, or by its skin.
import {
  MathUtils,
  type Accessor,
  type GLTF,
  type mat4,
  type Node,
  type Primitive,
  type vec3,
  type vec4,
} from '@gltf-transform/core';

/** The matrix of each vertex of one copy of a primitive. */
export type Placing = (vertex: number) => mat4;

type Attributes = Record<string, number | undefined>;

const newMatrix = (element: (index: number) => number) =>
  Array.from({ length: 16 }, (_, index) => element(index)) as mat4;

const identity = () => newMatrix((index) => Number(index % 5 === 0));

/** Both are in columns. */
function multiply(a: mat4, b: mat4): mat4 {
  const term = (index: number, k: number) =>
    (a[4 * k + (index % 4)] ?? 0) * (b[index - (index % 4) + k] ?? 0);
  return newMatrix((index) => term(index, 0) + term(index, 1) + term(index, 2) + term(index, 3));
}

/** EXT_mesh_gpu_instancing. A node without it has one instance, just where it is. */
function instancesOf(accessors: Accessor[], written: GLTF.INode | undefined): mat4[] {
  const instancing = written?.extensions?.EXT_mesh_gpu_instancing;
  const { attributes = {} } = (instancing ?? {}) as { attributes?: Attributes };
  const [move, turn, size] = ['TRANSLATION', 'ROTATION', 'SCALE'].map(
    (name) => accessors[attributes[name] ?? -1],
  );
  return Array.from({ length: (move ?? turn ?? size)?.getCount() ?? 1 }, (_, index) =>
    MathUtils.compose(
      move?.getElement<vec3>(index, [0, 0, 0]) ?? [0, 0, 0],
      turn?.getElement<vec4>(index, [0, 0, 0, 1]) ?? [0, 0, 0, 1],
      size?.getElement<vec3>(index, [1, 1, 1]) ?? [1, 1, 1],
      identity(),
    ),
  );
}

/** A vertex with no weight stays with its node. */
function skinPlacing(node: Node, primitive: Primitive): Placing {
  const binds = node.getSkin()?.getInverseBindMatrices();
  const poses = (node.getSkin()?.listJoints() ?? []).map((joint, index) =>
    multiply(joint.getWorldMatrix(), binds?.getElement(index, identity()) ?? identity()),
  );
  const sets = primitive.listSemantics().filter((name) => name.startsWith('JOINTS_'));
  const read = (name: string, vertex: number) =>
    primitive.getAttribute(name)?.getElement<number[]>(vertex, []) ?? [];
  return (vertex) => {
    const joints = sets.flatMap((name) => read(name, vertex));
    const weights = sets.flatMap((name) => read(name.replace('JOINTS', 'WEIGHTS'), vertex));
    const sum = newMatrix((index) =>
      joints.reduce(
        (total, joint, i) => total + (weights[i] ?? 0) * (poses[joint]?.[index] ?? 0),
        0,
      ),
    );
    const weight = sum[15]; // each pose has 1 there
    return weight > 0 ? newMatrix((index) => (sum[index] ?? 0) / weight) : node.getWorldMatrix();
  };
}

/** One for each copy of the primitive. `written` is the node as the file's JSON has it. */
export function findPlacings(
  accessors: Accessor[],
  node: Node,
  written: GLTF.INode | undefined,
  primitive: Primitive,
): Placing[] {
  if (node.getSkin()) {
    return [skinPlacing(node, primitive)];
  }
  const world = node.getWorldMatrix();
  return instancesOf(accessors, written).map((instance) => {
    const matrix = multiply(world, instance);
    return () => matrix;
  });
}
