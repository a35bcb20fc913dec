import { batch, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { makeReplay } from "../../../formats/replay.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { entryFor } from "../../../rules/list_settings.ts";
import { bestWord, TICKS_PER_SECOND } from "../../../rules/rules.ts";
import type { Session } from "../../../rules/session.ts";
import { withoutMarks } from "../../../rules/spelling_list.ts";
import { newId } from "../../platform/new_id.ts";
import type { GameEntry } from "../game_entry.ts";
import type { Run } from "../run.ts";
import { kindOf } from "./kind.ts";
import { comesFrom, isPrivate } from "./origin.ts";
import type { Records, Summary } from "./records.ts";

/** Every move is saved as it is made. A crash loses no more waiting between moves than this. */
const SAVE_EVERY_TICKS = TICKS_PER_SECOND;

/** Keeps a live run's record up to date, from when it is made until `stop`. */
export class Recorder {
  /** Whether the run ended here, or had ended when it was opened. */
  readonly hasEnded = signal(false);
  readonly #holder = newId();
  readonly #stops: (() => void)[];
  #saved: { moves: number; ticks: number };

  constructor(
    private readonly records: Records,
    readonly id: string,
    readonly run: Run,
    private readonly game: GameEntry,
  ) {
    const { session } = run;
    records.take(id, this.#holder);
    const record = records.latest(id);
    this.hasEnded.value = record?.stage !== "playing";
    this.#saved = { moves: session.moves.length, ticks: session.ticks };
    this.#stops = [
      ...record && isPrivate(record) ? [] : [reportWords(records, session, game)],
      run.revision.subscribe(() => this.#isDue() && this.save()),
    ];
  }

  /** Whether another tab has taken the run, so that what this one holds is out of date. */
  get isElsewhere(): boolean {
    const record = this.records.get(this.id);
    return !this.hasEnded.value && record !== undefined && !this.#canPlay(record);
  }

  save(): void {
    if (this.#write() && this.run.session.pace === "over") this.#end();
  }

  /** Ends the run now, with the score that it has. */
  finish(): void {
    this.#conclude();
    if (this.#write()) this.#end();
  }

  /**
   * For Quit and Restart: a run with nothing left to play ends, and one with no points is dropped,
   * unless it is a daily's first attempt. Says whether it is still waiting to be played.
   */
  putAside(): boolean {
    this.#conclude();
    this.save();
    const record = this.records.latest(this.id);
    if (!record || !this.#canPlay(record)) return false;
    if (record.score > 0 || comesFrom(record, "daily")) return true;
    this.records.discard(this.id);
    return false;
  }

  stop(): void {
    this.#conclude();
    this.save();
    for (const stop of this.#stops) stop();
    this.records.leave(this.id, this.#holder);
  }

  #canPlay(record: RunRecord): boolean {
    return record.holder === this.#holder && record.stage === "playing";
  }

  #isDue(): boolean {
    const { moves, ticks, pace } = this.run.session;
    return moves.length !== this.#saved.moves || ticks >= this.#saved.ticks + SAVE_EVERY_TICKS ||
      (pace === "over" && !this.hasEnded.peek());
  }

  #conclude(): void {
    if (!this.hasEnded.peek()) this.game.conclude(this.run.session);
  }

  #write(): boolean {
    const { session } = this.run;
    this.#saved = { moves: session.moves.length, ticks: session.ticks };
    if (this.hasEnded.peek()) return false;
    return this.records.save(this.id, this.#holder, summarise(session, this.game));
  }

  #end(): void {
    batch(() => {
      this.records.end(this.id);
      this.hasEnded.value = true;
    });
  }
}

export function summarise(session: Session, game: GameEntry): Summary {
  const { setup, outcome, moves, pace } = session;
  const best = bestWord(outcome.words);
  return {
    replay: makeReplay(session.recording),
    game: setup.rules.game,
    kind: kindOf(setup, game),
    isShared: game.isShared?.(setup.settings) ?? false,
    moves: moves.length,
    score: outcome.score,
    // A board that a pupil reads must say DON’T, and not DONT.
    bestWord: best ? entryFor(setup.settings, best.word).text : "",
    marks: game.marksOf?.(session) ?? [],
    rankable: outcome.rankable && pace === "over",
  };
}

/** Tells of each word as it scores, whether or not it counts in the end, and of each miss. */
export function reportWords(records: Records, session: Session, game: GameEntry): () => void {
  const { language } = session.setup.settings;
  return session.events.listen((event) => {
    const word = game.scoredWord(event);
    // The book would show `don’t` as DONT.
    const written = word ? entryFor(session.setup.settings, word.word).text : "";
    if (word && withoutMarks(written) === written) {
      records.emit({ type: "scored", language, words: [word] });
    }
    const missed = game.missedWords?.(event, session) ?? [];
    if (missed.length > 0) records.emit({ type: "missed", language, words: missed });
  });
}

/** Stops the recorder when its screen leaves the stack, after which the run cannot be played. */
export function useRecording(recorder: Recorder): void {
  useLayoutEffect(() => {
    const save = () => recorder.save();
    addEventListener("pagehide", save);
    const stopWatchingPauses = recorder.run.paused.subscribe(save);
    return () => {
      removeEventListener("pagehide", save);
      stopWatchingPauses();
      recorder.stop();
    };
  }, [recorder]);
}
