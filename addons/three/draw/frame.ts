// The uniforms that every shader may read. Most have the names and the meanings of those in Weald's
// src/render/frame/frame_block.h, so that its shaders run here as they are.
import { MathUtils, Matrix4, Vector2, Vector3, Vector4, type Texture } from 'three';
import type { Environment } from '../file/format.js';
import type { WoodFile } from '../file/read.js';
import type { Viewpoint } from './viewpoint.js';

export interface Wind {
  /** m/s. 18 is a gale. */
  speed: number;
  /** Degrees from +Z toward +X. The wind blows toward it. */
  direction: number;
  /** From 0, a steady wind, to 1. */
  gust: number;
  /** A factor on how far plants bend. */
  strength: number;
}

interface Surroundings {
  /** Above the ground, m. */
  eyeHeight: number;
  /** How far the eye is inside a wood, from 0 to 1. */
  inWood: number;
  /** How far this wood stands above the one whose mist it shares, m. */
  rise: number;
  walker: Vector3 | null;
}

export const CLOCK_PERIOD = 256; // s
const NOISE_PERIOD = 4096; // m; this and the next three are as in the shaders
const CLOUD_PERIOD = 12288;
const WIND_PERIOD = 192;
const SURGE_TABLES = 8;
const WIND_ALOFT = 2.5; // times the wind on the ground
const WOOD_ADAPTATION = 1.75; // stops by which an eye opens up deep in a wood
const SPENT_AT_NIGHT = 0.5; // share of that which the dark has already used
const CLOSED_SWARD = 0.55; // m² of blades on each m², which hide the ground
const LAKE_SPEED = 0.1; // m/s at which ripples cross still water
const NOWHERE = 1e5; // m

const wrap = (value: number, period: number) => MathUtils.euclideanModulo(value, period);
const uniform = <T>(value: T) => ({ value });
const vec2 = (values: number[] = [0, 0]) => uniform(new Vector2().fromArray(values));
const vec3 = (values: number[] = [0, 0, 0]) => uniform(new Vector3().fromArray(values));

function lightUniforms({ sun, sky, ambient, haze, clouds, picture }: Environment) {
  return {
    sun_direction: vec3(sun.direction),
    sun_bearing: vec2(),
    sunlight: vec3(sun.light),
    ambient: vec3(ambient.base),
    ambient_up: vec3(ambient.up),
    ambient_sunward: vec3(ambient.sunward),
    canopy_light: vec3(ambient.canopy),
    haze_away: vec3(haze.away),
    haze_sunward: vec3(haze.sunward),
    haze_density: uniform(haze.density),
    shaft_strength: uniform(sky.shafts),
    cloud_cover: uniform(clouds.cover),
    cloud_origin: vec2(),
    exposure: uniform(1),
    saturation: uniform(picture.saturation),
    warmth: uniform(picture.warmth),
    vignette: uniform(picture.vignette),
    near_shadow_distance: uniform(0),
    far_shadow_matrix: uniform(new Matrix4()),
    far_shadow_texel: uniform(0),
  };
}

function weatherUniforms({ sun, haze, clouds, overcast, mist }: Environment) {
  return {
    altocumulus_cover: uniform(clouds.altocumulus ?? 0),
    cirrus_cover: uniform(clouds.cirrus ?? 0),
    weather_overcast: uniform(overcast?.cover ?? 0),
    deck_light: vec3(overcast?.light),
    beam_light: vec3(haze.beams ?? sun.light),
    mist_light: vec3(mist?.light),
    mist_floor: uniform(0),
    mist_pool: vec2(mist?.pool),
    mist_fog: vec2(mist?.fog),
  };
}

/** The parts of the shaders that a scene needs, as in Weald's features.c. */
function featuresOf({ night, clouds, overcast, mist, snowDepth, groundSnowDepth }: Environment) {
  return {
    WITH_HIGH_CLOUDS: Boolean(clouds.altocumulus) || Boolean(clouds.cirrus),
    WITH_OVERCAST: overcast !== undefined,
    WITH_MIST: mist !== undefined,
    WITH_SNOW: Boolean(groundSnowDepth ?? snowDepth),
    NIGHT: night !== undefined,
  };
}

function nightUniforms({ night }: Environment, sunlight: { value: Vector3 }) {
  return {
    darkness: uniform(night?.darkness ?? 0),
    true_sun_direction: vec3(night?.sun),
    moon_direction: vec3(night?.moon),
    star_pole: vec3(night?.pole),
    star_meridian: vec3(night?.meridian),
    cloud_sunlight: night ? vec3(night.cloudSunlight) : sunlight,
    cloud_skylight: uniform(night?.cloudSkylight ?? 1),
  };
}

function landUniforms({ grass, water, snowDepth, groundSnowDepth, thaw, bareCrowns }: Environment) {
  return {
    bare_crowns: uniform(bareCrowns ?? 0),
    snow_depth: uniform(snowDepth ?? 0),
    ground_snow_depth: uniform(groundSnowDepth ?? snowDepth ?? 0),
    weather_thaw: uniform(thaw ?? 0),
    grass_base: vec3(grass.baseColor),
    grass_tip: vec3(grass.tipColor),
    grass_height: uniform(grass.height),
    grass_width: uniform(grass.width),
    grass_crowding: uniform(
      Math.min((grass.density * grass.height * grass.width) / CLOSED_SWARD, 1),
    ),
    still_level: uniform(-NOWHERE),
    mirror_level: uniform(-NOWHERE),
    water_color: vec3(water?.color),
    water_travel: uniform(0),
    wave_height: uniform(water?.waves ?? 0),
  };
}

function movingUniforms() {
  return {
    eye: vec3(),
    eye_y: uniform(0),
    eye_height: uniform(0),
    in_wood: uniform(0),
    view_distance: uniform(0),
    noise_origin: vec2(),
    clock: uniform(0),
    wind_origin: vec2(),
    downwind: vec2(),
    wind_speed: uniform(0),
    wind_gust: uniform(0),
    wind_strength: uniform(0),
    player: vec3(),
    // These never change here.
    goal: vec3(),
    ring_progress: uniform(1),
    sample_shift: uniform(0),
    view_sways: uniform(1),
  };
}

/** Those that differ between the camera and its image in the water. */
export class ViewUniforms {
  readonly view_origin = vec3();
  readonly view_forward = vec3();
  readonly view_right = vec3();
  readonly view_up = vec3();
  readonly pixel_angle = uniform(0);
  readonly viewport = uniform(new Vector4());
  /** 1 where the tone curve is applied, and 0 where a render target takes linear light. */
  readonly on_canvas = uniform(0);
  readonly least_coverage = uniform(0.5);

  /** `matrix` takes the camera's space to the wood's. */
  aim(matrix: Matrix4, projection: Matrix4, eye: Vector3): void {
    const [right, up, forward] = [
      this.view_right.value,
      this.view_up.value,
      this.view_forward.value,
    ];
    const { 0: wide, 5: tall, 8: shiftRight, 9: shiftUp } = projection.elements;
    matrix.extractBasis(right, up, forward);
    right.divideScalar(wide);
    up.divideScalar(tall);
    forward.negate().addScaledVector(right, shiftRight).addScaledVector(up, shiftUp);
    this.view_origin.value.setFromMatrixPosition(matrix).sub(eye);
  }
}

export class Frame {
  readonly wind: Wind;
  readonly uniforms;
  readonly features;
  readonly view = new ViewUniforms();
  readonly mirroredView = new ViewUniforms();
  readonly tables: Record<string, { value: Texture }>;

  private readonly scene: Environment;
  /** How far the air has gone, m. */
  private readonly travel = new Vector2();
  private seconds = 0;

  constructor({ scene, tables }: WoodFile, sharedWind?: Wind) {
    const { speed, direction, gust, strength } = scene.wind;
    this.scene = scene;
    this.wind = sharedWind ?? { speed, direction, gust, strength };
    const light = lightUniforms(scene);
    this.uniforms = {
      ...light,
      ...nightUniforms(scene, light.sunlight),
      ...weatherUniforms(scene),
      ...landUniforms(scene),
      ...movingUniforms(),
    };
    this.features = featuresOf(scene);
    this.tables = Object.fromEntries(
      Object.entries(tables).map(([name, map]) => [name, uniform(map)]),
    );
  }

  update(viewpoint: Viewpoint, seconds: number, surroundings: Surroundings): void {
    const { eyeHeight, inWood, rise, walker } = surroundings;
    const { uniforms, scene } = this;
    const { eye } = viewpoint;
    this.view.aim(viewpoint.matrix, viewpoint.projection, eye);
    uniforms.eye.value.copy(eye);
    uniforms.eye_y.value = eye.y;
    uniforms.eye_height.value = eyeHeight;
    uniforms.noise_origin.value.set(eye.x % NOISE_PERIOD, eye.z % NOISE_PERIOD);
    // Land fades into the haze before the far plane cuts it, but a lone plant has no haze.
    const fades = Number.isFinite(scene.horizon);
    uniforms.view_distance.value = fades ? Math.min(scene.horizon, viewpoint.far) : NOWHERE;
    uniforms.in_wood.value = inWood;
    uniforms.mist_floor.value = (scene.mist?.floor ?? 0) - rise;
    const adaptation = WOOD_ADAPTATION * (1 - SPENT_AT_NIGHT * uniforms.darkness.value);
    uniforms.exposure.value = 2 ** (scene.picture.exposure + adaptation * inWood);
    uniforms.clock.value = wrap(seconds, CLOCK_PERIOD);
    uniforms.player.value.subVectors(walker ?? eye, eye).addScalar(walker ? 0 : NOWHERE);
    this.updateWind(eye, seconds);
    this.updateWater(eye, seconds);
  }

  private updateWind(eye: Vector3, seconds: number): void {
    const { uniforms, wind, travel } = this;
    const angle = MathUtils.degToRad(wind.direction);
    const downwind = uniforms.downwind.value.set(Math.sin(angle), Math.cos(angle));
    travel.addScaledVector(downwind, wind.speed * (seconds - this.seconds));
    this.seconds = seconds;
    uniforms.wind_speed.value = wind.speed;
    uniforms.wind_gust.value = wind.gust;
    uniforms.wind_strength.value = wind.strength;
    uniforms.wind_origin.value.set(
      wrap((eye.x - travel.x) / WIND_PERIOD, SURGE_TABLES),
      wrap((eye.z - travel.y) / WIND_PERIOD, SURGE_TABLES),
    );
    const [cloudX, cloudZ] = this.scene.clouds.origin;
    uniforms.cloud_origin.value.set(
      wrap(cloudX + eye.x - WIND_ALOFT * travel.x, CLOUD_PERIOD),
      wrap(cloudZ + eye.z - WIND_ALOFT * travel.y, CLOUD_PERIOD),
    );
  }

  private updateWater(eye: Vector3, seconds: number): void {
    const { uniforms } = this;
    const { water } = this.scene;
    if (water) {
      uniforms.still_level.value = water.level - eye.y;
      uniforms.water_travel.value = ((water.speed || LAKE_SPEED) * seconds) % NOISE_PERIOD;
    }
  }
}
