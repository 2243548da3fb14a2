// The sky, whose clouds are marched into a small picture, a strip of it in each frame.
import {
  BufferGeometry,
  Camera,
  Scene,
  Vector2,
  WebGLRenderTarget,
  type Mesh,
  type Texture,
} from 'three';
import type { Pass, Stage } from '../draw/stage.js';
import { GROUND_ORDER } from './ground.js';

const STRIPS = 16;
/** If the clouds go this many metres between frames, strips would not meet, so all are drawn. */
const LONGEST_STEP = 3;

/** screen.vert makes its three corners from their numbers. */
function screenTriangle(): BufferGeometry {
  return new BufferGeometry().setIndex([0, 1, 2]);
}

export class Sky {
  private readonly dome: WebGLRenderTarget;
  private readonly mesh: Mesh;
  private readonly domeScene = new Scene();
  private readonly camera = new Camera();
  private readonly lastOrigin = new Vector2(Infinity, Infinity);
  private strip = 0;

  constructor(
    private readonly stage: Stage,
    table: Texture,
  ) {
    const size = stage.quality.domeSize;
    this.dome = stage.own(new WebGLRenderTarget(size, size, { depthBuffer: false }));
    this.dome.scissorTest = true;
    const clouds = stage.material({
      vertex: 'screen.vert',
      fragment: 'cloud_dome.frag',
      uniforms: { dome_origin: stage.frame.uniforms.cloud_origin },
    });
    this.domeScene.add(stage.shaderMesh(screenTriangle(), clouds));
    stage.onRestored.push(() => this.lastOrigin.setScalar(Infinity));

    const uniforms = { color_map: { value: this.dome.texture }, sky_map: { value: table } };
    const def = { vertex: 'screen.vert', fragment: 'opaque_sky.frag', uniforms };
    const meshFor = (pass: Pass) => {
      const material = stage.material(def, pass);
      material.depthWrite = false;
      return Object.assign(stage.shaderMesh(screenTriangle(), material), { name: 'sky' });
    };
    this.mesh = meshFor('color');
    stage.root.add(this.mesh);
    stage.mirrored.add(meshFor('mirror'));
  }

  update(): void {
    const { dome, stage } = this;
    // It is cheapest last. But on a clear canvas, leaves need it behind them to come out opaque.
    this.mesh.renderOrder = stage.renderer.getClearAlpha() < 1 ? -1 : GROUND_ORDER + 1;
    const origin = stage.frame.uniforms.cloud_origin.value;
    const step = origin.distanceTo(this.lastOrigin);
    if (step === 0) {
      return;
    }
    this.lastOrigin.copy(origin);
    this.strip = (this.strip + 1) % STRIPS;
    const rows = dome.height / STRIPS;
    if (step > LONGEST_STEP) {
      dome.scissor.set(0, 0, dome.width, dome.height);
    } else {
      dome.scissor.set(0, this.strip * rows, dome.width, rows);
    }
    stage.drawInto(dome, this.domeScene, this.camera);
  }
}
