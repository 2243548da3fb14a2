// Sorts the bytes of a WebAssembly module into streams of like values, and back. Apart, they
// compress a twelfth better. Both ways take the same walk through the module, so one undoes the
// other whatever the instructions mean.

const STREAMS = [
  ...['rest', 'size', 'opcode', 'branch', 'call', 'get', 'set'],
  ...['offset', 'i32', 'i64', 'f32', 'f64', 'vector'],
] as const;

type Stream = (typeof STREAMS)[number];

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
const WORD = Uint32Array.BYTES_PER_ELEMENT;

/** The opcodes that have immediates, from the specification's binary format. */
const OP = {
  block: 0x02,
  if: 0x04,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  localTee: 0x22,
  globalSet: 0x24,
  firstLoad: 0x28,
  lastStore: 0x3e,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  misc: 0xfc,
  simd: 0xfd,
};

/** Those that follow OP.simd. */
const SIMD = { store: 11, shuffle: 13, firstLane: 21, lastLane: 34, loadLane: 84, storeLane: 91 };
const SIMD_LOAD_ZERO = [92, 93];

class Walk {
  /** In the module. */
  private position = 0;

  /** `move` takes the byte at a position of the module to or from a stream, and gives it. */
  constructor(private readonly move: (stream: Stream, position: number) => number) {}

  module(length: number): void {
    this.bytes('rest', HEADER_BYTES);
    while (this.position < length) {
      const id = this.number('rest');
      const size = this.number('rest');
      if (id === CODE_SECTION) {
        this.repeat(this.number('rest'), () => this.body());
      } else {
        this.bytes('rest', size);
      }
    }
  }

  private body(): void {
    const size = this.number('size');
    const end = this.position + size;
    this.repeat(2 * this.number('rest'), () => this.number('rest')); // the locals' counts and types
    while (this.position < end) {
      this.immediates(this.move('opcode', this.position++));
    }
  }

  private immediates(opcode: number): void {
    if (opcode === OP.localGet) {
      this.number('get');
    } else if (opcode > OP.localGet && opcode <= OP.globalSet) {
      this.number(opcode <= OP.localTee ? 'set' : 'opcode');
    } else if (opcode >= OP.firstLoad && opcode <= OP.lastStore) {
      this.address();
    } else if (opcode === OP.i32Const || opcode === OP.i64Const) {
      this.number(opcode === OP.i32Const ? 'i32' : 'i64');
    } else if (opcode === OP.f32Const) {
      this.bytes('f32', Float32Array.BYTES_PER_ELEMENT);
    } else if (opcode === OP.f64Const) {
      this.bytes('f64', Float64Array.BYTES_PER_ELEMENT);
    } else if (opcode === OP.call) {
      this.number('call');
    } else if (opcode === OP.br || opcode === OP.brIf) {
      this.number('branch');
    } else if (opcode === OP.brTable) {
      this.repeat(this.number('branch') + 1, () => this.number('branch'));
    } else if (opcode === OP.simd) {
      this.simd(this.number('opcode'));
    } else if ((opcode >= OP.block && opcode <= OP.if) || opcode === OP.misc) {
      this.number('opcode');
    } else if (opcode === OP.callIndirect) {
      this.repeat(2, () => this.number('opcode'));
    }
  }

  private simd(opcode: number): void {
    const movesLane = opcode >= SIMD.loadLane && opcode <= SIMD.storeLane;
    if (opcode <= SIMD.store || movesLane || SIMD_LOAD_ZERO.includes(opcode)) {
      this.address();
    } else if (opcode <= SIMD.shuffle) {
      this.bytes('vector', 16);
    }
    if (movesLane || (opcode >= SIMD.firstLane && opcode <= SIMD.lastLane)) {
      this.bytes('opcode', 1);
    }
  }

  /** The alignment goes with the opcode, which all but fixes it. */
  private address(): void {
    this.number('opcode');
    this.number('offset');
  }

  /** In LEB128: seven bits to a byte, and the eighth says that more follow. */
  private number(stream: Stream): number {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = this.move(stream, this.position++);
      value |= (byte & 0x7f) << shift;
    }
    return value;
  }

  private bytes(stream: Stream, count: number): void {
    this.repeat(count, () => this.move(stream, this.position++));
  }

  private repeat(count: number, step: () => void): void {
    for (let done = 0; done < count; done++) {
      step();
    }
  }
}

function byStream<T>(make: (index: number) => T): Record<Stream, T> {
  return Object.fromEntries(STREAMS.map((name, index) => [name, make(index)])) as Record<Stream, T>;
}

/** Gives the streams' lengths, and then the streams. */
export function splitModule(module: Uint8Array): Uint8Array {
  const streams = byStream((): number[] => []);
  const take = (stream: Stream, position: number) => {
    const byte = module[position] ?? 0;
    streams[stream].push(byte);
    return byte;
  };
  new Walk(take).module(module.length);
  const all = STREAMS.map((name) => streams[name]);
  const lengths = new Uint8Array(Uint32Array.from(all, ({ length }) => length).buffer);
  return Uint8Array.from([...lengths, ...all.flat()]);
}

export function joinModule(split: ArrayBuffer): Uint8Array {
  const lengths = new Uint32Array(split, 0, STREAMS.length);
  const bytes = new Uint8Array(split, STREAMS.length * WORD);
  const streams = byStream((index) => ({
    next: lengths.subarray(0, index).reduce((total, length) => total + length, 0),
  }));
  const module = new Uint8Array(bytes.length);
  const put = (stream: Stream, position: number) =>
    (module[position] = bytes[streams[stream].next++] ?? 0);
  new Walk(put).module(module.length);
  return module;
}
