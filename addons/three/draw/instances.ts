// Meshes that are drawn once for each entry in a list, which may be filled again at any time.
import { BufferAttribute, DynamicDrawUsage, InstancedBufferGeometry } from 'three';
import { InstancedInterleavedBuffer, InterleavedBufferAttribute } from 'three';
import type { Material, Mesh, TypedArray } from 'three';
import type { Stage } from './stage.js';

export interface Shape {
  index: TypedArray;
  /** By the names that its vertex shader gives them. */
  attributes: Record<string, { floats: Float32Array; size: number }>;
}

const FIRST_CAPACITY = 64;

export class Instances {
  /** The entries so far, one after another. */
  floats: Float32Array;

  private count = 0;
  private buffer?: InstancedInterleavedBuffer;
  private readonly stride: number;
  private readonly meshes: Mesh[] = [];

  /** An entry has a vec4 for each of the attributes in `names`. */
  constructor(
    private readonly stage: Stage,
    private readonly names: string[],
  ) {
    this.stride = 4 * names.length;
    this.floats = new Float32Array(FIRST_CAPACITY * this.stride);
  }

  /** It is hidden until the list has been filled. */
  mesh(shape: Shape, material: Material): Mesh {
    const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(shape.index, 1));
    for (const [name, { floats, size }] of Object.entries(shape.attributes)) {
      geometry.setAttribute(name, new BufferAttribute(floats, size));
    }
    const mesh = this.stage.shaderMesh(geometry, material);
    mesh.visible = false;
    this.meshes.push(mesh);
    return mesh;
  }

  /** One that only casts shadows. three.js has no such thing, so in the picture it has no entries. */
  caster(shape: Shape, material: Material): Mesh {
    const mesh = this.mesh(shape, material);
    const geometry = mesh.geometry as InstancedBufferGeometry;
    mesh.castShadow = true;
    mesh.customDepthMaterial = mesh.customDistanceMaterial = material;
    mesh.onBeforeRender = () => (geometry.instanceCount = 0);
    mesh.onBeforeShadow = () => (geometry.instanceCount = this.count);
    return mesh;
  }

  clear(): void {
    this.count = 0;
  }

  /** Makes room for more entries, and returns where they start in `floats`. */
  extend(count: number): number {
    const start = this.count * this.stride;
    this.count += count;
    if (this.count * this.stride > this.floats.length) {
      const larger = new Float32Array(2 * this.count * this.stride);
      larger.set(this.floats);
      this.floats = larger;
    }
    return start;
  }

  addAll(entries: Float32Array): void {
    const start = this.extend(entries.length / this.stride);
    this.floats.set(entries, start);
  }

  /** Sends the list to the GPU. */
  upload(): void {
    const buffer = this.buffer?.array === this.floats ? this.buffer : this.replaceBuffer();
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, this.count * this.stride);
    buffer.needsUpdate = true;
    for (const mesh of this.meshes) {
      (mesh.geometry as InstancedBufferGeometry).instanceCount = this.count;
      mesh.visible = this.count > 0;
    }
  }

  private replaceBuffer(): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(this.floats, this.stride).setUsage(
      DynamicDrawUsage,
    );
    for (const { geometry } of this.meshes) {
      geometry.dispose(); // the only way to free the old one
      this.names.forEach((name, i) => {
        geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, 4 * i));
      });
    }
    this.buffer = buffer;
    return buffer;
  }
}
