// The WebAssembly instance with the records and the bot. It shares the memory, the stack and the
// function pointers of the core, and so works on objects that were made before it was loaded.
import { room, spelled, type Calls } from './generated/extension.js';
import { allocate, c, instantiate } from './wasm.js';

interface Exports extends Calls {
  /** Older linkers leave this out, and have it run as the instance starts. */
  __wasm_apply_data_relocs?(): void;
}

const { bytes, alignment, functions } = room;

const env = {
  ...c,
  __memory_base: Math.ceil(allocate(bytes + alignment) / alignment) * alignment,
  __table_base: c.__indirect_function_table.grow(functions),
};

// The core exports the address of its data as a constant, and a library imports it as a variable.
const variable = (value: number) => new WebAssembly.Global({ value: 'i32', mutable: true }, value);
const addresses = Object.entries(c).filter(([, value]) => value instanceof WebAssembly.Global)
  .map(([name, { value }]) => [name, variable(value)]);

/** @internal */
export const extension =
  instantiate(spelled, { env, 'GOT.mem': Object.fromEntries(addresses) }) as Exports;
extension.__wasm_apply_data_relocs?.();
