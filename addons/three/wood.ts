import type { Box3, BufferGeometry, Group, HemisphereLight, Light, Mesh } from 'three';
import { Vector3, type PerspectiveCamera, type WebGLRenderer } from 'three';
import { FarShadow } from './draw/far-shadow.js';
import { Frame, type Wind } from './draw/frame.js';
import { Lights } from './draw/lights.js';
import { Mirror } from './draw/mirror.js';
import type { Quality } from './draw/quality.js';
import { Stage } from './draw/stage.js';
import { Viewpoint } from './draw/viewpoint.js';
import { collidersOf, type Collider } from './file/colliders.js';
import type { Region, Environment } from './file/format.js';
import { boundsOfLayers } from './file/layers.js';
import type { WoodFile } from './file/read.js';
import { addBackdropTrees } from './scene/backdrop-trees.js';
import { Grass } from './scene/grass.js';
import { Ground } from './scene/ground.js';
import { Plants } from './scene/plants.js';
import { Sky } from './scene/sky.js';
import { WaterLevels } from './scene/water-levels.js';
import { addWater } from './scene/water.js';

/** How far past the region shadows reach, m. */
const SHADED_BACKDROP = 100;

/** What the woods that stand beside each other have in common. */
interface Neighborhood {
  /** The first one's `object`, in whose space the mist's floor is given. */
  origin: Group;
  /** The ground of each that has any, by its `object`. */
  grounds: Map<Group, Ground>;
}

/** The parts of a scene that a wood beside it takes in place of its own. */
function daylightOf(scene: Environment) {
  const { sun, sky, night, ambient, haze, clouds, overcast, mist, picture, horizon } = scene;
  return { sun, sky, night, ambient, haze, clouds, overcast, mist, picture, horizon };
}

function eyeIn(space: Group, camera: PerspectiveCamera): Vector3 {
  return space.worldToLocal(camera.getWorldPosition(new Vector3()));
}

/** A loaded file. Places are in metres, in the space of its `object`. */
export class Wood {
  /** Add this to the scene. It may be moved, and turned about Y. */
  readonly object: Group;
  /** The scene's named views. Set a camera's `aspect` before you use it. */
  readonly views: Readonly<Record<string, PerspectiveCamera>>;
  /** `[x0, z0, x1, z1]` of the ground that the file holds, if it has any. */
  readonly region?: Readonly<Region>;
  /** Holds the ground and the plants, but not the backdrop. */
  readonly bounds: Box3;
  /** Change its members at any time. */
  readonly wind: Wind;
  /** Lights the wood and the page's objects. Its position, colour and intensity may be set. */
  readonly sun: Light;
  /** The sky's light, likewise. The wood follows its intensity. */
  readonly skylight: HemisphereLight;
  /** The pieces of ground, for a raycaster or a physics engine. */
  readonly groundMeshes: readonly Mesh[];
  /** Feet from which grass and flowers lean away. */
  walker: Vector3 | null = null;

  private readonly frame: Frame;
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly farShadow: FarShadow;
  private readonly plants: Plants;
  private readonly ground?: Ground;
  private readonly grass?: Grass;
  private readonly sky?: Sky;
  private readonly mirror?: Mirror;
  private readonly neighborhood: Neighborhood;
  private viewpoint = new Viewpoint();

  /** @internal Use `loadWeald`. */
  constructor(
    private readonly file: WoodFile,
    renderer: WebGLRenderer,
    quality: Quality,
    withSky: boolean,
    host?: Wood,
  ) {
    if (host) {
      Object.assign(file.scene, daylightOf(host.file.scene));
    }
    this.frame = new Frame(file, host?.wind);
    const stage = new Stage(renderer, quality, this.frame);
    this.stage = stage;
    this.farShadow = new FarShadow(stage);
    this.lights = new Lights(stage, file.scene, host?.lights);
    stage.bounds.copy(boundsOfLayers(file.layers));
    const levels = new WaterLevels(file.land, file.scene.water);
    if (file.land) {
      this.ground = new Ground(stage, file.land, levels);
      this.grass = new Grass(stage, file.scene.grass, this.ground);
      if (file.land.water.length > 0) {
        this.mirror = new Mirror(stage, levels.still, file.land.water);
        addWater(stage, file.land, this.mirror);
      }
    }
    this.bounds = stage.bounds.clone();
    if (file.land?.backdrop) {
      addBackdropTrees(file.layers, file.land.backdrop, file.land.extras.region, quality.detail);
      const shaded = this.bounds.clone().expandByScalar(SHADED_BACKDROP);
      stage.bounds.union(boundsOfLayers(file.layers).intersect(shaded));
    }
    levels.markPlants(file.layers);
    this.plants = new Plants(stage, file.layers);
    if (withSky && file.sky) {
      this.sky = new Sky(stage, file.sky);
    }
    this.object = stage.root;
    this.views = file.views;
    this.region = file.scene.region;
    this.wind = this.frame.wind;
    this.sun = this.lights.sun;
    this.skylight = this.lights.skylight;
    this.groundMeshes = this.ground?.pieces ?? [];
    this.neighborhood = host?.neighborhood ?? { origin: this.object, grounds: new Map() };
    if (this.ground) {
      this.neighborhood.grounds.set(this.object, this.ground);
      host?.hideBackdrop();
    }
  }

  /** Call it before each frame, with the camera that will draw it. Time is in seconds. */
  update(camera: PerspectiveCamera, seconds: number = performance.now() / 1000): void {
    const { viewpoint } = this;
    const moved = viewpoint.follow(camera, this.object);
    const { eye } = viewpoint;
    this.frame.update(viewpoint, seconds, {
      eyeHeight: eye.y - (this.heightAt(eye.x, eye.z) ?? this.bounds.min.y),
      inWood: this.depthInAnyWood(camera),
      rise: eyeIn(this.neighborhood.origin, camera).y - eye.y,
      walker: this.walker,
    });
    const sunTurned = this.lights.update(eye);
    if (sunTurned) {
      this.farShadow.invalidate();
    }
    if (moved || sunTurned) {
      this.plants.choose(viewpoint);
      this.grass?.choose(viewpoint);
    }
    this.farShadow.update(eye);
    this.sky?.update();
    this.mirror?.update(viewpoint);
  }

  /** The ground's height, or undefined outside the region. */
  heightAt(x: number, z: number): number | undefined {
    return this.ground?.heights.at(x, z);
  }

  /** Those of the trunks, rocks, logs and solid models whose feet are in a region, or of all. */
  colliders(region?: Readonly<Region>): Collider[] {
    return collidersOf(this.file.layers, region);
  }

  /** Takes it out of the scene, and frees all that it holds on the GPU. */
  dispose(): void {
    this.neighborhood.grounds.delete(this.object);
    this.stage.dispose();
    this.file.textures.forEach((texture) => texture.dispose());
  }

  /** It sets the exposure, so it must be the same for all that stand beside each other. */
  private depthInAnyWood(camera: PerspectiveCamera): number {
    const grounds = [...this.neighborhood.grounds];
    return Math.max(
      0,
      ...grounds.map(([object, ground]) => ground.depthInWood(eyeIn(object, camera))),
    );
  }

  /** It would cover a region that stands beside this one. */
  private hideBackdrop(): void {
    const backdrop = this.file.land?.backdrop;
    if (!backdrop) {
      return;
    }
    const hidden = new Set<BufferGeometry>([backdrop.geometry, ...backdrop.water]);
    for (const group of [this.stage.root, this.stage.mirrored]) {
      group.remove(...group.children.filter((child) => hidden.has((child as Mesh).geometry)));
    }
    this.plants.removeScenery();
    this.farShadow.invalidate();
    this.viewpoint = new Viewpoint(); // so that the plants are chosen again
  }
}
