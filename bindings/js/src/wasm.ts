// The WebAssembly instance with the rules, and the passing of text and arrays through its memory.
import { spelled, type Calls } from './generated/core.js';

interface Exports extends Calls {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  malloc(size: number): number;
  free(pointer: number): void;
  progress_pointer(): number;
  stop_pointer(): number;
}

/** What a search calls back. Neither may throw. */
export const host: {
  shouldStop?: () => boolean;
  onLines?: (pointer: number, count: number) => boolean;
} = {};

const env = {
  host_milliseconds: () => performance.now(),
  host_should_stop: () => (host.shouldStop?.() ? 1 : 0),
  host_progress: (_user: number, lines: number, count: number) =>
    (host.onLines?.(lines, count) ? 1 : 0),
};

/** Undoes the spelling of scripts/build.js. */
function binary(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 120) bytes[count++] += code - 40 - 32;
    else bytes[count] = 80 * (code - 120);
  }
  return bytes.subarray(0, count);
}

// Not WebAssembly.instantiate(): that needs a top-level await, which many bundlers refuse.
export function instantiate(text: string, imports: WebAssembly.Imports): unknown {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(binary(text)), imports).exports;
  } catch (cause) {
    throw new Error('libmarbles cannot start. It needs WebAssembly with SIMD, and a content '
      + `security policy must allow 'wasm-unsafe-eval' in script-src. ${cause}`, { cause });
  }
}

export const c = instantiate(spelled, { env }) as Exports;
c.__wasm_call_ctors();

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

let byteView = new Uint8Array();
let dataView: DataView;

// Views are slow to make, so they are kept until the memory grows, which empties them. Any call may
// grow it, so ask for a view again after each.
function bytes(): Uint8Array {
  if (!byteView.length) {
    byteView = new Uint8Array(c.memory.buffer);
    dataView = new DataView(c.memory.buffer);
  }
  return byteView;
}

export function view(): DataView {
  bytes();
  return dataView;
}

export const int32At = (pointer: number) => view().getInt32(pointer, true);
export const uint32At = (pointer: number) => view().getUint32(pointer, true);
export const uint64At = (pointer: number) => view().getBigUint64(pointer, true);

export function textAt(pointer: number): string {
  const memory = bytes();
  return decoder.decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
}

export function allocate(size: number): number {
  const pointer = size < 2 ** 31 ? c.malloc(size || 1) : 0;
  if (!pointer) throw new RangeError('the WebAssembly memory is exhausted');
  return pointer;
}

/** Memory that lasts for one call of `withScratch`. */
export class Scratch {
  readonly blocks: number[] = [];

  allocate(size: number): number {
    const pointer = allocate(size);
    this.blocks.push(pointer);
    return pointer;
  }

  bytes(source: Uint8Array): number {
    const pointer = this.allocate(source.length);
    bytes().set(source, pointer);
    return pointer;
  }

  text(text: string, name: string): number {
    if (typeof text !== 'string') throw new TypeError(`${name} must be a string`);
    if (text.includes('\0')) throw new TypeError(`${name} must not contain NUL`);
    return this.bytes(encoder.encode(text + '\0'));
  }

  optionalText(text: string | undefined, name: string): number {
    return text === undefined ? 0 : this.text(text, name);
  }

  int32s(numbers: readonly number[]): number {
    return this.bytes(new Uint8Array(Int32Array.from(numbers).buffer));
  }
}

export function withScratch<T>(use: (scratch: Scratch) => T): T {
  const scratch = new Scratch();
  try {
    return use(scratch);
  } finally {
    for (const block of scratch.blocks) c.free(block);
  }
}

/** A call that fills a buffer as far as it fits, and returns the full length. */
export type Fill = (buffer: number, capacity: number) => number;

/** Lends `read` the whole result. Most fit the first guess, and so take one call. */
export function withFilled<T>(
  itemSize: number,
  fill: Fill,
  read: (buffer: number, length: number) => T,
): T {
  for (let capacity = 256; ; ) {
    const buffer = allocate(capacity * itemSize);
    try {
      const length = fill(buffer, capacity) >>> 0;
      if (length < capacity) return read(buffer, length);
      capacity = length + 1;
    } finally {
      c.free(buffer);
    }
  }
}

export const readText = (fill: Fill) => withFilled(1, fill, textAt);

export function readArray<T>(itemSize: number, itemAt: (pointer: number) => T, fill: Fill): T[] {
  return withFilled(itemSize, fill, (buffer, length) => {
    // Array.from() is much slower.
    const items = new Array<T>(length);
    for (let i = 0; i < length; i++) items[i] = itemAt(buffer + i * itemSize);
    return items;
  });
}

export const readInt32s = (fill: Fill) => readArray(4, int32At, fill);

/** MARBLES_NONE is null in JavaScript. */
export const orNull = (index: number) => (index < 0 ? null : index);
