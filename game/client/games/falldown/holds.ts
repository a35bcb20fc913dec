import type { Direction } from "../../../rules/falldown/state.ts";

/** What is held down: keys, fingers and gamepads, each by a name. The latest of them steers. */
export class Holds {
  readonly #held = new Map<string, Direction>();

  get direction(): Direction {
    return [...this.#held.values()].at(-1) ?? 0;
  }

  has(source: string): boolean {
    return this.#held.has(source);
  }

  /** A direction of 0 lets go. Holding on, as a key's repeat does, keeps a source in its place. */
  set(source: string, direction: Direction): void {
    if (this.#held.get(source) === direction) return;
    this.#held.delete(source);
    if (direction !== 0) this.#held.set(source, direction);
  }

  clear(): void {
    this.#held.clear();
  }
}
