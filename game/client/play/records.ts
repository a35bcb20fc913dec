/**
 * The one owner of every run's record: playing → ended → named → sent. Screens show a record and
 * ask for its next step. Each step is saved first, and taking it twice is harmless, so a reload, a
 * crash or a second tab finds the run where it was.
 */
import { mergeRuns, type RunRecord, RUNS } from "../../formats/saves/runs.ts";
import { EventQueue } from "../../rules/event_queue.ts";
import type { ScoredWord } from "../../rules/rules.ts";
import { Stored } from "../platform/stored.ts";
import { rankingOf } from "./origin.ts";
import type { Summary } from "./summary.ts";

/** What the boards, the daily and the word book hear. They may hear the same thing twice. */
export type RunEvent =
  | { readonly type: "scored" | "missed"; readonly language: string; readonly words: ScoredWord[] }
  | { readonly type: "ended"; readonly record: RunRecord }
  | { readonly type: "named"; readonly id: string; readonly name: string };

export type NewRun = Pick<RunRecord, "id" | "origin" | "name" | "preferredDifficulty">;

/** Past these, the oldest waiting run is ended as it stands, and the oldest ended one is dropped. */
export const MAX_RECORDS = { waiting: 20, unnamed: 50, settled: 20 };

export class Records {
  readonly #events = new EventQueue<RunEvent>();

  constructor(
    private readonly store: Stored<RunRecord[]>,
    private readonly now = (): number => Date.now(),
  ) {}

  /** The last played first. */
  get all(): readonly RunRecord[] {
    return this.store.value;
  }

  /** The unfinished runs. */
  get waiting(): RunRecord[] {
    return this.all.filter(({ stage }) => stage === "playing");
  }

  get(id: string | undefined): RunRecord | undefined {
    return this.all.find((record) => record.id === id);
  }

  /** As `get`, but sees what another tab has saved this instant, and subscribes to nothing. */
  latest(id: string): RunRecord | undefined {
    return this.store.refresh().peek().find((record) => record.id === id);
  }

  listen(hear: (event: RunEvent) => void): () => void {
    return this.#events.listen(hear);
  }

  emit(event: RunEvent): void {
    this.#events.push(event);
    this.#events.flush();
  }

  /** Opens a record. Returns false if the id has one already. */
  start(run: NewRun, summary: Summary): boolean {
    if (this.latest(run.id)) return false;
    const record: RunRecord = {
      ...run,
      ...summary,
      stage: "playing",
      holder: "",
      at: this.now(),
    };
    this.store.update((all) => [record, ...trimmed(all)]);
    for (const { id } of this.waiting.slice(MAX_RECORDS.waiting)) this.end(id);
    return true;
  }

  /** Takes in a run that was kept somewhere else. */
  adopt(record: RunRecord): void {
    this.store.update((all) => mergeRuns(all, [record]));
    if (record.holder) this.take(record.id, record.holder);
  }

  /** From now on `holder` plays the run, and whoever did before cannot save it. */
  take(id: string, holder: string): void {
    this.#change(id, { holder });
  }

  /** The player has gone to another screen. An unfinished run waits. */
  leave(id: string, holder: string): void {
    if (this.latest(id)?.holder === holder) this.#change(id, { holder: "" });
  }

  /** Saves the run so far. Returns false, and saves nothing, if it is not `holder`'s to play. */
  save(id: string, holder: string, summary: Summary): boolean {
    const record = this.latest(id);
    if (record?.holder !== holder || record.stage !== "playing") return false;
    const saved = { ...record, ...summary, at: this.now() };
    this.store.update((all) => [saved, ...all.filter((other) => other.id !== id)]);
    return true;
  }

  /** Ends a run as it was last saved. */
  end(id: string): void {
    const record = this.latest(id);
    if (record?.stage !== "playing") return;
    // Listeners hear first: if the page dies between the two, the run just ends again.
    this.emit({ type: "ended", record });
    this.#change(id, { stage: "ended" });
  }

  /** Forgets a run in which nothing was made. */
  discard(id: string): void {
    this.store.update((all) => all.filter((record) => record.id !== id));
  }

  /** Files a run under a name on this device alone. The run may have no record any longer. */
  rename(id: string, name: string): void {
    this.#change(id, { name });
    this.emit({ type: "named", id, name });
  }

  /** The player has pressed Save. A ranked run may now be sent. */
  name(id: string, name: string): void {
    if (this.latest(id)?.stage === "ended") {
      this.#change(id, { name, stage: "named", refusal: undefined });
    }
    this.rename(id, name);
  }

  /** Notes the server's answer, or that the player does not want the run sent. */
  settle(id: string, answer: Pick<RunRecord, "entry" | "refusal">): void {
    if (this.latest(id)?.entry) return;
    const stage = answer.refusal?.code === "bad-name" ? "ended" : "sent";
    this.#change(id, { refusal: undefined, ...answer, stage });
  }

  #change(id: string, changes: Partial<RunRecord>): void {
    this.store.update((all) => all.map((old) => old.id === id ? { ...old, ...changes } : old));
  }
}

/** Without what nothing waits on any longer. The boards and the word book have their copies. */
function trimmed(all: readonly RunRecord[]): RunRecord[] {
  const room = { ...MAX_RECORDS };
  return all.filter((record) => {
    const { stage, holder, moves, origin } = record;
    // An origin with a date or a link can be played once only, so even an untouched run counts.
    if (stage === "playing") {
      return moves > 0 || holder !== "" || "date" in origin || "link" in origin;
    }
    // Whatever the link leads to has yet to be sent the run.
    if (stage !== "sent" && "link" in origin) return true;
    if (stage === "sent" || !rankingOf(record)) return room.settled-- > 0;
    return stage === "named" || room.unnamed-- > 0;
  });
}

export const records = new Records(new Stored(RUNS));
