// Plain mips blur a spray of leaves into a blob, or thin it to nothing. Like Weald's, these scale
// each level's alpha so that the same share of it passes the cutoff (Castaño, "Computing Alpha
// Mipmaps", 2010).
import { Color, SRGBColorSpace, type Texture } from 'three';
import { texelsOf } from './pictures.js';

const OPAQUE = 255;
const ALPHA = 3;

/** How many texels have each alpha, or more. */
function countsOfAlpha({ data }: ImageData): Uint32Array {
  const counts = new Uint32Array(OPAQUE + 1);
  for (let at = ALPHA; at < data.length; at += 4) {
    counts[data[at]!]!++;
  }
  for (let alpha = OPAQUE - 1; alpha >= 0; alpha--) {
    counts[alpha]! += counts[alpha + 1]!;
  }
  return counts;
}

/** A canvas makes clear texels black, so colours are weighted by their alpha. */
function halve({ width, height, data }: ImageData): ImageData {
  const half = new ImageData(Math.max(width >> 1, 1), Math.max(height >> 1, 1));
  const beside = width > 1 ? 4 : 0;
  const below = height > 1 ? 4 * width : 0;
  const block = [0, beside, below, below + beside];
  for (let texel = 0; texel < half.width * half.height; texel++) {
    const corner = 8 * (Math.floor(texel / half.width) * width + (texel % half.width));
    let weight = 0;
    for (const offset of block) {
      weight += data[corner + offset + ALPHA]!;
    }
    for (let channel = 0; weight > 0 && channel < ALPHA; channel++) {
      let squares = 0; // which stand in for linear light
      for (const offset of block) {
        squares += data[corner + offset + channel]! ** 2 * data[corner + offset + ALPHA]!;
      }
      half.data[4 * texel + channel] = Math.sqrt(squares / weight);
    }
    half.data[4 * texel + ALPHA] = weight / block.length;
  }
  fillGaps(half);
  return half;
}

/** Gives clear texels the mean colour of the rest. */
function fillGaps({ data }: ImageData): void {
  for (let channel = 0; channel < ALPHA; channel++) {
    let [sum, weight] = [0, 1];
    for (let at = 0; at < data.length; at += 4) {
      sum += data[at + channel]! * data[at + ALPHA]!;
      weight += data[at + ALPHA]!;
    }
    for (let at = 0; at < data.length; at += 4) {
      data[at + channel] = data[at + ALPHA] === 0 ? sum / weight : data[at + channel]!;
    }
  }
}

function keepCoverage(image: ImageData, passing: number, coverage: number): void {
  const wanted = coverage * image.width * image.height;
  const firstTooFew = countsOfAlpha(image).findIndex((count) => count < wanted);
  const reached = firstTooFew < 0 ? OPAQUE : Math.max(firstTooFew - 1, 1);
  for (let at = ALPHA; at < image.data.length; at += 4) {
    image.data[at]! *= passing / reached;
  }
}

/** `cutoff` is 0 to 1. A texture that has its mips already is left as it is. */
export function addCutoutMips(texture: Texture, cutoff: number): void {
  if (texture.mipmaps.length > 0) {
    return;
  }
  let image = texelsOf(texture);
  const passing = Math.min(Math.ceil(cutoff * OPAQUE), OPAQUE);
  const coverage = countsOfAlpha(image)[passing]! / (image.width * image.height);
  const mips = [texture.image];
  while (image.width > 1 || image.height > 1) {
    image = halve(image);
    keepCoverage(image, passing, coverage);
    mips.push(image);
  }
  texture.mipmaps = mips as Texture['mipmaps'];
  texture.generateMipmaps = false;
}

/** Of the parts that are not cut out, once it has those mips. */
export function meanColorOf(texture: Texture | null): Color {
  const [red = OPAQUE, green = OPAQUE, blue = OPAQUE] =
    (texture?.mipmaps.at(-1) as ImageData | undefined)?.data ?? [];
  return new Color().setRGB(red / OPAQUE, green / OPAQUE, blue / OPAQUE, SRGBColorSpace);
}
