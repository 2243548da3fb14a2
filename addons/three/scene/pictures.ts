// Reads the texels of the file's pictures.
import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter } from 'three';
import { RepeatWrapping, type Texture } from 'three';

type Picture = ImageBitmap | HTMLImageElement;

/** At its own size, unless another is given. */
export function texelsOf(
  texture: Texture,
  size: { width: number; height: number } = texture.image as Picture,
): ImageData {
  const { width, height } = size;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(texture.image as Picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** All take the size of the first. Those that repeat have mips. */
export function textureArrayOf(textures: Texture[], repeats: boolean): DataArrayTexture {
  const { width, height } = textures[0]!.image as Picture;
  const layerSize = width * height * 4;
  const bytes = new Uint8Array(layerSize * textures.length);
  textures.forEach((texture, i) =>
    bytes.set(texelsOf(texture, { width, height }).data, i * layerSize),
  );
  const array = new DataArrayTexture(bytes, width, height, textures.length);
  array.magFilter = array.minFilter = LinearFilter;
  if (repeats) {
    array.wrapS = array.wrapT = RepeatWrapping;
    array.minFilter = LinearMipmapLinearFilter;
    array.generateMipmaps = true;
  }
  array.needsUpdate = true;
  return array;
}
