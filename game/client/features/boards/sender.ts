import { signal } from "@preact/signals";
import { ApiError } from "../../../formats/api/protocol.ts";
import type { Receipt, Submission } from "../../../formats/api/scores.ts";
import { parseReplay } from "../../../formats/replay.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { isFinal } from "../../platform/network/http.ts";
import { rankingOf } from "../../play/records/origin.ts";
import type { Records } from "../../play/records/records.ts";
import { entryDelay } from "./entry_delay.ts";

const RETRY_MS = 30_000;

export interface Courier {
  /** Throws an `ApiError` if the server refuses, and any other error if it cannot be reached. */
  post(submission: Submission): Promise<Receipt>;
  /** Hears of a run once the server has answered for it, with a receipt if it is on the boards. */
  onAnswer(record: RunRecord, receipt?: Receipt): void;
  sleep(ms: number): Promise<void>;
  now(): number;
}

/** Sends each named, ranked run until the server has answered for it. */
export class Sender {
  /** The ids of the runs that are on their way. */
  readonly sending = signal<readonly string[]>([]);
  /** By id, why the server has put a run off, if it answered the last try. */
  readonly putOff = signal<Readonly<Record<string, ApiError | undefined>>>({});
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
      this.#enter(record, await this.courier.post({ ...ranking.claim, name, replay }));
    } catch (error) {
      const refusal = error instanceof ApiError ? error : undefined;
      if (refusal?.receipt) {
        // Another tab, or a request whose answer was lost, has entered it under an earlier name.
        this.#enter(record, refusal.receipt);
      } else if (isFinal(error)) {
        this.#settle(record, { refusal: { code: error.code, message: error.message } });
      } else {
        this.putOff.value = { ...this.putOff.peek(), [id]: refusal };
        void this.#retry(refusal?.retryAfter);
      }
    } finally {
      this.sending.value = this.sending.peek().filter((other) => other !== id);
    }
  }

  #enter(record: RunRecord, receipt: Receipt): void {
    this.#settle(record, { entry: { id: receipt.entry.id, places: receipt.places } }, receipt);
  }

  #settle(
    record: RunRecord,
    answer: Pick<RunRecord, "entry" | "refusal">,
    receipt?: Receipt,
  ): void {
    this.records.settle(record.id, answer);
    this.courier.onAnswer(this.records.latest(record.id) ?? record, receipt);
  }

  async #retry(afterSeconds: number | undefined): Promise<void> {
    if (this.#isRetryDue) return;
    this.#isRetryDue = true;
    await this.courier.sleep(afterSeconds ? Math.min(afterSeconds * 1000, RETRY_MS) : RETRY_MS);
    this.#isRetryDue = false;
    await this.sendAll();
  }
}
