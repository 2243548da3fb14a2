// The sky, the land and the trees as the water shows them, in a small picture.
import { Box3, Camera, Frustum, Matrix4, Plane, Vector2, Vector3, Vector4 } from 'three';
import { WebGLRenderTarget, type BufferGeometry } from 'three';
import type { Stage } from './stage.js';
import type { Viewpoint } from './viewpoint.js';

// A mirror image would turn every triangle inside out, so it is flipped left to right as well.
const FLIP = new Matrix4().makeScale(-1, 1, 1);

const UNMIRRORED = 1e5; // m below any water
const ABOVE_LAKES = 0.05; // m
const RIVER_STRIDE = 16; // vertices from one that is noted to the next
const RIVER_MATTERS = 50; // m from the eye, within which a river outweighs the lakes

export class Mirror {
  readonly target: WebGLRenderTarget;

  private readonly camera = new Camera();
  private readonly reflection = new Matrix4().makeScale(1, -1, 1);
  /** Some of the vertices that stand above the lakes. */
  private readonly riverPlaces: Vector3[] = [];
  private level: number;
  private readonly pools: Box3[];
  private readonly frustum = new Frustum();

  constructor(
    private readonly stage: Stage,
    private readonly stillLevel: number,
    water: BufferGeometry[],
  ) {
    this.target = stage.own(new WebGLRenderTarget());
    this.level = stillLevel;
    water.forEach((piece) => this.noteRivers(piece));
    this.camera.matrixAutoUpdate = false;
    water.forEach((piece) => piece.computeBoundingBox());
    this.pools = water.map(({ boundingBox }) => boundingBox!);
  }

  update({ matrix, projection, eye }: Viewpoint): void {
    const { stage, camera } = this;
    this.frustum.setFromProjectionMatrix(matrix.clone().invert().premultiply(projection));
    this.level = this.levelNear(eye);
    stage.frame.uniforms.mirror_level.value = eye.y > this.level ? this.level - eye.y : -UNMIRRORED;
    if (eye.y <= this.level || !this.pools.some((pool) => this.frustum.intersectsBox(pool))) {
      return;
    }
    this.reflection.setPosition(0, 2 * this.level, 0);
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

  private noteRivers(piece: BufferGeometry): void {
    const position = piece.getAttribute('position');
    const uv = piece.getAttribute('uv');
    for (let i = 0; i < position.count; i += RIVER_STRIDE) {
      if (uv.getX(i) > 0 && position.getY(i) > this.stillLevel + ABOVE_LAKES) {
        this.riverPlaces.push(new Vector3().fromBufferAttribute(position, i));
      }
    }
  }

  /** A mean of the rivers' levels in which the nearest count most, so that it never jumps. */
  private levelNear(eye: Vector3): number {
    const weightAt = (squared: number) => 1 / (squared + 1) ** 4;
    let total = this.stillLevel > -UNMIRRORED ? weightAt(RIVER_MATTERS ** 2) : 0;
    let level = this.stillLevel;
    for (const place of this.riverPlaces) {
      const weight = weightAt(place.distanceToSquared(eye));
      total += weight;
      level += ((place.y - level) * weight) / total;
    }
    return level;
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
