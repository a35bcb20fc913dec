/**
 * Carries events from the rules to whatever shows or sounds them. Events wait until `flush`, so a
 * listener never sees the state halfway through a change.
 */
export class EventQueue<Event> {
  readonly #listeners = new Set<(event: Event) => void>();
  #waiting: Event[] = [];

  /** Returns a function that stops the listening. */
  listen(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  push(event: Event): void {
    this.#waiting.push(event);
  }

  flush(): void {
    for (const event of this.take()) {
      for (const listener of this.#listeners) listener(event);
    }
  }

  /** Empties the queue without telling the listeners. */
  take(): Event[] {
    const events = this.#waiting;
    this.#waiting = [];
    return events;
  }
}
