/**
 * Carries events from the rules to whatever shows or sounds them. Events wait until `flush`, so a
 * listener never sees the state halfway through a change.
 */
export class EventQueue<Event> {
  /** As methods, listeners let one game's queue stand where any game's is expected. */
  readonly #listeners = new Set<{ hear(event: Event): void }>();
  #waiting: Event[] = [];

  /** Returns a function that stops the listening. */
  listen(hear: (event: Event) => void): () => void {
    const listener = { hear };
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  push(event: Event): void {
    this.#waiting.push(event);
  }

  flush(): void {
    for (const event of this.take()) {
      for (const listener of this.#listeners) listener.hear(event);
    }
  }

  /** Empties the queue without telling the listeners. */
  take(): Event[] {
    const events = this.#waiting;
    this.#waiting = [];
    return events;
  }
}
