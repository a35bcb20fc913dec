import { bytesOf } from "../../formats/save.ts";
import { Disk } from "./storage/stored.ts";

/** A `localStorage` that refuses to grow past its `quota`, and counts the bytes that pass. */
export class MemoryStorage {
  #traffic = { read: 0, written: 0 };
  #quota = Infinity;
  [key: string]: unknown;

  get used(): number {
    return Object.keys(this).reduce((sum, key) => sum + this.#sizeAt(key), 0);
  }

  /** From now on it takes only `bytes` more than it holds. */
  leaveRoomFor(bytes: number): void {
    this.#quota = this.used + bytes;
  }

  trafficOf(work: () => void): { read: number; written: number } {
    const traffic = this.#traffic = { read: 0, written: 0 };
    work();
    return { ...traffic };
  }

  /** Another tab's way to it, or the same tab's after a reload. */
  open(): Disk {
    // It has all of a `Storage` that the game uses.
    return new Disk(() => this as unknown as Storage);
  }

  getItem(key: string): string | null {
    if (!Object.hasOwn(this, key)) return null;
    this.#traffic.read += String(this[key]).length;
    return String(this[key]);
  }

  setItem(key: string, text: string): void {
    const size = key.length + bytesOf(text);
    if (this.#quota < Infinity && this.used - this.#sizeAt(key) + size > this.#quota) {
      throw new DOMException("Storage is full", "QuotaExceededError");
    }
    this.#traffic.written += size;
    this[key] = text;
  }

  removeItem(key: string): void {
    delete this[key];
  }

  #sizeAt(key: string): number {
    return Object.hasOwn(this, key) ? key.length + bytesOf(String(this[key])) : 0;
  }
}
