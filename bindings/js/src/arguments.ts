// WebAssembly would silently turn any value into some number, so each is checked on its way in.

export function uint32(value: number, name: string, limit = 2 ** 32 - 1): number {
  if (!Number.isInteger(value)) throw new TypeError(`${name} must be an integer`);
  if (value < 0 || value > limit) throw new RangeError(`${name} must be from 0 to ${limit}`);
  return value;
}

export function uint64(value: number | bigint, name: string): bigint {
  if (typeof value !== 'bigint' && !Number.isSafeInteger(value))
    throw new TypeError(`${name} must be a safe integer or a bigint`);
  if (value < 0 || value >= 2n ** 64n) throw new RangeError(`${name} must fit 64 unsigned bits`);
  return BigInt(value);
}

export function indices(values: readonly number[], name: string): number[] {
  if (!Array.isArray(values)) throw new TypeError(`${name} must be an array`);
  return Array.from(values, (value) => uint32(value, `each of ${name}`, 2 ** 31 - 1));
}

export function object<T extends object>(value: T, name: string): T {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new TypeError(`${name} must be an object`);
  return value;
}

export function optionalFunction(value: unknown, name: string): void {
  if (value !== undefined && typeof value !== 'function')
    throw new TypeError(`${name} must be a function`);
}

/** Joins options as `key=value,key=value`, leaving out those that are undefined. */
export function optionsText(options: object): string {
  const given = Object.entries(object(options, 'options'))
    .filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    if (!['string', 'number'].includes(typeof value) || /[,=]/.test(key + value))
      throw new TypeError(`the option ${key} must be one word or number`);
  }
  return given.map(([key, value]) => `${key}=${value}`).join();
}

export function recordBytes(record: string | Uint8Array | ArrayBuffer): Uint8Array {
  if (typeof record === 'string') return new TextEncoder().encode(record);
  if (record instanceof ArrayBuffer) return new Uint8Array(record);
  if (record instanceof Uint8Array) return record;
  throw new TypeError('a record must be a string, a Uint8Array or an ArrayBuffer');
}

export function onOrOff(value: boolean, name: string): string {
  if (typeof value !== 'boolean') throw new TypeError(`${name} must be true or false`);
  return value ? 'on' : 'off';
}

/** Takes what is left of some options once the known ones have been taken out. */
export function refuseUnknown(options: object): void {
  const [key] = Object.keys(options);
  if (key !== undefined) throw new TypeError(`there is no option ${key}`);
}
