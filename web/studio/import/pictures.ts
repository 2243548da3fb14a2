// Has the browser decode the pictures that the engine cannot, and save them in a form that it can.
const PHOTO_QUALITY = 0.95;

function formatOf(bytes: Uint8Array): 'webp' | 'heic' | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 12));
  if (opening.startsWith('WEBP', 8)) {
    return 'webp';
  }
  return opening.startsWith('ftyp', 4) ? 'heic' : undefined;
}

export function needsBrowser(bytes: Uint8Array): boolean {
  return formatOf(bytes) !== undefined;
}

/** Terrain-RGB tiles come as WebP too, so only a HEIC is known to be a photograph. */
export async function plainPicture(bytes: Uint8Array): Promise<Uint8Array> {
  if (!needsBrowser(bytes)) {
    return bytes;
  }
  const picture = await createImageBitmap(new Blob([bytes.slice()]), {
    colorSpaceConversion: 'none',
  }).catch((cause: unknown) => {
    throw new Error('this browser cannot decode it; open its scene with `weald studio`', { cause });
  });
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  const file = await canvas.convertToBlob({
    type: formatOf(bytes) === 'heic' ? 'image/jpeg' : 'image/png',
    quality: PHOTO_QUALITY,
  });
  return new Uint8Array(await file.arrayBuffer());
}
