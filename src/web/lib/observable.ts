import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component, and redraws those that use it. */
export class Observable<Value extends object> {
  #value: Value;
  readonly #listeners = new Set<(value: Value) => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  update(changes: Partial<Value>): void {
    this.#value = { ...this.#value, ...changes };
    for (const listener of [...this.#listeners]) listener(this.#value);
  }

  subscribe(listener: (value: Value) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useObservable<Value extends object>(observable: Observable<Value>): Value {
  const [, rerender] = useState(observable.value);
  useLayoutEffect(() => {
    rerender(observable.value);
    return observable.subscribe(rerender);
  }, [observable]);
  return observable.value;
}
