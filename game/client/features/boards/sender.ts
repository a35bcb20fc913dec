import { signal } from "@preact/signals";
import { ApiError } from "../../../formats/api/protocol.ts";
import type { Receipt, Submission } from "../../../formats/api/scores.ts";
import { parseReplay } from "../../../formats/replay.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { isFinal } from "../../platform/http.ts";
import { rankingOf } from "../../play/origin.ts";
import type { Records } from "../../play/records.ts";
import { entryDelay } from "./entry_delay.ts";

const RETRY_MS = 30_000;

export interface Courier {
  /** Throws an `ApiError` if the server refuses, and any other error if it cannot be reached. */
  post(submission: Submission): Promise<Receipt>;
  /** Hears of a run once the server has answered for it. */
  onAnswer(record: RunRecord): void;
  sleep(ms: number): Promise<void>;
  now(): number;
}

/** Sends each named, ranked run until the server has answered for it. */
export class Sender {
  /** The ids of the runs that are on their way. */
  readonly sending = signal<readonly string[]>([]);
  #isRetryDue = false;

  constructor(private readonly records: Records, private readonly courier: Courier) {}

  /** Sends what waits. With nothing waiting, it makes no request and sets no timer. */
  async sendAll(): Promise<void> {
    for (const { id } of this.records.all.toReversed()) await this.send(id);
  }

  async send(id: string): Promise<void> {
    const record = this.records.latest(id);
    const ranking = record?.stage === "named" && rankingOf(record);
    if (!record || !ranking || this.sending.peek().includes(id)) return;
    this.sending.value = [...this.sending.peek(), id];
    try {
      const delay = entryDelay(parseReplay(record.replay), ranking.since, this.courier.now());
      if (delay > 0) await this.courier.sleep(delay);
      // Meanwhile it may have been renamed, or sent by another tab.
      const { stage, name, replay } = this.records.latest(id) ?? record;
      if (stage !== "named") return;
      const { entry, places } = await this.courier.post({ ...ranking.claim, name, replay });
      this.#settle(record, { entry: { id: entry.id, places } });
    } catch (error) {
      // Another tab, or a request whose answer was lost, has entered it under an earlier name.
      const receipt = error instanceof ApiError && error.receipt;
      if (receipt) {
        this.#settle(record, { entry: { id: receipt.entry.id, places: receipt.places } });
      } else if (!isFinal(error)) {
        void this.#retry(error instanceof ApiError ? error.retryAfter : 0);
      } else this.#settle(record, { refusal: { code: error.code, message: error.message } });
    } finally {
      this.sending.value = this.sending.peek().filter((other) => other !== id);
    }
  }

  #settle(record: RunRecord, answer: Pick<RunRecord, "entry" | "refusal">): void {
    this.records.settle(record.id, answer);
    this.courier.onAnswer(this.records.latest(record.id) ?? record);
  }

  async #retry(afterSeconds: number | undefined): Promise<void> {
    if (this.#isRetryDue) return;
    this.#isRetryDue = true;
    await this.courier.sleep(afterSeconds ? Math.min(afterSeconds * 1000, RETRY_MS) : RETRY_MS);
    this.#isRetryDue = false;
    await this.sendAll();
  }
}
