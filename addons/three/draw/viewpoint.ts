import { Frustum, Matrix4, Vector3, type Object3D, type PerspectiveCamera } from 'three';

// What is drawn is chosen again only once the camera has moved or turned by this much, so that
// much more than it sees is chosen.
const STEP = 0.25; // m
const TURN = 0.05; // radians

/** A camera, in the wood's space. */
export class Viewpoint {
  readonly eye = new Vector3();
  /** Takes the camera's space to the wood's. */
  readonly matrix = new Matrix4();
  readonly projection = new Matrix4();
  far = 0;

  private readonly frustum = new Frustum();
  private readonly chosenFrom = new Matrix4();
  private readonly scratch = new Matrix4();

  /** Returns whether what is drawn must be chosen again. */
  follow(camera: PerspectiveCamera, root: Object3D): boolean {
    camera.updateWorldMatrix(true, false);
    root.updateWorldMatrix(true, false);
    this.matrix.copy(root.matrixWorld).invert().multiply(camera.matrixWorld);
    this.eye.setFromMatrixPosition(this.matrix);
    this.far = camera.far;
    if (this.projection.equals(camera.projectionMatrix) && !this.hasMoved()) {
      return false;
    }
    this.projection.copy(camera.projectionMatrix);
    this.chosenFrom.copy(this.matrix);
    this.frustum.setFromProjectionMatrix(
      this.scratch.copy(this.matrix).invert().premultiply(this.projection),
    );
    return true;
  }

  /** Whether any of a sphere may be seen before the next choice. */
  sees(x: number, y: number, z: number, radius: number): boolean {
    const margin = radius + STEP + TURN * this.distanceTo(x, y, z);
    for (const { normal, constant } of this.frustum.planes) {
      if (normal.x * x + normal.y * y + normal.z * z + constant < -margin) {
        return false;
      }
    }
    return true;
  }

  distanceTo(x: number, y: number, z: number): number {
    const { eye } = this;
    return Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2);
  }

  private hasMoved(): boolean {
    const now = this.matrix.elements;
    const then = this.chosenFrom.elements;
    const change = (at: number) =>
      Math.hypot(now[at]! - then[at]!, now[at + 1]! - then[at + 1]!, now[at + 2]! - then[at + 2]!);
    const [right, back, place] = [0, 8, 12]; // where these columns start
    return change(place) > STEP || change(back) > TURN || change(right) > TURN;
  }
}
