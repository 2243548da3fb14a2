// Turns a TIFF into the engine's packed raster, as GDAL does natively.
import { fromArrayBuffer, type GeoTIFF, type GeoTIFFImage } from 'geotiff';

const MOST_PIXELS = 70_000_000; // BITMAP_MAX_PIXELS
const MOST_CHANNELS = 4;

// Where the parts of a packed raster are: src/formats/image/packed_raster.h, and weald_raster.
const RASTER = { shape: 8, place: 24, code: 64, unit: 576, inDegrees: 584, samples: 592 };

// GeoTIFF's codes.
const GEOGRAPHIC_MODEL = 2;
const PIXEL_IS_POINT = 2;
const USER_DEFINED = 32767;
const UNSIGNED = 1;
const MASK_SUBFILE = 4;
const METRES_IN: Record<number, number> = { 9001: 1, 9002: 0.3048, 9003: 1200 / 3937 };

// The next two are as in src/platform/decoders/gdal_raster.c.
const NAMED_UNITS: [RegExp, number][] = [
  [/^(ft|foot|feet|international foot|foot_international)$/i, 0.3048],
  [/^(US survey (foot|feet)|us-ft|ftUS|foot_us)$/i, 1200 / 3937],
  [/^(dm|decimet(re|er)s?)$/i, 0.1],
  [/^(cm|centimet(re|er)s?)$/i, 0.01],
  [/^(mm|millimet(re|er)s?)$/i, 0.001],
];
const GAP_MARKS = [-9999, -32768, -32767];

interface Raster {
  width: number;
  height: number;
  channels: number;
  samples: Uint8Array | Uint16Array | Float32Array;
  noData: number;
  /** The outer corner's x and y, and the steps across and down. */
  place: number[];
  crs: { code: string; unit: number; inDegrees: boolean };
}

function packRaster({ width, height, channels, samples, noData, place, crs }: Raster): Uint8Array {
  const bytes = new Uint8Array(RASTER.samples + samples.byteLength);
  const { buffer } = bytes;
  bytes.set(new TextEncoder().encode('WEALDRS1'));
  new Int32Array(buffer, RASTER.shape, 4).set([
    width,
    height,
    channels,
    8 * samples.BYTES_PER_ELEMENT,
  ]);
  new Float64Array(buffer, RASTER.place, 5).set([noData, ...place]);
  bytes.set(new TextEncoder().encode(crs.code), RASTER.code);
  new Float64Array(buffer, RASTER.unit, 1)[0] = crs.unit;
  bytes[RASTER.inDegrees] = Number(crs.inDegrees);
  bytes.set(new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength), RASTER.samples);
  return bytes;
}

type GeoKeys = Record<string, number | undefined>;

function placeOf(image: GeoTIFFImage, keys: GeoKeys): number[] {
  const tags = image.getFileDirectory() as Record<string, number[] | undefined>;
  const matrix = tags.ModelTransformation;
  if (matrix && (matrix[1] || matrix[4])) {
    throw new Error('the grid is turned from north; straighten it, as gdalwarp does');
  }
  if (!matrix && !tags.ModelPixelScale) {
    return [];
  }
  const [x = 0, y = 0] = image.getOrigin();
  const [across = 0, down = 0] = matrix ? [matrix[0], matrix[5]] : image.getResolution();
  const toCorner = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  return [x - toCorner * across, y - toCorner * down, across, down];
}

/** A sample times `scale`, plus `offset`, is metres. Heights that name no unit are in `mapUnit`. */
function scalingOf(image: GeoTIFFImage, keys: GeoKeys, mapUnit: number) {
  const band = (image.getGDALMetadata(0) ?? {}) as Record<string, string | undefined>;
  const [scale, offset, name] = [Number(band.SCALE ?? 1), Number(band.OFFSET ?? 0), band.UNITTYPE];
  const named = name && (NAMED_UNITS.find(([names]) => names.test(name))?.[1] ?? 1);
  const declared = named || METRES_IN[keys.VerticalUnitsGeoKey ?? 0];
  // Bytes that declare nothing may be a mask or a photograph, so they stay as they are.
  const isBare = scale === 1 && offset === 0 && !declared && image.getBitsPerSample() === 8;
  if (isBare || image.getSamplesPerPixel() > 2) {
    return { scale: 1, offset: 0 };
  }
  const unit = declared ?? mapUnit;
  return { scale: unit * scale, offset: unit * offset };
}

/** A TIFF may mark its cells with no data by zeros in a further image. */
async function maskOf(file: GeoTIFF): Promise<ArrayLike<number> | undefined> {
  const count = await file.getImageCount();
  for (let index = 1; index < count; index++) {
    const image = await file.getImage(index);
    const tags = image.getFileDirectory() as Record<string, number | undefined>;
    if (tags.NewSubfileType === MASK_SUBFILE) {
      return (await image.readRasters({ interleave: true })) as ArrayLike<number>;
    }
  }
  return undefined;
}

export async function decodeTiff(bytes: Uint8Array): Promise<Uint8Array> {
  const file = await fromArrayBuffer(bytes.slice().buffer);
  const image = await file.getImage();
  const [width, height] = [image.getWidth(), image.getHeight()];
  if (width * height > MOST_PIXELS) {
    throw new Error(`it is ${width} x ${height} pixels; the limit is ${MOST_PIXELS} in all`);
  }
  const keys = (image.getGeoKeys() ?? {}) as GeoKeys;
  const inDegrees = keys.GTModelTypeGeoKey === GEOGRAPHIC_MODEL;
  const code = inDegrees ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
  const unit = METRES_IN[keys.ProjLinearUnitsGeoKey ?? 0] ?? 1;
  const crs = { code: code && code !== USER_DEFINED ? `EPSG:${code}` : '', unit, inDegrees };

  const channels = Math.min(image.getSamplesPerPixel(), MOST_CHANNELS);
  const bands = [...Array(channels).keys()];
  const stored = (await image.readRasters({ interleave: true, samples: bands })) as unknown;
  const noData = image.getGDALNoData() ?? NaN;
  const { scale, offset } = scalingOf(image, keys, unit);
  const raster = { width, height, channels, place: placeOf(image, keys), crs };
  const mask = channels === 1 && raster.place.length > 0 ? await maskOf(file) : undefined;
  const isWhole = image.getSampleFormat() === UNSIGNED && scale === 1 && offset === 0 && !mask;
  if (isWhole && (stored instanceof Uint8Array || stored instanceof Uint16Array)) {
    return packRaster({ ...raster, samples: stored, noData });
  }
  const gaps = [...GAP_MARKS, Math.fround(noData)];
  const samples = Float32Array.from(stored as ArrayLike<number>, (value, index) =>
    gaps.includes(Math.fround(value)) || mask?.[index] === 0 ? NaN : value * scale + offset,
  );
  return packRaster({ ...raster, samples, noData: NaN });
}
