// One shadow map of the land and the trees around, which is drawn again only after a long way.
import { Box3, DepthTexture, LessEqualCompare, LinearFilter, Matrix4 } from 'three';
import { OrthographicCamera, RedFormat, Vector3, WebGLRenderTarget } from 'three';
import type { Stage } from './stage.js';

const REACH = 600; // m from the eye
const REDRAWN_AFTER = 150; // m
const MAP_FROM_CLIP = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

export class FarShadow {
  private readonly target: WebGLRenderTarget;
  private readonly camera = new OrthographicCamera();
  private readonly covered = new Box3();
  private drawnFrom?: Vector3;

  constructor(private readonly stage: Stage) {
    const size = stage.quality.farShadowSize;
    const depthTexture = new DepthTexture(size, size);
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
    this.target = stage.own(new WebGLRenderTarget(size, size, { format: RedFormat, depthTexture }));
    stage.shared.far_shadow_map = { value: depthTexture };
    stage.onRestored.push(() => this.invalidate());
  }

  invalidate(): void {
    this.drawnFrom = undefined;
  }

  update(eye: Vector3): void {
    if (this.drawnFrom && this.drawnFrom.distanceTo(eye) < REDRAWN_AFTER) {
      return;
    }
    const isFirst = !this.drawnFrom;
    this.drawnFrom = eye.clone();
    const { bounds } = this.stage;
    const middle = bounds.clampPoint(eye, new Vector3());
    const size = new Vector3(2 * REACH, Infinity, 2 * REACH);
    const box = new Box3().setFromCenterAndSize(middle, size).intersect(bounds);
    if (isFirst || !box.equals(this.covered)) {
      this.covered.copy(box);
      this.draw(box);
    }
  }

  private draw(box: Box3): void {
    const { stage, camera } = this;
    const { uniforms } = stage.frame;
    camera.position.copy(uniforms.sun_direction.value);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    const { min, max } = box.clone().applyMatrix4(camera.matrixWorldInverse);
    // All that stands toward the sun casts, however far off it is.
    const near = -stage.bounds.clone().applyMatrix4(camera.matrixWorldInverse).max.z;
    Object.assign(camera, {
      left: min.x,
      right: max.x,
      bottom: min.y,
      top: max.y,
      near,
      far: -min.z,
    });
    camera.updateProjectionMatrix();
    uniforms.far_shadow_matrix.value
      .multiplyMatrices(MAP_FROM_CLIP, camera.projectionMatrix)
      .multiply(camera.matrixWorldInverse);
    uniforms.far_shadow_texel.value = Math.max(max.x - min.x, max.y - min.y) / this.target.width;
    stage.drawInto(this.target, stage.farCasters, camera);
  }
}
