import { boardOf } from "../../../formats/api/scores.ts";
import { makeReplay } from "../../../formats/replay.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { entryFor } from "../../../rules/list_settings.ts";
import { bestWord } from "../../../rules/rules.ts";
import type { Session, Setup } from "../../../rules/session.ts";
import type { GameEntry } from "../game_entry.ts";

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

/** Scores compare only within one game and one kind, such as `normal` or `easy, calm`. */
export function kindOf({ rules, settings }: Setup, game: GameEntry): string {
  const { language } = boardOf({ rules, settings });
  return [
    settings.difficulty,
    ...game.variantsOf?.(settings) ?? [],
    ...settings.ownWords.length > 0 ? ["own lists"] : [],
    ...language ? [language] : [],
    ...rules.version > 1 ? [`rules ${rules.version}`] : [],
  ].join(", ");
}
