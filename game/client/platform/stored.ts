import { type Signal, signal } from "@preact/signals";
import { FormatError } from "../../formats/format_error.ts";
import { emptySave, makeSave, parseSave, type SaveFormat } from "../../formats/save.ts";
import { t } from "./messages.ts";
import { toast } from "./toast.ts";

type KeyValues = Pick<Storage, "getItem" | "setItem">;

const KEY_PREFIX = "letter-rain/";

const opened = new Map<unknown, unknown>();

/**
 * A value in `localStorage` that components can read like a signal. It keeps working in memory
 * when storage fails, follows other tabs, and never overwrites a save that it cannot read.
 */
export class Stored<T> {
  static #hasWarned = false;
  readonly #storage: () => KeyValues;
  /** Made at the first use, so that constructing reads nothing. */
  #signal: Signal<T> | undefined;
  #key: string;
  /** What storage held when we last looked. */
  #text: string | null = null;

  constructor(readonly format: SaveFormat<T>, storage = (): KeyValues => localStorage) {
    this.#storage = storage;
    this.#key = KEY_PREFIX + format.name;
    opened.set(format, this);
  }

  /** The one that the page is using for `format`, which may hold more than storage does. */
  static of<T>(format: SaveFormat<T>): Stored<T> {
    const stored = opened.get(format);
    return stored instanceof Stored ? stored : new Stored(format);
  }

  get value(): T {
    return (this.#signal ?? this.refresh()).value;
  }

  /**
   * `change` gets the latest value, so that what another tab has just saved is not lost. Returns
   * false if the new value is held in memory alone.
   */
  update(change: (value: T) => T): boolean {
    const current = this.refresh();
    const value = change(current.peek());
    const isSaved = this.#write(makeSave(this.format, value));
    current.value = value;
    return isSaved;
  }

  /** Looks at storage now, without waiting to hear from another tab. */
  refresh(): Signal<T> {
    if (!this.#signal) addEventListener("storage", () => this.refresh());
    const current = this.#signal ??= signal(emptySave(this.format));
    const text = this.#read();
    if (text === this.#text) return current;
    try {
      const value = text === null ? emptySave(this.format) : parseSave(this.format, text);
      this.#text = text;
      current.value = value;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      // The old bytes stay where they are, and saving goes on under the next key.
      this.#key += "+";
      if (this.#read() === null) toast(unreadableText(error, this.format));
      this.refresh();
    }
    return current;
  }

  #read(): string | null {
    try {
      return this.#storage().getItem(this.#key);
    } catch {
      return null; // The first attempt to save will say so.
    }
  }

  #write(text: string): boolean {
    try {
      if (text !== this.#text) this.#storage().setItem(this.#key, text);
      this.#text = text;
      return true;
    } catch {
      if (!Stored.#hasWarned) {
        toast(t("This browser is not letting the game save. You can still play."));
      }
      Stored.#hasWarned = true;
      return false;
    }
  }
}

/** The names of the saves on this device. */
export function savedNames(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length));
  } catch {
    return []; // Storage is forbidden.
  }
}

function unreadableText({ problem }: FormatError, { name }: SaveFormat<unknown>): string {
  return problem === "newer"
    ? t("The saved {name} came from a newer version. Nothing was erased; we start afresh.", {
      name,
    })
    : t("The saved {name} could not be read. Nothing was erased; we start afresh.", { name });
}
