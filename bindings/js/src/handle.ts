/// <reference lib="esnext.disposable" preserve="true" />

/** @internal A handle that C has made, on its way to the object that will own it. */
export class Owned {
  constructor(
    readonly pointer: number,
    readonly free: (pointer: number) => void,
  ) {}
}

const registry = new FinalizationRegistry<Owned>(({ pointer, free }) => free(pointer));

/** An object that can be disposed of. Any memory that it has in the library goes with it. */
export abstract class Handle {
  readonly #owned: Owned | undefined;
  #isDisposed = false;

  /** @internal */
  constructor(owned?: Owned) {
    this.#owned = owned;
    if (owned) registry.register(this, owned, this);
  }

  /** @internal */
  get isDisposed(): boolean {
    return this.#isDisposed;
  }

  /** @internal */
  protected requireAlive(): void {
    if (this.#isDisposed) throw new TypeError(`this ${this.constructor.name} has been disposed of`);
  }

  /** @internal */
  get pointer(): number {
    this.requireAlive();
    return this.#owned?.pointer ?? 0;
  }

  /** Frees the memory now. Other objects are unaffected, and a second call does nothing. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    registry.unregister(this);
    this.#owned?.free(this.#owned.pointer);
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
