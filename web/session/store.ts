/** A list of listeners. `listen` returns the function that stops listening. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(value: Value): void {
    for (const listener of this.listeners) {
      listener(value);
    }
  }
}

/** A value that tells its listeners when it changes. */
export class Store<Value> extends Signal<Value> {
  constructor(private current: Value) {
    super();
  }

  get value(): Value {
    return this.current;
  }

  set value(next: Value) {
    if (next !== this.current) {
      this.current = next;
      this.emit(next);
    }
  }
}
