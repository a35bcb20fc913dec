/**
 * Sends whatever the server must hear of, until it has answered. The outbox stores nothing: what is
 * owed is in a save already, from which the next visit sends it again.
 */
import { signal } from "@preact/signals";
import { ApiError } from "../../../formats/api/protocol.ts";
import { isFinal } from "./http.ts";
import { backOff, isHopeless } from "./retry.ts";

export interface Delivery {
  /** One key has one request at a time, and its newest delivery replaces any that waits. */
  readonly key: string;
  /** Posts what the save owes at this moment, if anything, and notes the answer in it. */
  post(): Promise<void>;
  /** The server will never take it. */
  onRefusal(error: ApiError): void;
}

export interface DeliveryStatus {
  readonly isFirstTry: boolean;
  /** Why the server put off the last try, if it was reached. */
  readonly putOff?: ApiError;
}

export class Outbox {
  readonly #newest = new Map<string, Delivery>();
  readonly #statuses = signal<Readonly<Record<string, DeliveryStatus | undefined>>>({});

  constructor(private readonly wait = backOff) {}

  /** `undefined` if nothing is being sent under `key`. A component that calls this subscribes. */
  statusOf(key: string): DeliveryStatus | undefined {
    return this.#statuses.value[key];
  }

  /** Resolves after the first try, or at once if the key is busy. Later tries follow by themselves. */
  async send(delivery: Delivery): Promise<void> {
    const isBusy = this.#newest.has(delivery.key);
    this.#newest.set(delivery.key, delivery);
    if (isBusy) return;
    this.#setStatus(delivery.key, { isFirstTry: true });
    await this.#try(delivery.key, 0);
  }

  async #try(key: string, failures: number): Promise<void> {
    const delivery = this.#newest.get(key);
    try {
      await delivery?.post();
    } catch (error) {
      if (!isHopeless(error)) {
        const putOff = error instanceof ApiError ? error : undefined;
        this.#setStatus(key, { isFirstTry: false, putOff });
        void this.wait(failures, error).then(() => this.#try(key, failures + 1));
        return;
      }
      // What this release cannot read stays in its save, for the release that wrote it.
      if (isFinal(error)) delivery?.onRefusal(error);
    }
    if (this.#newest.get(key) !== delivery) return await this.#try(key, 0);
    this.#newest.delete(key);
    this.#setStatus(key, undefined);
  }

  #setStatus(key: string, status: DeliveryStatus | undefined): void {
    this.#statuses.value = { ...this.#statuses.peek(), [key]: status };
  }
}

export const outbox = new Outbox();
