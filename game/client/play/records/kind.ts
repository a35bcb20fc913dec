/**
 * Scores compare only within one game and one kind. A kind is stored as text, such as `easy, calm`,
 * which this file alone writes and reads.
 */
import { boardOf } from "../../../formats/api/scores.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { DEFAULT_LANGUAGE, isLanguage } from "../../../rules/language.ts";
import type { Setup } from "../../../rules/session.ts";
import { DIFFICULTIES, type Difficulty } from "../../../rules/settings.ts";
import type { GameEntry } from "../game_entry.ts";
import { comesFrom } from "./origin.ts";

const SEPARATOR = ", ";

export type KindPart =
  | { readonly type: "difficulty"; readonly text: Difficulty }
  | { readonly type: "rules"; readonly text: string; readonly version: number }
  /** A `variant` is a game's own, or a part that a later release wrote. */
  | {
    readonly type: "daily" | "practice" | "own lists" | "language" | "variant";
    readonly text: string;
  };

export function kindOf({ rules, settings }: Setup, game: GameEntry): string {
  const { language } = boardOf({ rules, settings });
  return [
    settings.difficulty,
    ...game.variantsOf?.(settings) ?? [],
    ...settings.ownWords.length > 0 ? ["own lists"] : [],
    ...language ? [language] : [],
    ...rules.version > 1 ? [`rules ${rules.version}`] : [],
  ].join(SEPARATOR);
}

export function parseKind(kind: string): KindPart[] {
  return kind.split(SEPARATOR).map((text) => {
    const difficulty = DIFFICULTIES.find((known) => known === text);
    if (difficulty) return { type: "difficulty", text: difficulty };
    if (text === "daily" || text === "practice" || text === "own lists") {
      return { type: text, text };
    }
    const [, version] = text.match(/^rules (\d+)$/) ?? [];
    if (version) return { type: "rules", text, version: Number(version) };
    return { type: isLanguage(text) ? "language" : "variant", text };
  });
}

export function languageOfKind(kind: string): string {
  return parseKind(kind).find(({ type }) => type === "language")?.text ?? DEFAULT_LANGUAGE;
}

/** A run's kind, in which a daily's first attempt has `daily` for its difficulty. */
export function boardNameOf(record: RunRecord): string {
  if (!comesFrom(record, "daily")) return record.kind;
  return parseKind(record.kind).map(({ type, text }) => type === "difficulty" ? "daily" : text)
    .join(SEPARATOR);
}

/** A run's kind in the word book, where practice on letters already seen is a kind apart. */
export function pastKindOf(record: RunRecord): string {
  return comesFrom(record, "practice") ? `${record.kind}${SEPARATOR}practice` : record.kind;
}
