// The sky, the land and the trees as the water shows them, in a small picture.
import { Box3, Camera, Frustum, Matrix4, Plane, Vector2, Vector3, Vector4 } from 'three';
import { WebGLRenderTarget, type BufferGeometry } from 'three';
import type { Stage } from './stage.js';
import type { Viewpoint } from './viewpoint.js';

// A mirror image would turn every triangle inside out, so it is flipped left to right as well.
const FLIP = new Matrix4().makeScale(-1, 1, 1);

export class Mirror {
  readonly target: WebGLRenderTarget;

  private readonly camera = new Camera();
  private readonly reflection: Matrix4;
  private readonly pools: Box3[];
  private readonly frustum = new Frustum();

  constructor(
    private readonly stage: Stage,
    private readonly level: number,
    water: BufferGeometry[],
  ) {
    this.target = stage.own(new WebGLRenderTarget());
    this.reflection = new Matrix4().makeScale(1, -1, 1).setPosition(0, 2 * level, 0);
    this.camera.matrixAutoUpdate = false;
    water.forEach((piece) => piece.computeBoundingBox());
    this.pools = water.map(({ boundingBox }) => boundingBox!);
  }

  update({ matrix, projection, eye }: Viewpoint): void {
    const { stage, camera } = this;
    this.frustum.setFromProjectionMatrix(matrix.clone().invert().premultiply(projection));
    if (eye.y <= this.level || !this.pools.some((pool) => this.frustum.intersectsBox(pool))) {
      return;
    }
    camera.matrix.multiplyMatrices(this.reflection, matrix).multiply(FLIP);
    camera.updateMatrixWorld(true);
    camera.projectionMatrix.multiplyMatrices(FLIP, projection).multiply(FLIP);
    stage.frame.mirroredView.aim(camera.matrix, camera.projectionMatrix, eye);
    this.clipAtSurface();
    const size = stage.renderer.getDrawingBufferSize(new Vector2());
    size.divideScalar(stage.quality.mirrorShrink).ceil();
    this.target.setSize(size.x, size.y);
    stage.drawInto(this.target, stage.mirrored, camera);
  }

  /** Makes the surface the near plane (Lengyel, "Oblique View Frustum Depth Projection", 2005). */
  private clipAtSurface(): void {
    const { projectionMatrix, matrixWorldInverse } = this.camera;
    const surface = new Plane(new Vector3(0, 1, 0), -this.level).applyMatrix4(matrixWorldInverse);
    const plane = new Vector4(...surface.normal.toArray(), surface.constant);
    const farCorner = new Vector4(Math.sign(plane.x), Math.sign(plane.y), 1, 1);
    farCorner.applyMatrix4(projectionMatrix.clone().invert());
    plane.multiplyScalar(2 / plane.dot(farCorner));
    const { elements } = projectionMatrix;
    for (let column = 0; column < 4; column++) {
      elements[4 * column + 2] = plane.getComponent(column) - elements[4 * column + 3]!;
    }
  }
}
