// web/engine/quality.ts, against the names that browsers give to GPUs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importTs } from '../../scripts/import-ts.js';

const { fittingQuality, parseQuality } = await importTs('web/engine/quality.ts');

const RENDERERS = {
  low: [
    'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)',
    'llvmpipe, or similar',
    'ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)',
  ],
  medium: [
    'ANGLE (Intel, Intel(R) Iris(R) Xe Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)',
    'ANGLE (Intel, Intel(R) Arc(TM) Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)',
    'ANGLE (AMD, AMD Radeon(TM) RX Vega 10 Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)',
    'ANGLE (NVIDIA, NVIDIA GeForce MX150 Direct3D11 vs_5_0 ps_5_0, D3D11)',
    'ANGLE (Apple, ANGLE Metal Renderer: Apple M1, Unspecified Version)',
    'Apple GPU',
    '',
  ],
  high: [
    'ANGLE (NVIDIA, NVIDIA GeForce RTX 3070 Direct3D11 vs_5_0 ps_5_0, D3D11)',
    'ANGLE (NVIDIA, NVIDIA GeForce GTX 1660 Ti Direct3D11 vs_5_0 ps_5_0, D3D11)',
    'NVIDIA GeForce GTX 980, or similar',
    'ANGLE (AMD, AMD Radeon RX 6700 XT (radeonsi navi22), OpenGL 4.6)',
    'ANGLE (Intel, Intel(R) Arc(TM) A770 Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)',
    'ANGLE (Apple, ANGLE Metal Renderer: Apple M2 Pro, Unspecified Version)',
  ],
};

test('quality fits the GPU, and is low on any phone', () => {
  for (const [quality, renderers] of Object.entries(RENDERERS)) {
    for (const renderer of renderers) {
      assert.equal(fittingQuality(renderer, false), quality, renderer);
      assert.equal(fittingQuality(renderer, true), 'low', renderer);
    }
  }
});

test('a quality is read in any case, and a bad one is named', () => {
  const read = ['Low', 'HIGH', 'auto', '', null].map(parseQuality);
  assert.deepEqual(read, ['low', 'high', undefined, undefined, undefined]);
  assert.throws(() => parseQuality('Best'), /"Best"; expected low, medium, high or auto/);
});
