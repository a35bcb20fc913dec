import { type Signal, signal } from "@preact/signals";
import { FormatError } from "../../formats/format_error.ts";
import { emptySave, makeSave, parseSave, type SaveFormat } from "../../formats/save.ts";
import { toast } from "../ui/toasts.tsx";

const opened = new Map<unknown, unknown>();
let hasWarned = false;

function warnOnce(): void {
  if (!hasWarned) toast("This browser is not letting the game save. You can still play.");
  hasWarned = true;
}

/**
 * A value in `localStorage` that components can read like a signal. It keeps working in memory
 * when storage fails, follows other tabs, and never overwrites a save that it cannot read.
 */
export class Stored<T> {
  readonly #signal: Signal<T>;
  #key: string;
  /** What storage held when we last looked. */
  #text: string | null = null;

  constructor(readonly format: SaveFormat<T>) {
    this.#key = `letter-rain/${format.name}`;
    this.#signal = signal(emptySave(format));
    this.#load();
    addEventListener("storage", () => this.#load());
    opened.set(format, this);
  }

  /** The one that the page is using for `format`, which may hold more than storage does. */
  static of<T>(format: SaveFormat<T>): Stored<T> {
    const stored = opened.get(format);
    return stored instanceof Stored ? stored : new Stored(format);
  }

  get value(): T {
    return this.#signal.value;
  }

  /**
   * `change` gets the latest value, so that what another tab has just saved is not lost. Returns
   * false if the new value is held in memory alone.
   */
  update(change: (value: T) => T): boolean {
    this.#load();
    this.#signal.value = change(this.#signal.peek());
    try {
      const text = makeSave(this.format, this.#signal.peek());
      localStorage.setItem(this.#key, text);
      this.#text = text;
      return true;
    } catch {
      warnOnce();
      return false;
    }
  }

  #load(): void {
    const text = read(this.#key);
    if (text === this.#text) return;
    try {
      this.#signal.value = text === null ? emptySave(this.format) : parseSave(this.format, text);
      this.#text = text;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      // The old bytes stay where they are, and saving goes on under the next key.
      this.#key += "+";
      if (read(this.#key) === null) toast(`${error.message}. Nothing was erased; we start afresh.`);
      this.#load();
    }
  }
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // The first attempt to save will say so.
  }
}
