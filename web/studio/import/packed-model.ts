// Writes the engine's packed form of a model, which src/formats/model/model.h lays out and checks.

const MARK = 'WEALDMDL';
const VERSION = 1;
const HEADER_BYTES = 28;
const RECORD_BYTES = 40; // of a part, and of a vertex
const NO_IMAGE = -1;

export interface Vertex {
  position: number[];
  /** Of any length. */
  normal: number[];
  uv: number[];
  color: number[];
}

/** The triangles of one material. Its indices count from its own first vertex. */
export interface Part {
  vertices: Vertex[];
  indices: number[];
  color: number[];
  image: number;
  alphaCutoff: number;
  doubleSided: boolean;
  clamped: boolean;
}

/** Little-endian. */
class Writer {
  readonly bytes: Uint8Array;
  private readonly view: DataView;
  private at = 0;

  constructor(size: number) {
    this.bytes = new Uint8Array(size);
    this.view = new DataView(this.bytes.buffer);
  }

  numbers(type: 'Float32' | 'Int32' | 'Uint16', values: number[]): void {
    for (const value of values) {
      this.view[`set${type}`](this.at, value, true);
      this.at += type === 'Uint16' ? 2 : 4;
    }
  }

  raw(bytes: Uint8Array): void {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }
}

const saturate = (value: number) => Math.min(Math.max(value, 0), 1);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function writePart(writer: Writer, part: Part, firstIndex: number): void {
  writer.numbers('Int32', [firstIndex, part.indices.length]);
  writer.numbers('Float32', part.color.map(saturate));
  writer.numbers('Int32', [part.image, NO_IMAGE]);
  writer.numbers('Float32', [saturate(part.alphaCutoff)]);
  writer.numbers('Uint16', [Number(part.doubleSided), Number(part.clamped)]);
}

function writeVertex(writer: Writer, { position, normal, uv, color }: Vertex): void {
  const length = Math.hypot(...normal);
  const unit = length > 0 ? normal.map((part) => part / length) : [0, 1, 0];
  const levels = color.map((part) => Math.round(saturate(part) * 0xffff));
  writer.numbers('Float32', [...position, ...unit, ...uv]);
  writer.numbers('Uint16', levels);
}

export function packModel(allParts: Part[], images: Uint8Array[]): Uint8Array {
  const parts = allParts.filter((part) => part.indices.length > 0);
  const vertexCounts = parts.map((part) => part.vertices.length);
  const indexCounts = parts.map((part) => part.indices.length);
  const counts = [parts.length, sum(vertexCounts), sum(indexCounts), images.length];
  const imageBytes = sum(images.map((image) => 4 + image.length));
  const recordBytes = RECORD_BYTES * (parts.length + sum(vertexCounts));
  const writer = new Writer(HEADER_BYTES + recordBytes + 4 * sum(indexCounts) + imageBytes);
  writer.raw(new TextEncoder().encode(MARK));
  writer.numbers('Int32', [VERSION, ...counts]);
  parts.forEach((part, at) => writePart(writer, part, sum(indexCounts.slice(0, at))));
  parts.forEach((part) => part.vertices.forEach((vertex) => writeVertex(writer, vertex)));
  parts.forEach((part, at) => {
    const firstVertex = sum(vertexCounts.slice(0, at));
    writer.numbers(
      'Int32',
      part.indices.map((index) => firstVertex + index),
    );
  });
  for (const image of images) {
    writer.numbers('Int32', [image.length]);
    writer.raw(image);
  }
  return writer.bytes;
}
