// Small pictures, drawn by an engine of their own so that the view is left alone.
import { Connection } from '../../display/connection';
import type { Source } from '../../engine/viewer';
import type { Engine } from '../engine';

const SIZE = { width: 220, height: 190 }; // CSS pixels

export class Thumbnails {
  private connection?: Connection<Engine>;

  /** Pictures are drawn in the order that they are asked for. */
  draw(source: Source): Promise<Blob> {
    this.connection ??= new Connection({ makeCanvas: () => document.createElement('canvas') });
    return this.connection.engine.thumbnail(source, { ...SIZE, ratio: devicePixelRatio });
  }

  /** Frees the engine. Pictures that are not yet drawn fail, and a later one starts a new engine. */
  stop(): void {
    this.connection?.close();
    this.connection = undefined;
  }
}
