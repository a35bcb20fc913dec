import { type Signal, signal } from "@preact/signals";
import { FormatError } from "../../../formats/format_error.ts";
import { emptySave, makeSave, parseSave, type SaveFormat } from "../../../formats/save.ts";
import { t } from "../messages.ts";
import { toast } from "../toast.ts";

const KEY_PREFIX = "letter-rain/";

/** A tab's way to `localStorage`, which may be full or forbidden. */
export class Disk {
  /** How to write each save that is held in memory alone. */
  readonly unsaved = new Set<() => boolean>();
  /** Each gives up something that can be spared, for when a save does not fit. */
  readonly sparers: (() => void)[] = [];
  #isSettling = false;
  #hasWarned = false;

  constructor(readonly storage = (): Storage => localStorage) {}

  /** The names of the saves. */
  names(): string[] {
    try {
      return Object.keys(this.storage()).filter((key) => key.startsWith(KEY_PREFIX))
        .map((key) => key.slice(KEY_PREFIX.length));
    } catch {
      return [];
    }
  }

  read(name: string): string | null {
    try {
      return this.storage().getItem(KEY_PREFIX + name);
    } catch {
      return null; // The first attempt to save will say so.
    }
  }

  /** Returns false if the browser refuses. `null` removes the save. */
  write(name: string, text: string | null): boolean {
    try {
      if (text === null) this.storage().removeItem(KEY_PREFIX + name);
      else this.storage().setItem(KEY_PREFIX + name, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Hears of each save that another tab changes. The name is empty if all were cleared. */
  listen(hear: (name: string) => void): void {
    addEventListener("storage", ({ key }) => hear(key?.slice(KEY_PREFIX.length) ?? ""));
  }

  /** Writes what is unsaved, giving up no more than it must. Says so once if that fails. */
  settle(): void {
    if (this.#isSettling) return;
    this.#isSettling = true;
    const writeAll = () => [...this.unsaved].filter((write) => !write()).length === 0;
    const isSaved = writeAll() || this.sparers.some((spare) => (spare(), writeAll()));
    this.#isSettling = false;
    if (isSaved || this.#hasWarned) return;
    this.#hasWarned = true;
    toast(t("This browser is not letting the game save. You can still play."));
  }
}

export const disk = new Disk();

const opened = new WeakMap<object, unknown>();

/**
 * A value in `localStorage` that components can read like a signal. It keeps working in memory
 * when storage fails, follows other tabs, and never overwrites a save that it cannot read.
 */
export class Stored<T> {
  /** Made at the first use, so that constructing reads nothing. */
  #signal: Signal<T> | undefined;
  #name: string;
  /** What storage held when we last looked. */
  #text: string | null = null;
  /** The changes that storage has refused. They are made again on what another tab saves. */
  readonly #unsaved = signal<readonly ((value: T) => T)[]>([]);

  constructor(readonly format: SaveFormat<T>, readonly place = disk) {
    this.#name = format.name;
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

  /** Whether a reload would find `value`. A component that reads it follows it. */
  get isSaved(): boolean {
    return this.#unsaved.value.length === 0;
  }

  /** What a reload would find. */
  get saved(): T {
    const { value } = this;
    return this.isSaved ? value : this.#parse(this.#text);
  }

  /**
   * `change` gets the latest value, so that what another tab has just saved is not lost. Returns
   * false if the new value is held in memory alone: `change` may then be called again.
   */
  update(change: (value: T) => T): boolean {
    const current = this.refresh();
    const value = change(current.peek());
    const length = this.#text?.length ?? 0;
    const isWritten = this.#write(value);
    if (!isWritten) {
      this.#unsaved.value = [...this.#unsaved.peek(), change];
      this.place.unsaved.add(this.#retry);
    }
    current.value = value;
    // A save that has shrunk may have left room for another.
    if (!isWritten || (this.#text?.length ?? 0) < length) this.place.settle();
    return this.#unsaved.peek().length === 0;
  }

  /** Looks at storage now, without waiting to hear from another tab. */
  refresh(): Signal<T> {
    if (!this.#signal) this.place.listen((name) => this.#name.startsWith(name) && this.refresh());
    const current = this.#signal ??= signal(emptySave(this.format));
    const text = this.place.read(this.#name);
    if (text === this.#text) return current;
    try {
      const saved = this.#parse(text);
      this.#text = text;
      current.value = this.#unsaved.peek().reduce((value, change) => change(value), saved);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      // The old bytes stay where they are, and saving goes on under the next key.
      this.#name += "+";
      if (this.place.read(this.#name) === null) {
        toast(unreadableText(error, this.format));
        // Or a save that never changes would be reported at every visit.
        this.place.write(this.#name, makeSave(this.format, emptySave(this.format)));
      }
      this.refresh();
    }
    return current;
  }

  readonly #retry = (): boolean => this.#write(this.refresh().peek());

  #parse(text: string | null): T {
    return text === null ? emptySave(this.format) : parseSave(this.format, text);
  }

  /** A value of `null` takes no key, unless it stands in for a save that could not be read. */
  #write(value: T): boolean {
    const isGone = value === null && this.#name === this.format.name;
    const text = isGone ? null : makeSave(this.format, value);
    if (text !== this.#text && !this.place.write(this.#name, text)) return false;
    this.#text = text;
    if (this.place.unsaved.delete(this.#retry)) this.#unsaved.value = [];
    return true;
  }
}

function unreadableText({ problem }: FormatError, format: SaveFormat<unknown>): string {
  // A translation chooses its own words by the name, which is English. A run's id is no part of it.
  const name = format.name.replace(/\/.*/, "");
  return problem === "newer"
    ? t("The saved {name} came from a newer version. Nothing was erased; we start afresh.", {
      name,
    })
    : t("The saved {name} could not be read. Nothing was erased; we start afresh.", { name });
}
