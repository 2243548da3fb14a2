import type { Mirror } from '../draw/mirror.js';
import type { Stage } from '../draw/stage.js';
import type { Land } from '../file/land.js';
import { nameLandAttributes } from './ground.js';

export function addWater(stage: Stage, land: Land, mirror: Mirror): void {
  const material = stage.material({
    vertex: 'water_surface.vert',
    fragment: 'water_surface.frag',
    uniforms: {
      color_map: { value: mirror.target.texture },
      depth_scale: { value: land.extras.water?.depthScale ?? 1 },
    },
  });
  material.transparent = material.premultipliedAlpha = true;
  material.depthWrite = false;
  for (const geometry of land.water) {
    const mesh = stage.mesh(nameLandAttributes(geometry), material);
    mesh.name = 'water';
    mesh.renderOrder = -1; // before the page's own glass and smoke, which are most likely above it
    stage.root.add(mesh);
  }
}
