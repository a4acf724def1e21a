/// <reference lib="esnext.disposable" preserve="true" />

/** @internal A handle that C has made, on its way to the object that will own it. */
export class Owned {
  constructor(
    readonly pointer: number,
    readonly free: (pointer: number) => void,
  ) {}
}

const registry = new FinalizationRegistry<Owned>(({ pointer, free }) => free(pointer));

/** An object with memory in the library, which is freed when the object is collected. */
export abstract class Handle {
  #owned: Owned | null;

  /** @internal */
  constructor(owned: Owned) {
    this.#owned = owned;
    registry.register(this, owned, this);
  }

  /** @internal */
  get pointer(): number {
    if (!this.#owned) throw new TypeError(`this ${this.constructor.name} has been disposed of`);
    return this.#owned.pointer;
  }

  /** Frees the memory now. Other objects are unaffected, and a second call does nothing. */
  dispose(): void {
    registry.unregister(this);
    this.#owned?.free(this.#owned.pointer);
    this.#owned = null;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** @internal The pointer of an argument that must be of some class. */
export function pointerOf<T extends Handle>(value: T, type: new (...args: never[]) => T): number {
  if (!(value instanceof type)) throw new TypeError(`expected a ${type.name}`);
  return value.pointer;
}
