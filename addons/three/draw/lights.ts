// The sun and the sky as lights of three.js, and the page's own lights as uniforms.
import { Color, DirectionalLight, HemisphereLight, Matrix4, PointLight, SpotLight } from 'three';
import { Vector3, Vector4, type IUniform, type Light, type Object3D } from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import type { Environment } from '../file/format.js';
import { MOST_PAGE_LIGHTS, type Stage } from './stage.js';

type PageLight = PointLight | SpotLight | DirectionalLight;

/** So far off, in metres, that a light's rays are parallel. */
const FAR_OFF = 1e6;
/** Metres by which the page's objects are lifted, not to shade themselves. */
const PAGE_SHADOW_LIFT = 0.04;
/** Radians by which the sun may turn before anything follows it. */
const LEAST_TURN = 0.002;
/** The sky's shader divides by the sun's light, so it is never quite out. */
const FAINTEST_SUN = 1e-5;
/** Cosines of the edge and the middle of a cone that takes in every direction. */
const NO_CONE = [-2, -1] as const;

function addLights(stage: Stage, { sun: { direction, light }, ambient }: Environment) {
  // three.js divides a light by π, where Weald gives what a white surface sends back.
  const base = new Color(...ambient.base);
  const up = new Color(...ambient.up);
  const skylight = new HemisphereLight(base.clone().add(up), base.sub(up), Math.PI);
  const sun = stage.own(new SunLight(new Color(...light), Math.PI));
  sun.position.fromArray(direction).multiplyScalar(FAR_OFF);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(stage.quality.shadowSize);
  sun.shadow.camera.far = stage.quality.shadowDistance;
  sun.shadow.normalBias = PAGE_SHADOW_LIFT;
  stage.root.add(sun, skylight);
  return { sun, skylight };
}

export class Lights {
  readonly sun: SunLight;
  readonly skylight: HemisphereLight;

  private readonly pageLights = Array.from({ length: 3 * MOST_PAGE_LIGHTS }, () => new Vector4());
  private readonly pageLightCount = { value: 0 };
  private readonly nearMap: IUniform = { value: null };
  private readonly fromWorld = new Matrix4();

  constructor(
    private readonly stage: Stage,
    private readonly scene: Environment,
    borrowed?: Lights,
  ) {
    const lights = borrowed ?? addLights(stage, scene);
    this.sun = lights.sun;
    this.skylight = lights.skylight;
    const { shadow } = this.sun;
    Object.assign(stage.shared, {
      near_shadow_map: this.nearMap,
      near_shadow_matrices: { value: [shadow.getMatrix(0), shadow.getMatrix(1)] },
      page_lights: { value: this.pageLights },
      page_light_count: this.pageLightCount,
    });
    stage.beforeDrawing = () => this.useCascades();
  }

  /** Returns whether the sun has turned. */
  update(eye: Vector3): boolean {
    const { sun, skylight, stage } = this;
    const { uniforms } = stage.frame;
    const shining = (light: Light) => (light.visible ? light.intensity / Math.PI : 0);
    const { value: sunlight } = uniforms.sunlight;
    sunlight.setFromColor(sun.color).multiplyScalar(shining(sun)).addScalar(FAINTEST_SUN);
    const { ambient, haze } = this.scene;
    const fromSky = [
      [uniforms.ambient, ambient.base],
      [uniforms.ambient_up, ambient.up],
      [uniforms.ambient_sunward, ambient.sunward],
      [uniforms.canopy_light, ambient.canopy],
      [uniforms.haze_away, haze.away],
      [uniforms.haze_sunward, haze.sunward],
    ] as const;
    for (const [{ value }, light] of fromSky) {
      value.fromArray(light).multiplyScalar(shining(skylight));
    }
    this.fromWorld.copy(stage.root.matrixWorld).invert();
    this.gatherPageLights(eye);
    return this.followSun();
  }

  private followSun(): boolean {
    const { sun_direction: direction, sun_bearing: bearing } = this.stage.frame.uniforms;
    const now = this.sun.getWorldPosition(new Vector3()).transformDirection(this.fromWorld);
    const turned = now.distanceTo(direction.value) > LEAST_TURN;
    if (turned) {
      direction.value.copy(now);
    }
    const azimuth = Math.atan2(direction.value.x, direction.value.z);
    bearing.value.set(Math.sin(azimuth), Math.cos(azimuth));
    return turned;
  }

  /** Without cascades that compare depths, the far map serves everywhere. */
  private useCascades(): void {
    const { sun, stage } = this;
    const map = sun.shadow.map?.depthTexture;
    const usable = stage.renderer.shadowMap.enabled && sun.castShadow && map?.compareFunction;
    this.nearMap.value = usable ? map : (stage.shared.far_shadow_map?.value as unknown);
    stage.frame.uniforms.near_shadow_distance.value = usable ? sun.shadow.camera.far : 0;
  }

  private gatherPageLights(eye: Vector3): void {
    let top: Object3D = this.stage.root;
    top.traverseAncestors((ancestor) => (top = ancestor));
    this.pageLightCount.value = 0;
    top.traverseVisible((object) => {
      const isLight = [PointLight, SpotLight, DirectionalLight].some(
        (kind) => object instanceof kind,
      );
      if (isLight && this.pageLightCount.value < MOST_PAGE_LIGHTS) {
        this.describe(object as PageLight, 3 * this.pageLightCount.value++, eye);
      }
    });
  }

  /** Fills three vectors from `at` on, as page_lights.glsl reads them. */
  private describe(light: PageLight, at: number, eye: Vector3): void {
    const placeOf = (object: Object3D) =>
      object.getWorldPosition(new Vector3()).applyMatrix4(this.fromWorld).sub(eye);
    const place = placeOf(light);
    const aim = light instanceof PointLight ? place : placeOf(light.target).sub(place);
    const way = aim.clone().normalize();
    const color = light.color.clone().multiplyScalar(light.intensity / Math.PI);
    if (light instanceof DirectionalLight) {
      place.copy(way).multiplyScalar(-FAR_OFF);
      color.multiplyScalar(FAR_OFF ** 2);
    }
    const range = light instanceof DirectionalLight ? 0 : light.distance;
    const [edge, middle] =
      light instanceof SpotLight
        ? [Math.cos(light.angle), Math.cos(light.angle * (1 - light.penumbra)) + 1e-4]
        : NO_CONE;
    this.pageLights[at]!.set(place.x, place.y, place.z, range > 0 ? 1 / range : 0);
    this.pageLights[at + 1]!.set(color.r, color.g, color.b, edge);
    this.pageLights[at + 2]!.set(way.x, way.y, way.z, middle);
  }
}
