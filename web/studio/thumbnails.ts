// Small pictures, drawn by an engine of their own so that the view is left alone.
import { Viewer, type Source } from '../engine/viewer';
import { byId } from './dom';

export class Thumbnails {
  private viewer?: Promise<Viewer>;

  async draw(source: Source): Promise<Blob> {
    const viewer = await (this.viewer ??= Viewer.create(byId('easel')));
    if (viewer.canDraw) {
      viewer.update(source);
    } else {
      viewer.open(source, { quality: 'low' });
    }
    viewer.seek(0);
    return viewer.picture();
  }
}
