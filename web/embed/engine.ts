// The further functions of the element's module (src/platform/browser/embed.c).
import { lendCodecs, loadJpegCodec } from '../engine/codecs';
import type { Frame } from '../engine/messages';
import type { Camera, Pixel, Point, Projection } from '../engine/types';
import { cameraValues, Viewer, type Source } from '../engine/viewer';
import type { ExportOptions } from './api';

/** On the ground, if it has no y. */
export type PinPlace = Point | [x: number, z: number];

export interface PinnedFrame extends Frame {
  /** Each place that is watched, by its key; null if it is behind the eye. */
  pins: Map<string, Projection | null>;
}

const COPY_STEP = 2 ** 22; // bytes, which take a few ms

export class Engine extends Viewer {
  private pins = new Map<string, PinPlace>();

  /** Has each frame say where these are. */
  watch(pins: Map<string, PinPlace>): void {
    this.pins = pins;
    this.redraw();
  }

  async export(
    source: Source,
    format: 'glb' | 'csv',
    { region, only }: ExportOptions,
  ): Promise<Blob> {
    lendCodecs(this.binding.wasm);
    await loadJpegCodec();
    const part = [only ?? null, region !== undefined, ...(region ?? [0, 0, 0, 0])];
    this.draft(source);
    const bytes = this.binding.bytes('embed_export', format === 'csv', ...part);
    return new Blob([bytes], { type: format === 'csv' ? 'text/csv' : 'model/gltf-binary' });
  }

  /** On a new engine: shapes only the ground of a source, and gives all of the memory in use. */
  shapeLand(source: Source): ArrayBuffer {
    this.draft(source);
    const size = this.binding.run('land_shape');
    return this.binding.wasm.HEAPU8.slice(0, size).buffer;
  }

  /**
   * On a new engine: becomes the one that shapeLand was called on. Both are instances of one
   * module, so all that they know is in their memory, at the same addresses.
   */
  async takeLand(memory: ArrayBuffer): Promise<void> {
    const { wasm } = this.binding;
    if (!wasm._malloc(memory.byteLength)) {
      throw new Error('out of memory');
    }
    for (let start = 0; start < memory.byteLength; start += COPY_STEP) {
      await new Promise((resolve) => setTimeout(resolve));
      wasm.HEAPU8.set(new Uint8Array(memory).subarray(start, start + COPY_STEP), start);
    }
  }

  landHeight(x: number, z: number): number {
    return this.binding.call('land_height', x, z);
  }

  /** Gives the camera as a view would place it, or throws as a view would. */
  landCamera(camera: Camera): Camera {
    this.binding.call('land_look', ...cameraValues(camera));
    this.binding.run('land_place_camera');
    return this.lastCamera();
  }

  landProject(camera: Camera, size: [number, number], point: Point): Projection | null {
    this.binding.call('land_look', ...cameraValues(camera));
    return this.projection(this.binding.call('land_project', ...size, ...point));
  }

  landPick(camera: Camera, size: [number, number], { x, y }: Pixel): Point | null {
    this.binding.call('land_look', ...cameraValues(camera));
    return this.binding.call('land_pick', ...size, x, y) ? this.point(0) : null;
  }

  protected override describe(): PinnedFrame {
    const locate = (at: PinPlace) =>
      this.project(at.length === 3 ? at : [at[0], this.groundHeight(...at), at[1]]);
    const pins = new Map([...this.pins].map(([key, at]) => [key, locate(at)]));
    return { ...super.describe(), pins };
  }
}
