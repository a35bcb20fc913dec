/**
 * The one owner of every run's record: playing → ended → named → sent. Screens show a record and
 * ask for its next step. Each step is saved first, and taking it twice is harmless, so a reload, a
 * crash or a second tab finds the run where it was.
 */
import { untracked } from "@preact/signals";
import { DAY_MS, HOUR_MS } from "../../../formats/api/calendar.ts";
import { MAX_RECORDS, type RunRecord } from "../../../formats/saves/runs.ts";
import { EventQueue } from "../../../rules/event_queue.ts";
import type { ScoredWord } from "../../../rules/rules.ts";
import { comesFrom, isPrivate, rankingOf } from "./origin.ts";
import { RecordStore } from "./record_store.ts";

/**
 * What the boards, the daily and the word book hear. They may hear the same thing twice, and hear
 * nothing of a private run.
 */
type RunEvent =
  | { readonly type: "scored" | "missed"; readonly language: string; readonly words: ScoredWord[] }
  | { readonly type: "ended"; readonly record: RunRecord }
  | { readonly type: "named"; readonly id: string; readonly name: string };

/** The part of a record that follows from its replay. */
export type Summary = Pick<
  RunRecord,
  "replay" | "game" | "kind" | "isShared" | "moves" | "score" | "bestWord" | "marks" | "rankable"
>;

type NewRun = Pick<
  RunRecord,
  "id" | "origin" | "name" | "preferredDifficulty" | "preferredLanguage"
>;

export class Records {
  readonly #events = new EventQueue<RunEvent>();
  #isOpen = false;

  constructor(
    private readonly saves: RecordStore,
    private readonly now = (): number => Date.now(),
  ) {}

  /** It is opened at its first use, so that constructing reads nothing. */
  get store(): RecordStore {
    if (!this.#isOpen) {
      this.#isOpen = true;
      this.saves.place.sparers.unshift(() => this.#dropSettled());
      untracked(() => this.saves.migrate());
    }
    return this.saves;
  }

  /** The last played first. */
  get all(): readonly RunRecord[] {
    return this.store.all.value;
  }

  /** The unfinished runs that anyone at the device may take up. */
  get waiting(): RunRecord[] {
    return this.all.filter((record) => isWaiting(record) && !isPrivate(record));
  }

  get(id: string | undefined): RunRecord | undefined {
    return this.all.find((record) => record.id === id);
  }

  /** As `get`, but sees what another tab has saved this instant, and subscribes to nothing. */
  latest(id: string): RunRecord | undefined {
    return this.store.latest(id);
  }

  /** Whether a reload would find the run as it stands. A component that asks follows the answer. */
  isSaved(id: string): boolean {
    return this.store.isSaved(id);
  }

  /** The oldest waiting run, if it must end before another may start. A room's runs never must. */
  inTheWay(): RunRecord | undefined {
    const waiting = this.store.latestAll().filter((record) =>
      isWaiting(record) && !isKeptUntilSent(record)
    );
    const isFull = waiting.length >= MAX_RECORDS.waiting || !this.store.fits(waiting);
    return isFull ? waiting.at(-1) : undefined;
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
    this.#trim();
    this.store.put(record);
    return true;
  }

  /** Takes in a run that was kept somewhere else. Returns false if it is held in memory alone. */
  adopt(record: RunRecord): boolean {
    this.store.merge([record]);
    if (record.holder) this.take(record.id, record.holder);
    return this.isSaved(record.id);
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
    this.store.put({ ...record, ...summary, at: this.now() });
    return true;
  }

  /** Ends a run as it was last saved. */
  end(id: string): void {
    const record = this.latest(id);
    if (record?.stage !== "playing") return;
    // Listeners hear first: if the page dies between the two, the run just ends again.
    if (!isPrivate(record)) this.emit({ type: "ended", record });
    this.#change(id, { stage: "ended" });
  }

  /** Forgets a run in which nothing was made. */
  discard(id: string): void {
    this.store.remove(id);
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
    const record = this.latest(id);
    if (record) this.store.put({ ...record, ...changes });
  }

  /** A run of the last hour may still be on a screen. */
  #dropSettled(): void {
    for (const record of this.store.latestAll()) {
      if (isSettled(record) && this.now() - record.at > HOUR_MS) this.discard(record.id);
    }
  }

  /** Drops what nothing waits on any longer. The boards and the word book have their copies. */
  #trim(): void {
    const all = this.store.latestAll();
    // A player who joins a family's table brings the day's dailies along.
    const isTodays = (run: RunRecord) => comesFrom(run, "daily") && this.now() - run.at < DAY_MS;
    const settled = all.filter((record) => isSettled(record) && !isTodays(record));
    const unnamed = all.filter((record) => record.stage === "ended" && rankingOf(record));
    const dropped = [
      ...all.filter(isUntouched),
      ...settled.splice(MAX_RECORDS.settled),
      ...unnamed.splice(MAX_RECORDS.unnamed),
    ];
    for (const { id } of dropped) this.discard(id);
    for (const { id } of settled.reverse()) {
      if (this.store.fits(this.store.all.peek())) break;
      this.discard(id);
    }
  }
}

function isKeptUntilSent(record: RunRecord): boolean {
  return comesFrom(record, "room", "unknown");
}

function isWaiting(record: RunRecord): boolean {
  return record.stage === "playing" && !isUntouched(record);
}

/** Whether a run was left before its first move. A daily's or a room's counts even so. */
function isUntouched(record: RunRecord): boolean {
  return record.stage === "playing" && record.moves === 0 && !record.holder &&
    !comesFrom(record, "daily", "practice") && !isKeptUntilSent(record);
}

/** Whether a run is over, and no board or room has yet to be sent it. */
function isSettled(record: RunRecord): boolean {
  const { stage } = record;
  return stage === "sent" ||
    (stage !== "playing" && !isKeptUntilSent(record) && !rankingOf(record));
}

export const records = new Records(new RecordStore());
