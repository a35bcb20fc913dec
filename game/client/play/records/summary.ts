import { makeReplay } from "../../../formats/replay.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { entryFor } from "../../../rules/list_settings.ts";
import { bestWord } from "../../../rules/rules.ts";
import type { Session } from "../../../rules/session.ts";
import type { GameEntry } from "../game_entry.ts";
import { kindOf } from "./kind.ts";

/** The part of a record that follows from its replay. */
export type Summary = Pick<
  RunRecord,
  "replay" | "game" | "kind" | "isShared" | "moves" | "score" | "bestWord" | "marks" | "rankable"
>;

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
